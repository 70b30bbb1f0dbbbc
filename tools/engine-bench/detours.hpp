#pragma once

#include "common/engine/board/pattern_board.hpp"

// Which positions are worth learning from. A search meets mostly moves that no good game has, so beside a
// game's positions come detours from it.

namespace gomoku::bench {

/// Whether the search would ask the evaluation here.
bool is_quiet(engine::PatternBoard& board);

/// The moves that the search would choose from.
engine::CellSet searched_cells(const engine::PatternBoard& board);

/// One of the `few` best rated moves other than `played`; no_cell if there are too few.
engine::Cell detour_from(const engine::PatternBoard& board, engine::Cell played, int few,
                         engine::Random& random);

}  // namespace gomoku::bench
