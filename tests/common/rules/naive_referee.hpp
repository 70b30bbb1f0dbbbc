#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "common/rules/renju.hpp"
#include "common/rules/rule_set.hpp"

// The rules as they are worded, by trying stones, with none of the referee's tables or short cuts.
namespace gomoku::testing::naive {

/// The unbroken row through the stone on `at`.
inline std::vector<Point> row_through(const Board& board, Point at, Point step) {
    const Colour colour = board.at(at).value();
    while (board.has(at - step, colour)) at = at - step;
    std::vector<Point> row;
    for (; board.has(at, colour); at = at + step) row.push_back(at);
    return row;
}

inline Board with_stone(Board board, Point at, Colour colour = Colour::Black) {
    board.place(at, colour);
    return board;
}

/// Whether the stone on `at` is part of a winning row.
inline bool wins(Rules rules, const Board& board, Point at) {
    const Colour colour = board.at(at).value();
    return std::ranges::any_of(line_directions, [&](Point step) {
        const std::vector<Point> row = row_through(board, at, step);
        const bool shut =
            board.has(row.front() - step, other(colour)) && board.has(row.back() + step, other(colour));
        switch (rules) {
            case Rules::Freestyle: return row.size() >= 5;
            case Rules::Standard: return row.size() == 5;
            case Rules::Renju: return colour == Colour::White ? row.size() >= 5 : row.size() == 5;
            case Rules::Caro: return row.size() == 5 && !shut;
            case Rules::CaroOverline: return row.size() > 5 || (row.size() == 5 && !shut);
            case Rules::TicTacToe: break;
        }
        return row.size() == 3;
    });
}

inline std::vector<Point> free_points_along(const Board& board, Point at, Point step) {
    std::vector<Point> points;
    for (int distance = -4; distance <= 4; ++distance) {
        if (board.is_free(at + step * distance)) points.push_back(at + step * distance);
    }
    return points;
}

/// The stones of each four through `at`, once for each point that makes it five: a straight four twice.
inline std::multiset<std::vector<Point>> fours(const Board& board, Point at, Point step) {
    std::multiset<std::vector<Point>> found;
    for (const Point fifth : free_points_along(board, at, step)) {
        std::vector<Point> row = row_through(with_stone(board, fifth), at, step);
        if (row.size() == 5 && std::erase(row, fifth) == 1) found.insert(row);
    }
    return found;
}

inline std::optional<Foul> foul(const Board& before, Point at);

inline bool is_three(const Board& board, Point at, Point step) {
    return std::ranges::any_of(free_points_along(board, at, step), [&](Point fourth) {
        const Board after = with_stone(board, fourth);
        const std::vector<Point> row = row_through(after, at, step);
        const bool straight =
            row.size() == 4 && std::ranges::count(row, fourth) == 1 && fours(after, at, step).count(row) == 2;
        return straight && !wins(Rules::Renju, after, fourth) && !foul(board, fourth);
    });
}

inline std::optional<Foul> foul(const Board& before, Point at) {
    const Board board = with_stone(before, at);
    if (wins(Rules::Renju, board, at)) return std::nullopt;
    std::set<std::vector<Point>> all_fours;
    for (const Point step : line_directions) {
        if (row_through(board, at, step).size() > 5) return Foul::Overline;
        for (const std::vector<Point>& four : fours(board, at, step)) all_fours.insert(four);
    }
    if (all_fours.size() >= 2) return Foul::DoubleFour;
    const auto three = [&](Point step) { return is_three(board, at, step); };
    return std::ranges::count_if(line_directions, three) >= 2 ? std::optional(Foul::DoubleThree)
                                                              : std::nullopt;
}

}  // namespace gomoku::testing::naive
