#pragma once

#include <cstdint>

#include "proto/messages.hpp"

/// What a player may do about a tournament.
namespace gomoku::client {

struct EntrantActions {
    enum class WayIn : std::uint8_t {
        None,
        Join,
        Register,  ///< It is rated, and the player is a guest.
        Resume,
    };

    WayIn way_in = WayIn::None;
    bool pause = false;
    bool withdraw = false;

    bool operator==(const EntrantActions&) const = default;
};

EntrantActions entrant_actions(const proto::Tournament& tournament, const proto::PlayerInfo& player);
/// A host may do all that the organiser may.
bool organises(const proto::Tournament& tournament, const proto::reply::Welcome& welcome);
/// Whether a round waits that the organiser could have paired at once.
bool may_pair_now(const proto::Tournament& tournament);
/// The asker's own row if the page of standings lacks it, or else null.
const proto::Standing* own_row_elsewhere(const proto::Tournament& tournament);

}  // namespace gomoku::client
