#pragma once

#include <cstdint>

#include "client/session/client.hpp"

/// What a player may do about the rooms and people of a shared server.
namespace gomoku::client {

enum class WayIn : std::uint8_t {
    Return,  ///< The player has a seat there.
    Play,
    Register,  ///< The free seat is in a rated game, and the player is a guest.
    Watch,
};

WayIn way_into(const proto::RoomEntry& room, const proto::PlayerInfo& player);

/// The player's own seek gives Return.
WayIn way_into(const proto::SeekEntry& seek, const proto::PlayerInfo& player);

/// What one click on a clock seeks: the rules on their usual board, rated only for an account.
/// With no clock, it is a slow game.
proto::Settings quick_pairing(std::string rules, std::optional<TimeControl> clock, bool rated,
                              const proto::PlayerInfo& player);

/// Someone who is offline can be challenged to a slow game alone.
bool may_challenge(Client& client, const proto::reply::PlayerProfile& rival, bool slow_games = false);
bool may_remove_spectator(const RoomView& room, const std::string& player_id,
                          const std::string& spectator_id);

}  // namespace gomoku::client
