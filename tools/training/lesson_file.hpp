#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/engine/board/cell.hpp"
#include "common/rules/rule_set.hpp"

namespace gomoku::training {

/// A stone, and what a search made of the position after it. A game is its stones in order, and then its
/// detours: each is a stone that might have been played at its `ply`.
struct Lesson {
    enum Flag : std::uint8_t {
        Detour = 1,
        Quiet = 2,  ///< A search would ask the network here.
    };

    std::int16_t cell = 0;
    std::int16_t ply = 0;  ///< How many stones lay there before it.
    std::int16_t best = engine::no_cell;
    std::int16_t score = 0;
    std::uint8_t size = 0;  ///< Of the board.
    std::uint8_t flags = 0;

    bool is(Flag flag) const { return (flags & flag) != 0; }
    bool starts_game() const { return ply == 0 && !is(Detour); }
};

/// What a file starts with. The lessons follow as they lie in memory.
std::string lesson_header(Rules rules);

/// Throws std::runtime_error unless the file holds whole, sound games under these rules.
std::vector<Lesson> read_lessons(const std::string& path, Rules rules);

}  // namespace gomoku::training
