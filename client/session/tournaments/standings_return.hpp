#pragma once

#include <optional>

#include "client/session/rooms/room_view.hpp"

namespace gomoku::client {

/// The seconds for which a player sees the end of their tournament game, before the standings come back.
class StandingsReturn {
public:
    static constexpr Millis delay{8000};

    /// It counts from the first call that finds a result. Empty for a spectator, in a slow game, and once
    /// the player has chosen to stay.
    std::optional<Millis> left(const RoomView& room, Millis now);
    void stay(const RoomView& room);

private:
    void follow(const RoomView& room);

    std::string room_;
    std::optional<Millis> due_;
    bool staying_ = false;
};

}  // namespace gomoku::client
