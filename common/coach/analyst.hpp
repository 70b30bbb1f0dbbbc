#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/engine/engine.hpp"
#include "common/engine/search/solver.hpp"
#include "common/platform.hpp"

namespace gomoku::coach {

/// Work is counted rather than timed, so that a game gets the same review on any machine.
inline constexpr std::int64_t usual_nodes = 60'000;

/// What the engine thinks of a position, from the view of the side to move.
struct Assessment {
    double win_chance = 0.5;  ///< A draw is half a win. It is 0 or 1 only where the result is forced.
    Move best;
    std::optional<engine::ForcedWin> win;
    std::vector<Point> line;  ///< The play that the engine expects, from `best` on.
};

/// How many stones the winner places.
inline int moves_in(const engine::ForcedWin& win) {
    return static_cast<int>(win.line.size() + 1) / 2;
}

inline constexpr double highest_unforced_chance = 0.99;

/// What a search's score is worth in play. It is exactly 0 or 1 only for a forced result.
double chance_of(int score, const Board& board, Rules rules);

/// The solver and the search together, under any rules. After a stop its results are not valid.
class Analyst {
public:
    explicit Analyst(std::int64_t nodes = usual_nodes, StopToken stop = {})
        : nodes_(nodes), stop_(std::move(stop)) {}

    /// The game may be over.
    Assessment assess(const Game& game);
    /// The same with many times the work, for where there is reason to think that assess() missed a win.
    Assessment assess_deeply(const Game& game);
    /// By the search alone. There is no `best` if none of the points is legal.
    Assessment best_among(const Game& game, std::span<const Point> points);

    bool stopped() const { return stop_.stop_requested(); }

private:
    std::int64_t nodes_;
    StopToken stop_;
    engine::Engine engine_;
};

}  // namespace gomoku::coach
