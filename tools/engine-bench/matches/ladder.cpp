#include <fmt/core.h>

#include "common/engine/levels/player.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/matches/tally.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {
namespace {

/// One level against the one below it.
class LevelMatch {
public:
    LevelMatch(const LadderOptions& options, std::string_view upper, std::string_view lower)
        : upper_(upper), lower_(lower), think_time_(options.master_ms), random_(options.seed) {}

    /// The upper level's half-points.
    int play(Game game, Colour uppers_colour) {
        while (!game.ending()) {
            const bool uppers_turn = game.turn().next_stone() == uppers_colour;
            const engine::TurnRequest request{uppers_turn ? upper_ : lower_, random_.next(), think_time_};
            const auto start = std::chrono::steady_clock::now();
            const Action action = engine::choose_action(game, request, {});
            if (uppers_turn) longest_ = std::max(longest_, std::chrono::steady_clock::now() - start);
            if (game.play(action)) throw std::logic_error("a level chose an illegal move");
        }
        return half_points(game.ending()->winner, uppers_colour);
    }

    Millis longest_move() const { return std::chrono::ceil<Millis>(longest_); }

private:
    std::string_view upper_;
    std::string_view lower_;
    Millis think_time_;
    engine::Random random_;
    std::chrono::steady_clock::duration longest_{};
};

}  // namespace

void run_ladder(const LadderOptions& options) {
    std::vector<std::string> levels = options.levels;
    if (levels.empty()) levels.assign(engine::level_ids().begin(), engine::level_ids().end());
    const std::vector<Game> openings = level_openings({}, (options.games + 1) / 2, options.seed);
    for (std::size_t i = 1; i < levels.size(); ++i) {
        LevelMatch match(options, levels[i], levels[i - 1]);
        Tally tally;
        for (const Game& opening : openings) {
            const int as_black = match.play(opening, Colour::Black);
            tally.add_pair(as_black, match.play(opening, Colour::White));
        }
        fmt::print("{} against {}: {}; longest move {} ms\n", levels[i], levels[i - 1], tally.summary(),
                   match.longest_move().count());
        std::fflush(stdout);
    }
}

}  // namespace gomoku::bench
