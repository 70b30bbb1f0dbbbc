#pragma once

#include "common/engine/engine.hpp"
#include "common/engine/random.hpp"

namespace gomoku::bench {

/// Enough for a short search, and quick to clear.
inline constexpr std::size_t small_table_bytes = 1 << 20;

/// It may be off the board.
Point point_near(Point middle, int radius, engine::Random& random);

/// Three to six random stones that `judge` rates as near level after `nodes`.
Game level_opening(const Variant& variant, engine::Engine& judge, std::int64_t nodes, engine::Random& random);

/// Judged with more care, for matches.
std::vector<Game> level_openings(const Variant& variant, int count, std::uint64_t seed);

/// A line of points, with or without spaces between them. Throws if one is not legal, or ends the game.
Game opening_from(const std::string& line, const Variant& variant);

int half_points(std::optional<Colour> winner, Colour colour);

struct PlayedGame {
    Game game;
    std::size_t opening_length = 0;
    std::vector<engine::Analysis> analyses;  ///< Of each position after the opening.
    std::optional<Colour> winner;
};

/// Most games that reach this many stones are drawn.
inline constexpr int long_game = 110;

/// Plays on until a search proves a win. At `most_stones` the game counts as drawn.
PlayedGame play_out(Game opening, engine::Engine& black, engine::Engine& white, engine::Limits limits,
                    int most_stones = long_game);

}  // namespace gomoku::bench
