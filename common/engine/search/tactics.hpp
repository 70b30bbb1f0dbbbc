#pragma once

#include <optional>

#include "common/engine/board/pattern_board.hpp"

// What can be read off the threats with little or no search.

namespace gomoku::engine {

/// The first cell that offers exactly `threat`, which is a four or better; no_cell if none does.
Cell find_threat(const PatternBoard& board, Colour colour, Threat threat);

/// In how many plies the mover wins by a five, an open four, a four-three or a double three; 0 if by none.
int plies_to_plain_win(const PatternBoard& board);

/// The move of a plain win in one ply or three.
Cell plain_winning_move(const PatternBoard& board);

/// Whether two cells lie within one row of five.
bool share_a_five(Cell first, Cell second);

/// The legal stones that stop the waiter's five. Only Caro can offer more than one.
struct Blocks {
    std::array<Cell, 4> cells{};
    int count = 0;

    const Cell* begin() const { return cells.data(); }
    const Cell* end() const { return cells.data() + count; }
};
Blocks blocks_of_five(const PatternBoard& board);

/// Where the waiter is about to win by an open four or a four-three: every move that might not lose to it.
/// Forbidden points are among them.
std::optional<CellSet> defences(const PatternBoard& board);

/// In how many plies the mover wins by fours that each build on the last; 0 if no such win turns up.
/// It takes each move that it makes from `budget`, and gives up when that is spent.
int plies_to_win_by_fours(PatternBoard& board, int& budget);

}  // namespace gomoku::engine
