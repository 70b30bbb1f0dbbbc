#pragma once

#include "server/core/rooms/room.hpp"
#include "server/core/store.hpp"

namespace gomoku::sim {

/// Fails the test unless each game that ended in the room counts once in its players' histories and ratings.
/// They must have played nowhere else. Returns the number of rated games.
int audit_results(const server::StoredRoom& stored, const server::Room& room, server::Archive& archive);

}  // namespace gomoku::sim
