#pragma once

#include <string>
#include <vector>

#include "server/core/writes.hpp"

/// Plays what is stored by the rules, to tell whether it can have happened.
namespace gomoku::server {

/// Throws DamagedData unless the moves are legal and lead to the stored result.
void replay_game(const StoredGame& game);

/// Likewise for all that happened in a room. Returns the games that ended there, without their dates.
std::vector<StoredGame> replay_room(RoomId id, const std::vector<LoggedEvent>& events);

}  // namespace gomoku::server
