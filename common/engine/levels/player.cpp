#include "common/engine/levels/player.hpp"

#include <algorithm>
#include <array>

#include "common/engine/levels/opening_play.hpp"
#include "common/engine/levels/oversight.hpp"
#include "common/engine/levels/simple_players.hpp"
#include "common/engine/search/timing.hpp"

namespace gomoku::engine {
namespace {

enum class Method : std::uint8_t { Random, Distracted, Classic, FixedWork, FullStrength };

struct Level {
    std::string_view id;
    Method method;
    int attention = 100;        ///< In how many moves of a hundred it looks for the opponent's threats.
    std::int64_t nodes = 5000;  ///< For a move of FixedWork, and for an opening step of the levels below.
    int noise = 0;
    int haste = 0;                  ///< FixedWork: in how many moves of a hundred it does not look ahead.
    Threat glaring = Threat::Five;  ///< The least threat that FixedWork sees without looking.
};

constexpr std::array<Level, 10> levels{{
    {.id = "random", .method = Method::Random},
    {.id = "beginner", .method = Method::Distracted, .attention = 30},
    {.id = "novice", .method = Method::Distracted, .attention = 57},
    {.id = "casual", .method = Method::Distracted, .attention = 85},
    {.id = "classic", .method = Method::Classic},
    {.id = "club", .method = Method::FixedWork, .attention = 72, .nodes = 1000, .noise = 40, .haste = 24},
    {.id = "strong", .method = Method::FixedWork, .attention = 86, .nodes = 7000, .noise = 30},
    {.id = "expert",
     .method = Method::FixedWork,
     .attention = 93,
     .nodes = 90'000,
     .noise = 10,
     .glaring = Threat::OpenFour},
    {.id = "elite", .method = Method::FixedWork, .nodes = 400'000, .noise = 5},
    {.id = "master", .method = Method::FullStrength},
}};

const Level& level_named(std::string_view id) {
    const auto found = std::ranges::find(levels, id, &Level::id);
    return found == levels.end() ? levels.back() : *found;
}

Limits limits_for(const Level& level, const Game& game, const TurnRequest& request, Random& random) {
    // Only a machine that is badly overloaded meets this before a level's work is done.
    constexpr Millis longest_fixed_work{2500};
    constexpr std::int64_t least_opening_nodes = 5000;

    Limits limits{.time = request.think_time, .noise = level.noise, .seed = random.next(), .move_only = true};
    if (level.method != Method::FullStrength) {
        limits.time = longest_fixed_work;
        limits.nodes =
            game.turn().step() == Step::Play ? level.nodes : std::max(level.nodes, least_opening_nodes);
    }
    if (request.time_left) {
        const Millis share = share_of_clock(*request.time_left, request.increment);
        const bool paces_itself = level.method == Method::FullStrength && game.turn().step() == Step::Play;
        if (paces_itself) limits.usual_time = share;
        limits.time = std::min(*limits.time,
                               paces_itself ? most_of_clock(*request.time_left, request.increment) : share);
    }
    limits.noise = std::max(limits.noise, noise_for_variety(game));
    return limits;
}

Action searched_action(const Level& level, const Game& game, const Limits& limits, Random& random,
                       const StopToken& stop) {
    const auto act = [&](Engine& engine) {
        if (game.turn().step() != Step::Play) return opening_action(game, engine, limits, random, stop);
        if (!random.percent(level.attention)) {
            const std::optional<Game> seen = overlooking_last_stone(game, level.glaring);
            const std::vector<Point> legal = legal_points(game);
            if (seen && !legal.empty()) return action_for(engine.analyse(*seen, limits, stop, legal).best);
        }
        return action_for(engine.analyse(game, limits, stop).best);
    };
    if (level.method == Method::FullStrength) {
        thread_local Engine engine;
        return act(engine);
    }
    // A table of its own, so that what the thread searched before cannot change the level.
    constexpr std::size_t bytes_per_node = 8;
    Engine engine(static_cast<std::size_t>(*limits.nodes) * bytes_per_node);
    engine.use_tables();
    return act(engine);
}

Action random_proposal(const Game& game, Random& random) {
    Propose proposal;
    std::vector<Point> left = legal_points(game);
    while (std::ssize(proposal.points) < game.turn().proposal_count()) {
        const Point taken = proposal.points.emplace_back(random.pick(left));
        std::erase_if(left, [&](Point at) { return any_two_symmetric(game.board(), std::array{taken, at}); });
    }
    return proposal;
}

Action random_action(const Game& game, Random& random) {
    const Step step = game.turn().step();
    if (step == Step::KeepOneProposal) return Keep{random.pick(game.proposals())};
    if (step == Step::DeclareCount) return Declare{1 + random.below(static_cast<int>(game.options().size()))};
    if (step == Step::ProposeFifths) return random_proposal(game, random);
    if (step != Step::Play && step != Step::Lay)
        return TakeColour{random.percent(50) ? Colour::Black : Colour::White};
    const std::vector<Point> legal = legal_points(game);
    return action_for(legal.empty() ? pass_move : random.pick(legal));
}

Point tic_tac_toe_point(const Level& level, const Game& game, Random& random) {
    const std::vector<Point> legal = legal_points(game);
    if (level.id == "beginner") return centre_or_first_point(game, legal);
    if (level.method == Method::Distracted) return distracted_point(game, legal, level.attention, random);
    if (level.method == Method::Classic) return classic_point(game, legal, random);
    // The noisier the level, the more often it does not look ahead.
    return random.percent(level.noise / 2) ? classic_point(game, legal, random)
                                           : perfect_point(game, legal, random);
}

}  // namespace

std::span<const std::string_view> level_ids() {
    static constexpr auto ids = [] {
        std::array<std::string_view, levels.size()> all;
        std::ranges::transform(levels, all.begin(), &Level::id);
        return all;
    }();
    return ids;
}

bool is_quick_level(std::string_view id) {
    constexpr std::int64_t most_quick_nodes = 10'000;
    const Level& level = level_named(id);
    return level.method != Method::FullStrength && level.nodes <= most_quick_nodes;
}

bool uses_network(std::string_view id) {
    return level_named(id).method == Method::FullStrength;
}

Action choose_action(const Game& game, const TurnRequest& request, const StopToken& stop) {
    const Level& level = level_named(request.level);
    Random random(request.seed + mixed(game.history().size()));
    if (level.method == Method::Random) return random_action(game, random);
    if (game.variant().rules == Rules::TicTacToe) return Place{tic_tac_toe_point(level, game, random)};
    const bool looks_ahead = level.method >= Method::FixedWork && !random.percent(level.haste);
    if (looks_ahead || game.turn().step() != Step::Play) {
        return searched_action(level, game, limits_for(level, game, request, random), random, stop);
    }
    const std::vector<Point> legal = legal_points(game);
    if (legal.empty()) return Pass{};
    if (level.method == Method::Distracted)
        return Place{distracted_point(game, legal, level.attention, random)};
    return Place{classic_point(game, legal, random)};
}

}  // namespace gomoku::engine
