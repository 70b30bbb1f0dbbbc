#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "server/core/reads.hpp"
#include "server/core/rooms/room.hpp"

namespace gomoku::server {

struct ReplayedRoom {
    Room room;
    Time active_at;
    std::optional<StoredDeadline> deadline;
    std::array<PlayerRatings, 2> ratings;  ///< By seat.
    std::size_t events = 0;
};

/// Reads an open room with its players' ratings. It replays the events too, to keep that off the network
/// thread.
struct RoomQuery {
    std::string code;
    int chat_history = 0;

    std::string key() const { return subject::room(code); }
    std::optional<ReplayedRoom> operator()(Archive& archive, Subjects& about) const;
};

}  // namespace gomoku::server
