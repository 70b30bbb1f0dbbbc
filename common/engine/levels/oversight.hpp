#pragma once

#include <optional>

#include "common/engine/board/threat.hpp"
#include "common/rules/game.hpp"

namespace gomoku::engine {

/// The position as a player sees it who has not noticed the opponent's last stone. Nothing where nobody could
/// miss that stone: it may have stopped a win, or the opponent now has a point that offers `glaring` or more.
std::optional<Game> overlooking_last_stone(const Game& game, Threat glaring);

}  // namespace gomoku::engine
