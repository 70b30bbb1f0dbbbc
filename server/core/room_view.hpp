#pragma once

#include "server/core/limits.hpp"
#include "server/core/live_room.hpp"

/// A room as the protocol shows it.
namespace gomoku::server {

enum class Audience : std::uint8_t { Players, Spectators };

std::optional<proto::Turn> turn_of(const Room& room, const Limits& limits, Time now);
proto::ChatLine chat_line_of(const ChatEntry& entry);
/// How long until the opponent of an absent player may claim the game.
std::optional<Millis> claim_wait(const LiveRoom& live, int absent_seat, const Limits& limits, Time now);
proto::Snapshot snapshot_of(const LiveRoom& live, Audience audience, const Limits& limits, Time now);
proto::RoomEntry lobby_entry_of(const LiveRoom& live);

}  // namespace gomoku::server
