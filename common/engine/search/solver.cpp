#include "common/engine/search/solver.hpp"

#include "common/engine/levels/simple_players.hpp"
#include "common/engine/search/proof_numbers.hpp"
#include "common/engine/search/root_search.hpp"
#include "common/engine/search/tactics.hpp"

namespace gomoku::engine {
namespace {

/// The likeliest defence, preferring one that is no mere delay and that fours alone do not beat.
Cell stoutest_defence(PatternBoard& board, Prover& prover) {
    const bool facing_five = board.threats(board.waiter()).has(Threat::Five);
    if (facing_five) {
        if (const Blocks blocks = blocks_of_five(board); blocks.count > 0) return blocks.cells[0];
    }
    const MoveRater rate(board);
    MoveList moves;
    for (const Cell cell : board.free_cells()) {
        if (board.is_forbidden(cell, board.mover())) continue;
        constexpr int class_step = 100'000;
        int rating = rate(cell);
        if (board.threat(cell, board.waiter()) >= Threat::OpenFour) rating += class_step;
        if (!facing_five && board.threat(cell, board.mover()) < Threat::Four) {
            rating += class_step * (prover.fours_after(cell) == no_cell ? 4 : 2);
        }
        moves.add(cell, rating);
    }
    return moves.empty() ? no_cell : moves.take_best().cell;
}

/// Plays a proved win out.
std::optional<ForcedWin> played_out(WinBy kind, PatternBoard& board, Prover& prover) {
    ForcedWin win{kind, {}};
    for (bool attacking = true;; attacking = !attacking) {
        const Cell cell = attacking ? prover.proved_move() : stoutest_defence(board, prover);
        if (cell == no_cell) return std::nullopt;
        win.line.push_back(point_of(cell));
        if (board.threat(cell, board.mover()) == Threat::Five) return win;
        board.play(cell);
    }
}

/// Raises the bound on `search` until it finds a win, or can gain nothing more. Empty if `must_end` first.
template <typename Find, typename Raise, typename End>
std::optional<bool> deepen(const Prover& prover, Find search, Raise raised, End must_end) {
    for (int bound = 1; bound < Prover::any_length; bound = raised(bound)) {
        const std::int64_t cutoffs = prover.cutoffs();
        if (search(bound) != no_cell) return true;
        if (must_end()) return std::nullopt;
        if (prover.cutoffs() == cutoffs) break;
    }
    return false;
}

std::optional<ForcedWin> tic_tac_toe_win(Game game, bool fours_only) {
    const Colour attacker = game.turn().next_stone();
    ForcedWin win{WinBy::Fours, {}};
    Random random(0);
    while (!game.ending()) {
        const std::vector<Point> legal = legal_points(game);
        if (game.turn().next_stone() != attacker && !win_or_block(game, legal)) win.by = WinBy::Threes;
        win.line.push_back(perfect_point(game, legal, random));
        game.play(Place{win.line.back()});
    }
    if (game.ending()->winner != attacker || (fours_only && win.by != WinBy::Fours)) return std::nullopt;
    return win;
}

}  // namespace

std::string_view id_of(WinBy kind) {
    return kind == WinBy::Fours ? "fours" : "threes";
}

Solution solve(const Game& game, const SolveLimits& limits, const StopToken& stop) {
    const WinBy widest = limits.fours_only ? WinBy::Fours : WinBy::Threes;
    if (game.ending()) return {.ruled_out = widest};
    if (game.variant().rules == Rules::TicTacToe) {
        auto win = tic_tac_toe_win(game, limits.fours_only);
        return win ? Solution{.win = std::move(win)} : Solution{.ruled_out = widest};
    }
    PatternBoard board = board_of(game, Knowledge::of(game.variant().rules));
    Budget budget(limits.time, limits.nodes, stop);
    Prover prover(board, budget);
    const auto proved = [&](WinBy kind) {
        // Retracing a proof is quick, and must not be cut short by the time limit.
        budget = Budget(std::nullopt, std::nullopt, stop);
        return Solution{.win = played_out(kind, board, prover)};
    };

    // Short wins come first. Past a few fours, going straight to the end is far quicker than step by step.
    const auto longer = [](int length) { return length < 8 ? length + 1 : length * 32; };
    const auto is_spent = [&] { return budget.spent(); };
    const auto by_fours =
        deepen(prover, [&](int length) { return prover.win_by_fours(length); }, longer, is_spent);
    if (!by_fours) return {};
    if (*by_fours) return proved(WinBy::Fours);
    if (limits.fours_only) return {.ruled_out = WinBy::Fours};

    // Deepening finds the win that a player would, but only a short one.
    const auto deepen_threats = [&](std::int64_t nodes) {
        return deepen(
            prover, [&](int effort) { return prover.win_by_threats(effort); },
            [](int effort) { return effort + 1; }, [&] { return budget.spent() || budget.nodes() > nodes; });
    };
    std::optional<bool> by_threes = deepen_threats(budget.nodes() + nodes_for_short_wins);
    if (!by_threes && !budget.spent()) by_threes = ProofNumberSearch(board, budget, prover).run();
    // Proof numbers may run out of memory, which deepening never does.
    if (!by_threes && !budget.spent()) by_threes = deepen_threats(INT64_MAX);
    if (!by_threes) return {.ruled_out = WinBy::Fours};
    return *by_threes ? proved(WinBy::Threes) : Solution{.ruled_out = WinBy::Threes};
}

std::optional<ForcedWin> find_forced_win(const Game& game, const SolveLimits& limits, const StopToken& stop) {
    return solve(game, limits, stop).win;
}

}  // namespace gomoku::engine
