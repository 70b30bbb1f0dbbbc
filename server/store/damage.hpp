#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace gomoku::server {

struct DamagedRow {
    std::int64_t number = 0;
    std::string name;  ///< A room's code or a game's id, as far as it can be read.
    std::string why;
};

/// Damaged text may hold anything, and is going to a terminal.
inline std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
    return text;
}

struct Damage {
    void add(std::string_view kind, const DamagedRow& row) {
        lines.push_back(
            printable(fmt::format("{} {} (number {}) is damaged: {}", kind, row.name, row.number, row.why)));
    }

    std::vector<std::string> lines;  ///< One for each damaged room, game or table.
    bool is_only_in_rows = true;     ///< A server can then do without those rooms and games.
};

}  // namespace gomoku::server
