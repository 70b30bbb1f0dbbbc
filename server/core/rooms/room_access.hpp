#pragma once

#include <set>
#include <string>
#include <string_view>

#include "server/core/people/people.hpp"
#include "server/core/rooms/game_starter.hpp"

namespace gomoku::server {

/// Who may find a room, make one, sit down in it or watch it.
class RoomAccess {
public:
    /// The room, or why this session cannot have it.
    struct Found {
        LiveRoom* live = nullptr;
        Objection error;
    };

    RoomAccess(const Limits& limits, Sessions& sessions, const People& people, const Lobby& lobby,
               Rooms& rooms, const GameStarter& starter)
        : limits_(limits),
          sessions_(sessions),
          people_(people),
          lobby_(lobby),
          rooms_(rooms),
          starter_(starter),
          held_rooms_(limits.held_rooms) {}

    Found find(Session& session, std::string_view code, Time now);

    /// Also spends one of the address's new rooms.
    Objection check_capacity(Session& session, Time now);
    Objection check_subscriptions(const Session& session) const;
    /// For a newcomer to the free seat. May read.
    Objection check_welcome(const LiveRoom& live, const Session& session) const;
    Objection check_not_blocked(const Room& room, const Session& session) const;
    Objection check_may_watch(const LiveRoom& live, const Session& session) const;
    /// Whether a stranger who has the code would be let in to watch.
    bool takes_spectators(const LiveRoom& live) const;

    Objection check_not_held(const Room& room, const Session& session) const;
    void stop_holding(const Room& room) { held_rooms_.erase(room.code()); }

private:
    const Limits& limits_;
    Sessions& sessions_;
    const People& people_;
    const Lobby& lobby_;
    Rooms& rooms_;
    const GameStarter& starter_;
    std::set<std::string> held_rooms_;
};

}  // namespace gomoku::server
