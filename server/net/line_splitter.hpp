#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace gomoku::server {

/// Cuts a byte stream into lines, and holds memory only while one is incomplete.
class LineSplitter {
public:
    explicit LineSplitter(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    /// Passes on each line that `bytes` completes, without its newline. False once a line is too long.
    bool feed(std::string_view bytes, const std::function<void(std::string_view)>& on_line);
    /// Passes on a last line that has no newline.
    void finish(const std::function<void(std::string_view)>& on_line) {
        if (!partial_.empty()) feed("\n", on_line);
    }

private:
    std::size_t most_bytes_;
    std::string partial_;
};

}  // namespace gomoku::server
