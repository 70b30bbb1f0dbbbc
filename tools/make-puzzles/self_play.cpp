#include "tools/make-puzzles/self_play.hpp"

#include <algorithm>
#include <array>

#include "common/coach/threats.hpp"
#include "common/engine/levels/player.hpp"
#include "common/engine/random.hpp"

namespace gomoku::coach {
namespace {

constexpr int fewest_stones = 9;
constexpr int most_stones = 50;
constexpr int shortest_win = 3;
constexpr int longest_win = 12;

bool faces_a_four(const Game& game) {
    const auto faced = threats_of(game.position(), other(game.turn().next_stone()));
    return !faced.empty() && faced.front().kind == Threat::Kind::Four;
}

/// Where a wasted move would leave the side far ahead, nearly anything wins, and there is nothing to find.
bool is_now_or_never(const Puzzle& puzzle) {
    constexpr std::int64_t nodes = 3000;
    constexpr double far_ahead = 0.85;
    const Game passed = after(Game(puzzle.position), pass_move);
    engine::Engine engine(std::size_t{1} << 18);
    const engine::Analysis reply = engine.analyse(passed, {.nodes = nodes});
    return 1 - chance_of(reply.score, passed.board(), passed.variant().rules) < far_ahead &&
           !engine::find_forced_win(after(passed, reply.best), {.nodes = nodes});
}

/// The same win a move later, or in another order, has some of the winner's stones in common.
bool share_a_move(const Puzzle& first, const Puzzle& second) {
    if (first.position.setup.to_move != second.position.setup.to_move) return false;
    for (std::size_t i = 0; i < first.win.line.size(); i += 2) {
        for (std::size_t j = 0; j < second.win.line.size(); j += 2) {
            if (first.win.line[i] == second.win.line[j]) return true;
        }
    }
    return false;
}

std::vector<Puzzle> wins_in_game(engine::Random& random) {
    Game game({.rules = random.pick(std::array{Rules::Freestyle, Rules::Standard, Rules::Renju})});
    while (game.board().stone_count() < 4) game.play(Place{{random.between(5, 9), random.between(5, 9)}});
    // Black has the first move, so White needs the better player to win as often.
    const std::string_view white = random.pick(std::array{"club", "club", "strong"});
    // Most games get a short search, which is enough for all but the hardest wins.
    const engine::SolveLimits limits{.nodes = random.percent(25) ? 40'000 : 5000};
    std::vector<Puzzle> wins;
    while (!game.ending() && game.board().stone_count() <= most_stones) {
        const Colour mover = game.turn().next_stone();
        if (game.board().stone_count() >= fewest_stones && !faces_a_four(game)) {
            const auto win = engine::find_forced_win(game, limits);
            if (win && moves_in(*win) >= shortest_win && moves_in(*win) <= longest_win)
                wins.push_back({as_setup(game.variant().rules, game.board(), mover), *win});
        }
        const std::string_view level = mover == Colour::Black ? "club" : white;
        game.play(engine::choose_action(game, {.level = level, .seed = random.next()}, {}));
    }
    return wins;
}

}  // namespace

std::vector<Puzzle> puzzles_in_game(std::uint64_t seed) {
    engine::Random random(seed);
    std::vector<Puzzle> wins = wins_in_game(random);
    // A long win ends in a short one, so always taking the longest would leave few that are easy.
    if (random.percent(60)) {
        std::ranges::stable_sort(wins, std::greater{}, [](const Puzzle& win) { return moves_in(win.win); });
    } else {
        std::ranges::reverse(wins);
    }
    std::vector<Puzzle> puzzles;
    for (const Puzzle& win : wins) {
        const auto repeats = [&](const Puzzle& taken) { return share_a_move(taken, win); };
        if (std::ranges::none_of(puzzles, repeats) && is_now_or_never(win)) puzzles.push_back(win);
    }
    return puzzles;
}

}  // namespace gomoku::coach
