#pragma once

#include <optional>
#include <string>

#include "proto/features/connection.hpp"
#include "proto/state.hpp"

/// Making, entering and leaving rooms.
namespace gomoku::proto {

namespace reply {

struct Joined {
    static constexpr ObjectInfo wire{.name = "joined"};

    Snapshot room;
    std::optional<int> seat;

    void describe(auto& io) {
        io.required("room", room);
        io.defaulted("seat", seat, seat_number);
    }
};

}  // namespace reply

namespace request {

struct CreateRoom {
    static constexpr RequestInfo wire{.name = "create_room", .cost = 3, .resend = Resend::WithKey};
    using Reply = reply::Joined;

    Settings settings;
    std::optional<std::string> key;

    void describe(auto& io) {
        io.defaulted("settings", settings);
        io.optional("key", key, resend_key);
    }
};

struct JoinRoom {
    static constexpr RequestInfo wire{.name = "join_room", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Joined;

    std::string room;
    bool watch = false;

    void describe(auto& io) {
        io.required("room", room);
        io.optional("watch", watch);
    }
};

struct PeekRoom {
    static constexpr RequestInfo wire{.name = "peek_room", .resend = Resend::Always};
    using Reply = reply::Joined;

    std::string room;
    bool follow = false;  ///< A player who sits there gets the room's events, and still counts as away.

    void describe(auto& io) {
        io.required("room", room);
        io.optional("follow", follow);
    }
};

struct LeaveRoom {
    static constexpr RequestInfo wire{.name = "leave_room", .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string room;

    void describe(auto& io) { io.required("room", room); }
};

}  // namespace request

namespace event {

struct Room {
    static constexpr EventInfo wire{.name = "room"};

    Snapshot snapshot;
    bool keep_chat = false;  ///< The snapshot's chat is empty, and the client keeps the lines that it has.

    void describe(auto& io) {
        io.required("snapshot", snapshot);
        io.optional("keep_chat", keep_chat);
    }
};

struct Presence {
    static constexpr EventInfo wire{.name = "presence"};

    int seat = 0;
    bool connected = false;
    std::optional<Millis> claim_in;

    void describe(auto& io) {
        io.required("seat", seat, seat_number);
        io.required("connected", connected);
        io.optional("claim_in_ms", claim_in, not_negative);
    }
};

struct Spectators {
    static constexpr EventInfo wire{.name = "spectators"};

    int count = 0;

    void describe(auto& io) { io.required("count", count, not_negative); }
};

}  // namespace event

using RoomsMessages = List<request::CreateRoom, request::JoinRoom, request::PeekRoom, request::LeaveRoom,
                           event::Room, event::Presence, event::Spectators>;

}  // namespace gomoku::proto
