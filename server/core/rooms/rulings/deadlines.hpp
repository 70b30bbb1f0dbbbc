#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "server/core/limits.hpp"
#include "server/core/rooms/live_room.hpp"

/// When a game ends unless somebody acts, and what a restart does to that.
namespace gomoku::server {

/// After a restart, a tournament's clocks wait this long for a player to come back.
inline constexpr Millis restart_grace = std::chrono::minutes(5);
/// A tournament's game with no clock is lost by a player who owes a move and is away for this long.
inline constexpr Millis longest_absence = std::chrono::minutes(10);
/// It is lost too by one who stays, and takes this long over a turn.
inline constexpr Millis longest_untimed_turn = std::chrono::minutes(30);

/// When a timed game whose first move has not come is void. In a tournament, when a player who has yet to act
/// forfeits.
std::optional<Time> abort_time(const Room& room, const Limits& limits);
/// When the turn of a slow game that is being played is up.
std::optional<Time> slow_due_time(const Room& room);
/// When a turn that has neither a clock nor a countdown is up: in a slow game, or a tournament's.
std::optional<Time> turn_due_time(const Room& room);
std::optional<Time> deadline(const LiveRoom& live, const Limits& limits);
/// When the room must be loaded, should it have left memory or the server have been restarted by then.
std::optional<StoredDeadline> deadline_to_store(const LiveRoom& live, const Limits& limits, Time now);

/// Takes up the turn of a room that has just been read, and whose presence has been counted. Turns stored
/// before `uninterrupted_since` begin afresh, but for those of slow games.
void resume_turn(LiveRoom& live, Time uninterrupted_since, Time now);

}  // namespace gomoku::server
