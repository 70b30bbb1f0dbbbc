#include "tools/engine-bench/detours.hpp"

#include "common/engine/board/move_list.hpp"
#include "common/engine/search/tactics.hpp"
#include "common/engine/search/tuning.hpp"

namespace gomoku::bench {

using namespace engine;

bool is_quiet(PatternBoard& board) {
    int budget = Tuning{}.fours_budget;
    return !board.threats(board.waiter()).has(Threat::Five) && plies_to_win_by_fours(board, budget) == 0;
}

CellSet searched_cells(const PatternBoard& board) {
    const std::optional<CellSet> forced = defences(board);
    return forced ? *forced : board.cells_near_stones();
}

Cell detour_from(const PatternBoard& board, Cell played, int few, Random& random) {
    const MoveRater rate(board);
    MoveList moves;
    for (const Cell cell : searched_cells(board)) {
        if (cell != played && !board.is_forbidden(cell, board.mover())) moves.add(cell, rate(cell));
    }
    for (int skipped = random.below(few); skipped > 0 && !moves.empty(); --skipped) moves.take_best();
    return moves.empty() ? no_cell : moves.take_best().cell;
}

}  // namespace gomoku::bench
