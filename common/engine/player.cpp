#include "common/engine/player.hpp"

#include <array>

#include "common/engine/simple_players.hpp"

namespace gomoku::engine {
namespace {

Propose any_proposal(const Game& game, Random& random) {
    const std::vector<Point> legal = legal_points(game);
    Propose proposal;
    while (proposal.points.size() < proposal_count) {
        proposal.points.push_back(random.pick(legal));
        if (any_two_symmetric(game.board(), proposal.points)) proposal.points.pop_back();
    }
    return proposal;
}

}  // namespace

std::span<const std::string_view> level_ids() {
    static constexpr std::array<std::string_view, 9> ids{"random", "beginner", "novice", "casual", "classic",
                                                         "club",   "strong",   "expert", "master"};
    return ids;
}

Action choose_action(const Game& game, const TurnRequest& request, const std::stop_token& /*stop*/) {
    Random random(request.seed + mixed(game.history().size()));
    const Step step = game.turn().step();
    if (step == Step::KeepOneProposal) return Keep{random.pick(game.proposals())};
    if (step == Step::PickOrPropose && random.percent(50)) return any_proposal(game, random);
    if (step != Step::Play && step != Step::Lay) return TakeColour{game.turn().next_stone()};

    const std::vector<Point> legal = legal_points(game);
    if (legal.empty()) return Pass{};
    if (request.level == "random") return Place{random.pick(legal)};
    if (request.level == "beginner") return Place{beginner_point(game, legal, random)};
    if (request.level == "master" && game.variant().rules == Rules::TicTacToe) {
        return Place{perfect_point(game, legal, random)};
    }
    return Place{classic_point(game, legal, random)};
}

}  // namespace gomoku::engine
