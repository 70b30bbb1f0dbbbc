#include "common/coach/analyst.hpp"

#include <algorithm>
#include <utility>

#include "common/coach/plies.hpp"
#include "common/coach/threats.hpp"

namespace gomoku::coach {
namespace {

/// The solver searches tic-tac-toe to the end, so a move against which it finds no win is a draw.
Assessment best_in_tic_tac_toe(const Game& game, std::span<const Point> points) {
    const auto holds = [&](Point at) { return !engine::find_forced_win(after(game, at), {}); };
    if (const auto found = std::ranges::find_if(points, holds); found != points.end()) return {0.5, *found};
    for (const Threat& threat : threats_of(game.position(), other(game.turn().next_stone()))) {
        if (std::ranges::count(points, threat.at) > 0) return {0, threat.at};
    }
    return {0, points.front()};
}

}  // namespace

double chance_of(int score, const Board& board, Rules rules) {
    if (engine::is_decided(score)) return score > 0 ? 1 : 0;
    // Fitted to results: a search is a little too sure, and on a crowded board a lead mostly ends in a draw.
    constexpr double trust = 0.9;
    constexpr double crowded = 0.3;
    constexpr double drawn = 0.55;
    const double filled = static_cast<double>(board.stone_count()) / (board.size() * board.size());
    const double room = std::clamp((drawn - filled) / (drawn - crowded), 0.15, 1.0);
    double lead = score * trust * room;
    // Where even a five can be blocked, a small lead is mostly defended.
    constexpr double clear_lead = 400;
    if (rule_set(rules).blocked_line_fails) lead *= std::clamp(std::abs(lead) / clear_lead, 0.25, 1.0);
    return std::clamp(engine::win_chance(static_cast<int>(lead)), 0.01, highest_unforced_chance);
}

Assessment Analyst::assess(const Game& game) {
    if (game.ending()) return {game.ending()->winner ? 0 : 0.5};
    if (auto win = engine::find_forced_win(game, {.nodes = nodes_}, stop_)) {
        return {1, win->line.front(), win, win->line};
    }
    return best_among(game, game.board().free_points());
}

Assessment Analyst::assess_deeply(const Game& game) {
    constexpr std::int64_t deeper = 16;
    const std::int64_t usual = std::exchange(nodes_, std::min(nodes_, INT64_MAX / deeper) * deeper);
    Assessment seen = assess(game);
    nodes_ = usual;
    return seen;
}

Assessment Analyst::best_among(const Game& game, std::span<const Point> points) {
    std::vector<Point> legal;
    std::ranges::copy_if(points, std::back_inserter(legal), [&](Point at) { return !game.check(Place{at}); });
    if (legal.empty()) return {};
    if (game.variant().rules == Rules::TicTacToe) return best_in_tic_tac_toe(game, legal);
    const engine::Analysis analysis = engine_.analyse(game, {.nodes = nodes_}, stop_, legal);
    return {.win_chance = chance_of(analysis.score, game.board(), game.variant().rules),
            .best = analysis.best,
            .line = analysis.line};
}

}  // namespace gomoku::coach
