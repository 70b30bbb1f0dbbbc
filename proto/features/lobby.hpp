#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/state.hpp"

/// The list of open rooms.
namespace gomoku::proto {

namespace reply {

struct RoomList {
    static constexpr ObjectInfo wire{.name = "room_list"};

    std::vector<RoomEntry> rooms;  ///< Those with a free seat first.
    std::optional<std::string> next;

    void describe(auto& io) {
        io.required("rooms", rooms);
        io.defaulted("next", next);
    }
};

/// A client that stops watching gets a bare `ok`, which reads as no lines.
struct LobbyHistory {
    static constexpr ObjectInfo wire{.name = "lobby_history"};

    std::vector<ChatLine> chat;

    void describe(auto& io) {
        io.defaulted("chat", chat, {.one_of = lobby_scopes.one_of, .sometimes = true});
    }
};

}  // namespace reply

namespace request {

struct ListRooms {
    static constexpr RequestInfo wire{.name = "list_rooms", .cost = 3, .resend = Resend::Always};
    using Reply = reply::RoomList;

    std::optional<std::string> after;
    std::optional<int> limit;

    void describe(auto& io) {
        io.optional("after", after, or_null);
        io.optional("limit", limit, positive);
    }
};

/// Starts or stops the lobby's events.
struct WatchLobby {
    static constexpr RequestInfo wire{.name = "watch_lobby", .cost = 3, .resend = Resend::Always};
    using Reply = reply::LobbyHistory;

    bool on = true;

    void describe(auto& io) { io.defaulted("on", on); }
};

}  // namespace request

namespace event {

/// The lobby: a room appeared or its seats changed.
struct Listed {
    static constexpr EventInfo wire{.name = "listed"};

    RoomEntry entry;

    void describe(auto& io) { io.required("entry", entry); }
};

struct Unlisted {
    static constexpr EventInfo wire{.name = "unlisted"};
};

}  // namespace event

using LobbyMessages = List<request::ListRooms, request::WatchLobby, event::Listed, event::Unlisted>;

}  // namespace gomoku::proto
