#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "common/rules/game.hpp"

namespace gomoku {

inline void PrintTo(Point point, std::ostream* out) {
    *out << to_text(point);
}

namespace testing {

inline Point at(const std::string& text) {
    return parse_point(text).value();
}

/// "h8 pass i9" as moves.
inline std::vector<Move> moves(const std::string& text) {
    std::vector<Move> list;
    std::istringstream words(text);
    for (std::string word; words >> word;) list.push_back(word == "pass" ? pass_move : Move(at(word)));
    return list;
}

inline std::vector<Point> points(const std::string& text) {
    std::vector<Point> list;
    for (const Move& move : moves(text)) list.push_back(move.value());
    return list;
}

inline Position position_with(Rules rules, const std::string& black, const std::string& white = "",
                              int size = 15) {
    Position position(rules, size);
    for (const Point point : points(black)) position.place(point, Colour::Black);
    for (const Point point : points(white)) position.place(point, Colour::White);
    return position;
}

/// Plays moves that must all be accepted.
inline void play(Game& game, const std::string& text) {
    for (const Move& move : moves(text))
        ASSERT_EQ(game.play(action_for(move)), std::nullopt) << to_text(move);
}

inline Game game_after(const Variant& variant, const std::string& text) {
    Game game(variant);
    play(game, text);
    return game;
}

/// A JSON list of strings, with spaces between them.
inline std::string joined(const nlohmann::json& words) {
    std::string text;
    for (const auto& word : words) text += (text.empty() ? "" : " ") + word.get<std::string>();
    return text;
}

}  // namespace testing
}  // namespace gomoku
