#include "common/records/source.hpp"

#include <fmt/core.h>

namespace gomoku::records {
namespace {

constexpr std::size_t max_warnings = 20;
constexpr int min_board_size = 3;

}  // namespace

std::string Source::describe(std::string_view place) const {
    const auto offset = static_cast<std::size_t>(place.data() - content_.data());
    if (kind_ == Kind::Binary) return fmt::format("byte {}", offset);
    int line = 1;
    int column = 1;
    char previous = '\0';
    for (const char c : content_.substr(0, offset)) {
        if (c == '\r' || c == '\n') {
            line += c == '\n' && previous == '\r' ? 0 : 1;
            column = 1;
        } else if ((c & 0xC0) != 0x80) {
            ++column;
        }
        previous = c;
    }
    return fmt::format("line {}, column {}", line, column);
}

void Source::fail(std::string_view place, const std::string& cause) const {
    throw ReadError(describe(place) + ": " + cause);
}

void Source::warn(std::string_view place, const std::string& cause) {
    // Finding a line takes a pass over the text, so the cap also keeps reading linear.
    if (warnings_.size() < max_warnings) {
        warnings_.push_back(describe(place) + ": " + cause);
    } else {
        ++untold_warnings_;
    }
}

std::vector<std::string> Source::warnings() const {
    std::vector<std::string> all = warnings_;
    if (untold_warnings_ > 0) all.push_back(fmt::format("and {} more", untold_warnings_));
    return all;
}

void Source::check(std::size_t count, std::size_t limit, std::string_view place, const char* what) const {
    if (count > limit) fail(place, fmt::format("more than the limit of {} {}", limit, what));
}

void Source::check_nesting(std::size_t depth, std::string_view place) const {
    if (depth > limits::nesting) {
        fail(place, fmt::format("variations nest deeper than the limit of {}", limits::nesting));
    }
}

int Source::board_size(int width, int height, std::string_view place) const {
    if (width != height || width < min_board_size || width > max_board_size) {
        fail(place, fmt::format("the board is {}x{}, but must be a square of {} to {}", width, height,
                                min_board_size, max_board_size));
    }
    return width;
}

std::string off_board(const std::string& what, int size) {
    return fmt::format("{0} is off the {1}x{1} board", what, size);
}

}  // namespace gomoku::records
