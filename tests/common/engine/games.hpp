#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "common/rules/game.hpp"

namespace gomoku::engine {

/// The game after `moves`, which are written with spaces between them.
inline Game game_after(const std::string& moves, Rules rules = Rules::Freestyle) {
    Game game({.rules = rules, .size = rule_set(rules).default_size});
    std::istringstream words(moves);
    for (std::string word; words >> word;) EXPECT_FALSE(game.play(Place{*parse_point(word)})) << word;
    return game;
}

}  // namespace gomoku::engine
