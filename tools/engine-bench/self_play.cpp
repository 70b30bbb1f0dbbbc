#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {

Point point_near(Point middle, int radius, engine::Random& random) {
    return middle + Point{random.between(-radius, radius), random.between(-radius, radius)};
}

Game level_opening(const Variant& variant, engine::Engine& judge, std::int64_t nodes,
                   engine::Random& random) {
    // The tolerance widens with each try, so the loop ends even with untrained weights.
    for (int tolerance = 100;; tolerance += 5) {
        Game game(variant);
        const Point middle = point_near(game.board().centre(), variant.size / 2 - 3, random);
        const int radius = random.between(2, 4);
        for (const int stones = random.between(3, 6); game.board().stone_count() < stones;) {
            game.play(Place{point_near(middle, radius, random)});
        }
        const auto tilt = [&](std::int64_t work) {
            return std::abs(judge.analyse(game, {.nodes = work}).score);
        };
        if (tilt(nodes / 10) < 2 * tolerance && tilt(nodes) < tolerance) return game;
    }
}

std::vector<Game> level_openings(const Variant& variant, int count, std::uint64_t seed) {
    engine::Engine judge(small_table_bytes);
    judge.use_tables();
    engine::Random random(seed);
    std::vector<Game> games;
    while (std::ssize(games) < count) games.push_back(level_opening(variant, judge, 20'000, random));
    return games;
}

Game opening_from(const std::string& line, const Variant& variant) {
    Game game(variant);
    for (std::size_t start = line.find_first_not_of(" \r"); start != std::string::npos;) {
        const std::size_t end = line.find_first_not_of("0123456789", start + 1);
        const std::optional<Point> at = parse_point(line.substr(start, end - start));
        if (!at || game.play(Place{*at}) || game.ending()) throw std::runtime_error("bad opening: " + line);
        start = line.find_first_not_of(" \r", end);
    }
    return game;
}

int half_points(std::optional<Colour> winner, Colour colour) {
    if (!winner) return 1;
    return winner == colour ? 2 : 0;
}

PlayedGame play_out(Game opening, engine::Engine& black, engine::Engine& white, engine::Limits limits,
                    int most_stones) {
    PlayedGame played{.game = std::move(opening)};
    Game& game = played.game;
    played.opening_length = game.history().size();
    black.forget();
    white.forget();
    while (!game.ending() && !played.winner && game.board().stone_count() < most_stones) {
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
