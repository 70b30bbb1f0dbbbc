#include "common/rules/renju.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// The length of Black's row through `at`, counting `at` whether or not the stone is there yet.
int black_row(const Board& board, Point at, Point step) {
    return 1 + board.run_after(at, step, Colour::Black) + board.run_after(at, step * -1, Colour::Black);
}

bool makes_exact_five(const Board& board, Point at) {
    return std::ranges::any_of(line_directions, [&](Point step) { return black_row(board, at, step) == 5; });
}

/// The first point past Black's row. Only a stone there can lengthen the row through `at`.
Point past_row(const Board& board, Point at, Point step) {
    return at + step * (board.run_after(at, step, Colour::Black) + 1);
}

int ends_that_make_five(const Board& board, Point at, Point step) {
    int count = 0;
    for (const Point way : {step, step * -1}) {
        const Point end = past_row(board, at, way);
        if (board.is_free(end) && black_row(board, end, step) == 5) ++count;
    }
    return count;
}

bool is_straight_four(const Board& board, Point at, Point step) {
    return black_row(board, at, step) == 4 && ends_that_make_five(board, at, step) == 2;
}

int fours_along(const Board& board, Point at, Point step) {
    return is_straight_four(board, at, step) ? 1 : ends_that_make_five(board, at, step);
}

/// The points, none to two, that would make a straight four of the row through `at`, and no five.
std::array<std::optional<Point>, 2> ways_to_a_straight_four(Board& board, Point at, Point step) {
    std::array<std::optional<Point>, 2> ways;
    for (const int side : {0, 1}) {
        const Point next = past_row(board, at, side == 0 ? step : step * -1);
        if (!board.is_free(next)) continue;
        board.place(next, Colour::Black);
        const bool straight = is_straight_four(board, at, step);
        board.remove(next);
        if (straight && !makes_exact_five(board, next)) ways[side] = next;
    }
    return ways;
}

bool is_double_three(Board& board, Point at, int& trials) {
    std::array<std::array<std::optional<Point>, 2>, line_directions.size()> ways;
    int possible = 0;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        ways[i] = ways_to_a_straight_four(board, at, line_directions[i]);
        if (ways[i][0] || ways[i][1]) ++possible;
    }
    const auto is_legal = [&](const std::optional<Point>& next) {
        if (!next) return false;
        --trials;
        return trials < 0 || !renju_foul(board, *next, trials);
    };
    // The recursion runs only while it can change the answer.
    int threes = 0;
    for (const auto& line : ways) {
        if (possible < 2 || threes == 2) break;
        if (!line[0] && !line[1]) continue;
        std::ranges::any_of(line, is_legal) ? ++threes : --possible;
    }
    return threes == 2;
}

std::optional<Foul> foul_of_placed_stone(Board& board, Point at, int& trials) {
    int fours = 0;
    for (const Point step : line_directions) {
        if (black_row(board, at, step) > 5) return Foul::Overline;
        fours += fours_along(board, at, step);
    }
    if (fours >= 2) return Foul::DoubleFour;
    return is_double_three(board, at, trials) ? std::optional(Foul::DoubleThree) : std::nullopt;
}

}  // namespace

std::string_view id_of(Foul foul) {
    if (foul == Foul::Overline) return "overline";
    return foul == Foul::DoubleFour ? "double-four" : "double-three";
}

std::optional<Foul> parse_foul(std::string_view id) {
    for (const Foul foul : {Foul::Overline, Foul::DoubleFour, Foul::DoubleThree}) {
        if (id_of(foul) == id) return foul;
    }
    return std::nullopt;
}

std::optional<Foul> renju_foul(Board& board, Point at, int& trials) {
    if (makes_exact_five(board, at)) return std::nullopt;
    board.place(at, Colour::Black);
    const std::optional<Foul> foul = foul_of_placed_stone(board, at, trials);
    board.remove(at);
    return foul;
}

}  // namespace gomoku
