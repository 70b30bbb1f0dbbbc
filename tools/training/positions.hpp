#pragma once

#include <span>
#include <vector>

#include "common/engine/board/lines.hpp"
#include "tools/training/lesson_file.hpp"

namespace gomoku::training {

/// A position as the network sees it, and what it should make of it.
struct Position {
    struct FreePoint {
        std::array<std::uint16_t, engine::direction_count> rows;  ///< In Network::lines.
        std::uint8_t from_last;                                   ///< These two are distance classes.
        std::uint8_t from_before_last;
    };

    int size = 0;
    Colour mover = Colour::Black;
    std::vector<FreePoint> points;  ///< Row by row.
    int best = -1;                  ///< Among the points; negative where every move loses.
    float chance = 0.5;
};

/// The quiet positions of many games.
class Positions {
public:
    explicit Positions(Rules rules);

    /// `lessons` must be whole games.
    void add(std::span<const Lesson> lessons);
    std::size_t size() const { return entries_.size(); }
    Position operator[](std::size_t index) const;
    Position empty_board(int size) const;

private:
    struct Entry {
        std::size_t game;  ///< Where its stones start.
        Lesson lesson;
        float chance;
    };

    void add_game(std::span<const Lesson> game);
    Position position_after(int size, std::span<const engine::Cell> stones, engine::Cell best) const;

    std::vector<engine::Lines> empty_lines_;  ///< By size.
    std::vector<std::uint8_t> classes_by_step_;
    std::vector<std::int16_t> stones_;
    std::vector<Entry> entries_;
};

}  // namespace gomoku::training
