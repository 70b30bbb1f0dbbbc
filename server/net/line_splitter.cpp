#include "server/net/line_splitter.hpp"

#include <utility>

namespace gomoku::server {

bool LineSplitter::feed(std::string_view bytes, const std::function<void(std::string_view)>& on_line) {
    while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, bytes.find('\n'));
        if (partial_.size() + piece.size() > most_bytes_) return false;
        if (piece.size() == bytes.size()) {
            partial_ += piece;
            break;
        }
        if (partial_.empty()) {
            on_line(piece);
        } else {
            on_line(std::exchange(partial_, {}).append(piece));
        }
        bytes.remove_prefix(piece.size() + 1);
    }
    return true;
}

}  // namespace gomoku::server
