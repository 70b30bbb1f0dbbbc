#pragma once

#include <array>
#include <optional>
#include <string>

#include "server/core/rooms/rooms.hpp"

namespace gomoku::server {

/// The one way in which a game starts. It needs no connection, and neither player need be online.
class GameStarter {
public:
    GameStarter(const Limits& limits, const Random& random, Ratings& ratings, Rooms& rooms)
        : limits_(limits), random_(random), ratings_(ratings), rooms_(rooms) {}

    Objection check_space_for_a_room() const;
    /// Refuses a game against an AI that has no time for another.
    Objection check_opponent(const proto::Settings& settings) const;

    /// `players` are by seat, and `settings.colour` is the first one's. The game gets a room of its own
    /// unless it is given one, whose free seats the players then take. May read, before it changes anything.
    LiveRoom& start_game(const std::array<Occupant, 2>& players, const proto::Settings& settings,
                         Origin origin, Time now, LiveRoom* room = nullptr);

private:
    int first_seat(const Room& room, const proto::Settings& settings, Origin origin) const;

    const Limits& limits_;
    const Random& random_;
    Ratings& ratings_;
    Rooms& rooms_;
};

}  // namespace gomoku::server
