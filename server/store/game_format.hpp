#pragma once

#include <string>
#include <string_view>

#include "server/core/writes.hpp"

namespace gomoku::server {

/// "h8 i9 pass".
std::string format_moves(const std::vector<Move>& moves);

/// Reads a game's three text columns, of which `settings` and `ending` are events. Throws StoreFailure.
void parse_game(int version, std::string_view settings, std::string_view moves, std::string_view ending,
                StoredGame& game);

}  // namespace gomoku::server
