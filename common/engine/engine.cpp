#include "common/engine/engine.hpp"

#include "common/engine/search/root_search.hpp"
#include "common/engine/search/tactics.hpp"

namespace gomoku::engine {
namespace {

/// The legal moves worth searching: from the narrowest of the sets that has any.
std::optional<CellSet> root_moves(const PatternBoard& board, const Game& game,
                                  std::span<const Point> choices) {
    CellSet allowed;
    for (const Point at : choices) allowed.add(cell_of(at));
    if (choices.empty()) {
        const std::optional<Zone> zone = game.turn().zone();
        for (const Cell cell : board.free_cells()) {
            const bool in_zone = !zone || zone->allows(point_of(cell), game.board());
            if (in_zone && !board.is_forbidden(cell, board.mover())) allowed.add(cell);
        }
    }

    std::vector<CellSet> sets;
    if (board.threats(board.waiter()).has(Threat::Five)) {
        CellSet& blocks = sets.emplace_back();
        for (const Cell cell : blocks_of_five(board)) blocks.add(cell);
        // Even a lost game is played out by blocking.
        sets.emplace_back().add(find_threat(board, board.waiter(), Threat::Five));
    } else if (const auto forced = defences(board)) {
        sets.push_back(*forced);
        sets.push_back(board.four_cells(board.waiter()));
    }
    sets.push_back(board.cells_near_stones());
    sets.emplace_back().add(cell_of(game.board().centre()));
    sets.push_back(allowed);

    for (CellSet& set : sets) {
        set &= allowed;
        if (set.begin() != CellSet::end()) return set;
    }
    return std::nullopt;
}

/// A five, or an open four, if it is among the choices.
std::optional<Analysis> immediate_win(const PatternBoard& board, std::span<const Point> choices) {
    const int plies = plies_to_plain_win(board);
    if (plies != 1 && plies != 3) return std::nullopt;
    const Point at = point_of(plain_winning_move(board));
    if (!choices.empty() && std::ranges::find(choices, at) == choices.end()) return std::nullopt;
    return Analysis{.best = at, .score = win_score - plies, .line = {at}};
}

bool knows_more(const Analysis& one, const Analysis& other) {
    return !is_decided(other.score) && (is_win(one.score) || one.depth > other.depth);
}

}  // namespace

Analysis Engine::analyse(const Game& game, const Limits& limits, const StopToken& stop,
                         std::span<const Point> choices) {
    const PatternBoard board = board_of(game, knowledge_ ? *knowledge_ : Knowledge::of(game.variant().rules));
    if (auto win = immediate_win(board, choices)) return *win;
    const std::optional<CellSet> moves = root_moves(board, game, choices);
    if (!moves) return {};
    const Network* network = network_ ? *network_ : Network::of(game.variant().rules, board.size());
    const Tuning tuning = tuning_.value_or(network ? network_tuning : Tuning{});
    table_.start_search();
    if (std::ssize(corrections_) < limits.threads) corrections_.resize(limits.threads);

    // Its clock runs from here, so that starting the helpers counts too.
    RootSearch search(board, network, *moves, table_, corrections_[0], tuning, limits, stop);
    // The other threads search the same tree, every second one a ply deeper, and share the table.
    std::vector<Analysis> helpers_results(std::max(limits.threads - 1, 0));
    std::vector<HelperThread> helpers;
    for (int helper = 1; helper < limits.threads; ++helper) {
        helpers.emplace_back([&, helper](const StopToken& done) {
            const Limits endless{.depth = limits.depth, .noise = limits.noise, .seed = limits.seed};
            helpers_results[helper - 1] =
                RootSearch(board, network, *moves, table_, corrections_[helper], tuning, endless, done)
                    .run_ahead_of(search, helper % 2);
        });
    }
    Analysis analysis = search.run();
    for (HelperThread& helper : helpers) helper.request_stop();
    helpers.clear();
    for (const Analysis& result : helpers_results) {
        const std::int64_t nodes = analysis.nodes + result.nodes;
        if (knows_more(result, analysis) && !search.has_refuted(*result.best)) analysis = result;
        analysis.nodes = nodes;
    }
    return analysis;
}

int noise_for_variety(const Game& game) {
    return game.board().stone_count() < 6 ? 16 : 0;
}

void prepare(Rules rules) {
    if (rules != Rules::TicTacToe) Knowledge::of(rules);
    PatternIndex::get();
}

}  // namespace gomoku::engine
