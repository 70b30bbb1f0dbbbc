#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/engine/search/solver.hpp"

// Puzzles as lines of JSON, for the tests and the benchmark.

namespace gomoku::engine {

inline std::vector<Point> points_in(const nlohmann::json& texts) {
    std::vector<Point> points;
    for (const auto& text : texts) points.push_back(parse_point(text.get<std::string>()).value());
    return points;
}

inline Game puzzle_game(const nlohmann::json& puzzle) {
    const Variant variant{.rules = parse_rules(puzzle.at("rules").get<std::string>()).value(),
                          .size = puzzle.at("size").get<int>(),
                          .setup = {.black = points_in(puzzle.at("black")),
                                    .white = points_in(puzzle.at("white")),
                                    .to_move = parse_colour(puzzle.at("side").get<std::string>()).value()}};
    if (const auto why = why_unplayable(variant)) throw std::runtime_error(in_english(*why));
    return Game(variant);
}

/// Whether the referee allows each move and ends the game for the attacker, who in a win by fours must
/// threaten five with every move.
inline bool referee_accepts(Game game, const ForcedWin& win) {
    const Colour attacker = game.turn().next_stone();
    const auto wins_at = [&](Point at) { return !game.position().winning_line(at, attacker).empty(); };
    for (const Point at : win.line) {
        const bool must_face_five = win.by == WinBy::Fours && game.turn().next_stone() != attacker;
        if (must_face_five && std::ranges::none_of(game.board().free_points(), wins_at)) return false;
        if (game.play(Place{at})) return false;
    }
    return game.ending() && game.ending()->winner == attacker;
}

/// A puzzle by fours may list every first move that wins.
inline bool solves(const nlohmann::json& puzzle, const ForcedWin& win) {
    if (!referee_accepts(puzzle_game(puzzle), win)) return false;
    if (puzzle.at("kind") != "vcf") return true;
    if (win.by != WinBy::Fours) return false;
    return !puzzle.contains("winning_first_moves") ||
           std::ranges::count(points_in(puzzle.at("winning_first_moves")), win.line.front()) == 1;
}

}  // namespace gomoku::engine
