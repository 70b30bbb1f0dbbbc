// Prints the starter puzzles, one from each of some games between the engine's levels.
// Usage: build/bin/make-puzzles > client/desktop/assets/puzzles.txt
#include <algorithm>
#include <array>
#include <iostream>

#include "common/coach/puzzle_file.hpp"
#include "common/coach/threats.hpp"
#include "common/engine/levels/player.hpp"
#include "common/engine/random.hpp"

namespace gomoku::coach {
namespace {

constexpr std::size_t in_each_grade = 30;
constexpr engine::SolveLimits quickly{.nodes = 10'000};

using Grades = std::array<std::vector<Puzzle>, grade_count>;

/// No five or open four at once, no forced block, and a win that is gone after a wasted move.
bool is_worth_solving(const Game& game, const engine::ForcedWin& win) {
    const int stones = game.board().stone_count();
    if (stones < 10 || stones > 50 || moves_in(win) < 3 || moves_in(win) > 10) return false;
    const auto faced = threats_of(game.position(), other(game.turn().next_stone()));
    if (!faced.empty() && faced.front().kind == Threat::Kind::Four) return false;
    Analyst analyst(5000);
    return !defend(game, win, game.board().free_points().front(), analyst).win;
}

std::vector<Puzzle> puzzles_in_game(std::uint64_t seed) {
    engine::Random random(seed);
    Game game({.rules = random.pick(std::array{Rules::Freestyle, Rules::Standard, Rules::Renju})});
    while (game.board().stone_count() < 4) game.play(Place{{random.between(5, 9), random.between(5, 9)}});
    std::vector<Puzzle> puzzles;
    while (!game.ending() && game.board().stone_count() <= 50) {
        const Colour mover = game.turn().next_stone();
        if (const auto win = engine::find_forced_win(game, quickly); win && is_worth_solving(game, *win))
            puzzles.push_back({as_setup(game.variant().rules, game.board(), mover), *win});
        const std::string_view level = mover == Colour::Black ? "club" : "strong";
        game.play(engine::choose_action(game, {.level = level, .seed = seed}, {}));
    }
    return puzzles;
}

void keep_the_most_wanted(std::vector<Puzzle> puzzles, Grades& grades) {
    const auto grade = [&](const Puzzle& puzzle) -> auto& { return grades[grade_of(puzzle.win) - 1]; };
    // The easy grades leave out Renju, whose forbidden points would confuse a beginner.
    std::erase_if(puzzles, [&](const Puzzle& puzzle) {
        return grade(puzzle).size() == in_each_grade ||
               (puzzle.position.rules == Rules::Renju && grade_of(puzzle.win) < 3);
    });
    const auto best = std::ranges::min_element(puzzles, {}, [&](const Puzzle& p) { return grade(p).size(); });
    if (best != puzzles.end()) grade(*best).push_back(*best);
}

void print_puzzles() {
    Grades grades;
    const auto wanting = [](const auto& grade) { return grade.size() < in_each_grade; };
    for (std::uint64_t seed = 1; std::ranges::any_of(grades, wanting); ++seed)
        keep_the_most_wanted(puzzles_in_game(seed), grades);
    std::cout << puzzle_file_heading << '\n';
    for (auto& grade : grades) {
        std::ranges::stable_sort(grade, {}, [](const Puzzle& puzzle) {
            return std::pair(moves_in(puzzle.win), puzzle.position.setup.black.size());
        });
        for (const Puzzle& puzzle : grade) std::cout << puzzle_text(puzzle) << '\n';
    }
}

}  // namespace
}  // namespace gomoku::coach

int main() try { gomoku::coach::print_puzzles(); } catch (const std::exception& error) {
    std::cerr << "make-puzzles: " << error.what() << '\n';
    return 1;
}
