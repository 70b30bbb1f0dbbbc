#pragma once

#include <optional>
#include <string>

#include "proto/features/connection.hpp"
#include "proto/state.hpp"

/// Talking in a room and in the lobby.
namespace gomoku::proto {

namespace request {

struct Chat {
    static constexpr RequestInfo wire{.name = "chat", .resend = Resend::WithKey};
    using Reply = reply::Ok;

    std::string room;
    std::string text;
    std::optional<std::string> key;

    void describe(auto& io) {
        io.required("room", room);
        io.required("text", text);
        io.optional("key", key, resend_key);
    }
};

struct LobbyChat {
    static constexpr RequestInfo wire{.name = "lobby_chat", .resend = Resend::WithKey};
    using Reply = reply::Ok;

    std::string text;
    std::optional<std::string> key;

    void describe(auto& io) {
        io.required("text", text);
        io.optional("key", key, resend_key);
    }
};

}  // namespace request

namespace event {

struct Chat {
    static constexpr EventInfo wire{.name = "chat"};

    ChatLine line;

    void describe(auto& io) { line.describe(io, room_scopes); }
};

struct LobbyChat {
    static constexpr EventInfo wire{.name = "lobby_chat", .names_a_room = false};

    ChatLine line;

    void describe(auto& io) { line.describe(io, lobby_scopes); }
};

}  // namespace event

using ChatMessages = List<request::Chat, request::LobbyChat, event::Chat, event::LobbyChat>;

}  // namespace gomoku::proto
