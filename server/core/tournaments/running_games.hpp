#pragma once

#include "server/core/rooms/rooms.hpp"
#include "server/core/tournaments/stored_tournament.hpp"

namespace gomoku::server {

/// Whether the board has its result from the organiser, while its rated game goes on. A slow game counts only
/// while it is in memory.
bool is_played_on(const Pairing& pairing, const Rooms& rooms);

/// The code of the room in which the pairing's game is running.
std::optional<std::string> running_room_of(const Pairing& pairing, const Rooms& rooms);

/// The id of the pairing's game, once it can be replayed.
std::optional<std::string> stored_game_of(const Pairing& pairing, const Rooms& rooms);

}  // namespace gomoku::server
