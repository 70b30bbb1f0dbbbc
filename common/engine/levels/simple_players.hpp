#pragma once

#include <span>
#include <vector>

#include "common/engine/random.hpp"
#include "common/rules/game.hpp"

// The players that need only the referee. Each picks one of `legal`, which must not be empty.

namespace gomoku::engine {

/// Where the next stone may go, given the opening's zone and the forbidden points.
std::vector<Point> legal_points(const Game& game);

/// A point that wins at once, else one that the opponent would win on.
std::optional<Point> win_or_block(const Game& game, std::span<const Point> legal);

/// After wins and blocks. On 3x3 a fork beats it.
Point centre_or_first_point(const Game& game, std::span<const Point> legal);
/// Sees every five and four, but threes in only `attention` moves of a hundred.
Point distracted_point(const Game& game, std::span<const Point> legal, int attention, Random& random);
/// The win table's best point.
Point classic_point(const Game& game, std::span<const Point> legal, Random& random);
/// Searches to the end of the game, so it suits 3x3 only.
Point perfect_point(const Game& game, std::span<const Point> legal, Random& random);

}  // namespace gomoku::engine
