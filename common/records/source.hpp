#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/read.hpp"

namespace gomoku::records {

/// Ends a reading. It never leaves the library.
class ReadError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The content being read: it words messages with their place, and holds a reader to the limits.
/// A place is a view into the content.
class Source {
public:
    enum class Kind : std::uint8_t { Text, Binary };

    Source(std::string_view content, Kind kind) : content_(content), kind_(kind) {}

    std::string_view content() const { return content_; }
    std::string_view end() const { return content_.substr(content_.size()); }

    /// "line 3, column 7" or "byte 20".
    std::string describe(std::string_view place) const;
    [[noreturn]] void fail(std::string_view place, const std::string& cause) const;
    void warn(std::string_view place, const std::string& cause);
    /// The first twenty, and a count of the rest.
    std::vector<std::string> warnings() const;

    void count_game(std::string_view place) { check(++games_, limits::games, place, "games"); }
    void count_node(std::string_view place) { check_nodes(++nodes_, place); }
    void count_note(std::string_view place) {
        check(++notes_, limits::notes, place, "set-up stones and values");
    }
    /// For a reader that lists nodes before it builds them.
    void check_nodes(std::size_t count, std::string_view place) const {
        check(count, limits::nodes, place, "nodes");
    }
    void check_nesting(std::size_t depth, std::string_view place) const;
    /// Fails unless a square board of these sides can be played on; returns its size.
    int board_size(int width, int height, std::string_view place) const;

private:
    void check(std::size_t count, std::size_t limit, std::string_view place, const char* what) const;

    std::string_view content_;
    Kind kind_;
    std::vector<std::string> warnings_;
    std::size_t untold_warnings_ = 0;
    std::size_t games_ = 0;
    std::size_t nodes_ = 0;
    std::size_t notes_ = 0;
};

/// "`what` is off the 15x15 board".
std::string off_board(const std::string& what, int size);

}  // namespace gomoku::records
