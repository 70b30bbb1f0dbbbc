#include "tests/bench/engine/self_play.hpp"

namespace gomoku::bench {

Game level_opening(const Variant& variant, engine::Engine& judge, std::int64_t nodes,
                   engine::Random& random) {
    const auto near = [&](Point middle, int radius) {
        return middle + Point{random.between(-radius, radius), random.between(-radius, radius)};
    };
    // The bar drops with each try, so that even a judge that knows nothing is satisfied in the end.
    for (int tolerance = 100;; tolerance += 5) {
        Game game(variant);
        const Point middle = near(game.board().centre(), variant.size / 2 - 3);
        const int radius = random.between(2, 4);
        for (const int stones = random.between(3, 6); game.board().stone_count() < stones;) {
            game.play(Place{near(middle, radius)});
        }
        const auto tilt = [&](std::int64_t work) {
            return std::abs(judge.analyse(game, {.nodes = work}).score);
        };
        if (tilt(nodes / 10) < 2 * tolerance && tilt(nodes) < tolerance) return game;
    }
}

std::vector<Game> level_openings(const Variant& variant, int count, std::uint64_t seed) {
    engine::Engine judge(small_table_bytes);
    engine::Random random(seed);
    std::vector<Game> games;
    while (std::ssize(games) < count) games.push_back(level_opening(variant, judge, 20'000, random));
    return games;
}

int half_points(std::optional<Colour> winner, Colour colour) {
    if (!winner) return 1;
    return winner == colour ? 2 : 0;
}

PlayedGame play_out(Game opening, engine::Engine& black, engine::Engine& white, engine::Limits limits) {
    constexpr int longest_game = 110;
    PlayedGame played{.game = std::move(opening)};
    Game& game = played.game;
    played.opening_length = game.history().size();
    black.forget();
    white.forget();
    while (!game.ending() && !played.winner && game.board().stone_count() < longest_game) {
        const Colour mover = game.turn().next_stone();
        ++limits.seed;
        const auto& analysis =
            played.analyses.emplace_back((mover == Colour::Black ? black : white).analyse(game, limits));
        if (game.play(action_for(analysis.best))) throw std::logic_error("the engine chose an illegal move");
        if (engine::is_win(analysis.score)) played.winner = mover;
    }
    return played;
}

}  // namespace gomoku::bench
