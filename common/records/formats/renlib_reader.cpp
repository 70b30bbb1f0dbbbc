#include <algorithm>
#include <utility>

#include "common/records/formats/builder.hpp"
#include "common/records/formats/readers.hpp"
#include "common/records/text.hpp"

namespace gomoku::records {
namespace {

constexpr int renlib_size = 15;
constexpr std::size_t header_length = 20;
constexpr int pos_pass = 0xF0;

constexpr int sibling_flag = 0x80;
constexpr int leaf_flag = 0x40;
constexpr int comment_flags = 0x20 | 0x08;  // The old kind and the new.
constexpr int mark_flag = 0x10;
constexpr int start_flag = 0x04;
constexpr int no_move_flag = 0x02;
constexpr int extension_flag = 0x01;
constexpr int board_text_flag = 0x01;  // In the extension.

int byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

struct LibraryNode {
    std::string_view place;
    int position = 0;
    int flags = 0;
    std::string_view comment;
    std::string_view board_text;

    bool has(int flag) const { return (flags & flag) != 0; }
};

/// Empty if the file ends too soon.
std::string_view take_pair(Source& source, std::string_view& rest) {
    if (rest.size() < 2) {
        source.fail(source.end(), {Code::EndsInNode});
        return {};
    }
    const std::string_view taken = rest.substr(0, 2);
    rest.remove_prefix(2);
    return taken;
}

std::string_view take_padded_text(Source& source, std::string_view& rest) {
    const std::size_t length = rest.find('\0');
    if (length == std::string_view::npos) {
        source.fail(rest, {Code::EndsInText});
        return {};
    }
    const std::string_view text = rest.substr(0, length);
    rest.remove_prefix(std::min(rest.size(), length + 2 - length % 2));
    return text;
}

LibraryNode take_node(Source& source, std::string_view& rest) {
    LibraryNode node{take_pair(source, rest)};
    if (node.place.empty()) return node;
    node.position = byte_at(node.place, 0);
    node.flags = byte_at(node.place, 1);
    const std::string_view extension = node.has(extension_flag) ? take_pair(source, rest) : "";
    if (node.has(comment_flags)) node.comment = take_padded_text(source, rest);
    if (!extension.empty() && (extension[1] & board_text_flag) != 0)
        node.board_text = take_padded_text(source, rest);
    return node;
}

/// Calls `visit` on each node until the tree is whole or the bytes run out; returns those left over.
template <typename Visitor>
std::string_view for_each_node(Source& source, Visitor visit) {
    std::string_view rest = source.content().substr(header_length);
    for (int branches = 1, count = 0; branches > 0 && !rest.empty() && rest != "\n"; ++count) {
        source.check_nodes(count, rest);
        const LibraryNode node = take_node(source, rest);
        if (source.failed()) break;
        branches += (node.has(sibling_flag) ? 1 : 0) - (node.has(leaf_flag) ? 1 : 0);
        visit(node);
    }
    return rest;
}

Notice position_off_board(int position) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    return {Code::PositionOffBoard, {std::string{hex[position >> 4 & 15], hex[position & 15]}}};
}

class Library {
public:
    /// `texts` holds the nodes' comments and board texts in UTF-8, each ended by a zero.
    Library(Source& source, std::string_view texts)
        : source_(source), texts_(texts), builder_(source, source.content(), {}) {}

    void add(LibraryNode node) {
        if (!node.comment.empty()) node.comment = take_text();
        if (!node.board_text.empty()) node.board_text = take_text();
        if (node.has(sibling_flag)) branches_.emplace_back(builder_.here(), depth_);
        if (std::exchange(first_, false) && node.position == 0) {
            node.flags &= ~start_flag;  // Every tree starts there.
            builder_.notes_here() = notes_of(node);
        } else {
            add_below(node);
        }
        line_is_open_ = !node.has(leaf_flag);
        if (line_is_open_) return;
        expects_sibling_ = !branches_.empty();
        if (!expects_sibling_) return;
        builder_.rewind(branches_.back().first);
        depth_ = branches_.back().second;
        branches_.pop_back();
    }

