#include "tools/pbrain/brain.hpp"

#include <algorithm>
#include <utility>

#include "common/engine/levels/opening_play.hpp"
#include "common/engine/levels/player.hpp"

namespace gomoku::pbrain {

engine::Limits Brain::limits_until(const Allowance& allowance) const {
    engine::Limits limits = settings_.limits();
    limits.time = std::chrono::ceil<Millis>(allowance.deadline - std::chrono::steady_clock::now());
    return limits;
}

engine::Engine& Brain::engine_for(const Game& game) {
    const std::tuple wanted{settings_.table_bytes(), game.variant().rules, game.board().size()};
    if (std::exchange(engine_made_for_, wanted) != wanted || !engine_)
        engine_.emplace(settings_.table_bytes());
    return *engine_;
}

Action Brain::choose(const Game& game, const Allowance& allowance) {
    engine::Limits limits = limits_until(allowance);
    limits.seed = random_.next();
    if (level_ != "master") {
        // Lower levels count nodes, not time. Passing the turn's time as an increment caps them too.
        const engine::TurnRequest request{.level = level_,
                                          .seed = limits.seed,
                                          .time_left = *limits.time * 2,
                                          .increment = *limits.time * 2};
        return engine::choose_action(game, request, allowance.stop);
    }
    if (game.turn().step() != Step::Play)
        return engine::opening_action(game, engine_for(game), limits, random_, allowance.stop);
    limits.noise = engine::noise_for_variety(game);
    return action_for(engine_for(game).analyse(game, settings_.paced(limits), allowance.stop).best);
}

bool Brain::searches(const Game& game) const {
    const Colour opponent = other(game.turn().next_stone());
    const auto must_be_blocked = [&](Point at) {
        return !game.position().winning_line(at, opponent).empty();
    };
    return level_ == "master" && game.board().stone_count() > 0 &&
           std::ranges::none_of(game.board().free_points(), must_be_blocked);
}

Move Brain::analyse(const Game& game, int count, const Allowance& allowance,
                    const std::function<void(const coach::BestLines&)>& show) {
    coach::LineSearch search(game, count, engine_for(game));
    const coach::BestLines& best = search.best();
    while (true) {
        engine::Limits limits = limits_until(allowance);
        if (limits.nodes) *limits.nodes -= best.nodes;
        const bool is_spent = best.depth == limits.depth || limits.nodes.value_or(1) <= 0 ||
                              *limits.time <= Millis{0} || allowance.stop.stop_requested();
        if ((is_spent && best.depth > 0) || !search.deepen(limits, allowance.stop)) break;
        show(best);
    }
    return best.lines.empty() ? pass_move : best.lines.front().at;
}

std::vector<Point> Brain::open(Game& game, const Allowance& allowance) {
    const Side own = game.turn().side();
    std::vector<Point> stones;
    // Each step has a share of the time.
    for (int steps = game.history().empty() ? 3 : 2; game.turn().side() == own; --steps) {
        const auto now = std::chrono::steady_clock::now();
        const Action action =
            choose(game, {now + (allowance.deadline - now) / std::max(steps, 1), allowance.stop});
        game.play(action);
        if (const auto at = stone_of(action)) stones.push_back(*at);
    }
    return stones;
}

}  // namespace gomoku::pbrain