    Record finish(std::string_view rest) {
        if (!branches_.empty() || (!line_is_open_ && expects_sibling_)) {
            source_.fail(source_.end(), {Code::EndsInVariations});
        }
        if (line_is_open_ && depth_ > 1) source_.warn(source_.end(), {Code::LastLineCutShort});
        if (!trimmed(rest).empty()) source_.warn(rest, {Code::TrailingBytes});
        return builder_.finish();
    }

private:
    std::string_view take_text() {
        const std::string_view text = texts_.substr(0, texts_.find('\0'));
        texts_.remove_prefix(std::min(texts_.size(), text.size() + 1));
        return text;
    }

    void add_below(const LibraryNode& node) {
        source_.check_nesting(++depth_, node.place);
        const Move move = move_of(node);
        // Board text names a move among its siblings, so it shows in the position before.
        const bool labelled = move && !node.board_text.empty();
        if (labelled) builder_.notes_here().labels.push_back({*move, plain_line(node.board_text)});
        Notes notes = notes_of(node);
        if (!node.has(no_move_flag)) {
            builder_.add(node.place, Play{builder_.here().next, move}, std::move(notes));
        } else if (!node.has(leaf_flag) || notes != Notes{}) {
            builder_.add(node.place, {}, std::move(notes));
        } else {
            source_.count_node(node.place);
        }
    }

    Move move_of(const LibraryNode& node) const {
        if (node.position == 0) return pass_move;
        const Point at = flipped({node.position % 16 - 1, node.position / 16}, renlib_size);
        if (!builder_.board().contains(at)) source_.fail(node.place, position_off_board(node.position));
        return at;
    }

    Notes notes_of(const LibraryNode& node) {
        source_.check_text(node.place, node.comment);
        source_.check_text(node.place, node.board_text);
        Notes notes{.comment = std::string(trimmed(plain_text(node.comment)))};
        // A pass has no point to draw its text on.
        if (node.position == 0 && !node.board_text.empty()) notes.add_to_comment(plain_line(node.board_text));
        if (node.has(mark_flag)) notes.other.push_back({"HO", {"1"}});
        if (node.has(start_flag)) notes.other.push_back({"N", {"Start"}});
        return notes;
    }

    Source& source_;
    std::string_view texts_;
    Builder builder_;
    std::vector<std::pair<Builder::Mark, std::size_t>> branches_;
    std::size_t depth_ = 0;
    bool first_ = true;
    bool line_is_open_ = false;
    bool expects_sibling_ = false;
};

}  // namespace

bool looks_like_renlib(std::string_view bytes) {
    return bytes.starts_with("\xFFRenLib");
}

std::vector<Record> read_renlib(Source& source, const Decode& decode) {
    if (!looks_like_renlib(source.content())) source.fail(source.content(), {Code::NoRenLibHeader});
    if (source.content().size() < header_length) source.fail(source.end(), {Code::EndsInHeader});
    if (source.failed()) return {};
    // One short label says little about its encoding, so all the text is decoded together.
    std::string all_text;
    for_each_node(source, [&](const LibraryNode& node) {
        for (const std::string_view text : {node.comment, node.board_text}) {
            if (!text.empty()) all_text.append(text).push_back('\0');
        }
    });
    if (source.failed()) return {};
    const Decoded decoded = decode(std::vector<Passage>{{all_text}});
    source.set_encoding_warnings(decoded.warnings);
    Library library(source, decoded.text);
    const std::string_view rest = for_each_node(source, [&](const LibraryNode& node) { library.add(node); });
    std::vector<Record> games;
    games.push_back(library.finish(rest));
    return games;
}

bool looks_like_pos(std::string_view bytes) {
    return !bytes.empty() && byte_at(bytes, 0) + 1 == std::ssize(bytes);
}

std::vector<Record> read_pos(Source& source) {
    const std::string_view bytes = source.content();
    if (!looks_like_pos(bytes)) {
        source.fail(bytes, bytes.empty()
                               ? Notice{Code::NoMoveCount}
                               : Notice{Code::WrongMoveCount, {byte_at(bytes, 0), std::ssize(bytes) - 1}});
        return {};
    }
    Builder builder(source, bytes, {});
    for (std::size_t i = 1; i < bytes.size(); ++i) {
        const int position = byte_at(bytes, i);
        const Point at = flipped({position % renlib_size, position / renlib_size}, renlib_size);
        if (position != pos_pass && !builder.board().contains(at)) {
            source.fail(bytes.substr(i), position_off_board(position));
        }
        builder.add_in_turn(bytes.substr(i), position == pos_pass ? pass_move : Move(at));
    }
    return {builder.finish()};
}

}  // namespace gomoku::records
