#pragma once

#include "proto/club_fields.hpp"
#include "proto/requests.hpp"
#include "proto/state_fields.hpp"

/// The type and field names of requests.
namespace gomoku::proto::mapping {

/// In the order of RequestBody.
inline constexpr std::array<std::string_view, std::variant_size_v<RequestBody>> request_types{
    "hello",
    "ping",
    "rename",
    "register",
    "profile",
    "list_rooms",
    "watch_lobby",
    "create_room",
    "join_room",
    "leave_room",
    "move",
    "choose",
    "propose",
    "resign",
    "claim",
    "offer",
    "answer",
    "chat",
    "change_password",
    "log_out",
    "delete_account",
    "list_games",
    "leaderboard",
    "list_players",
    "seek",
    "challenge",
    "withdraw",
    "answer_challenge",
    "lobby_chat",
    "ignore",
    "list_spectators",
    "remove_spectator",
    "become_host",
    "moderate",
    "list_sanctions",
    "reset_password",
    "announce",
    "set_server_password",
    "peek_room"};

template <class Io>
void describe(Io& io, request::Hello& it) {
    io.defaulted("protocol", it.protocol);
    io.optional("name", it.name);
    io.optional("token", it.token);
    io.optional("password", it.password);
    io.optional("server_password", it.server_password);
    io.optional("engine", it.engine);
}

template <class Io>
void describe(Io& io, request::Rename& it) {
    io.required("name", it.name);
}

template <class Io>
void describe(Io& io, request::ListRooms& it) {
    io.optional("after", it.after);
    io.optional("limit", it.limit);
}

template <class Io>
void describe(Io& io, request::WatchLobby& it) {
    io.defaulted("on", it.on);
}

template <class Io>
void describe(Io& io, request::CreateRoom& it) {
    io.defaulted("settings", it.settings);
    io.optional("key", it.key);
}

template <class Io>
void describe(Io& io, request::JoinRoom& it) {
    io.required("room", it.room);
    io.optional("watch", it.watch);
}

template <class Io>
void describe(Io& io, request::PeekRoom& it) {
    io.required("room", it.room);
}

template <class Io>
void describe(Io& io, request::LeaveRoom& it) {
    io.required("room", it.room);
}

template <class Io>
void describe(Io& io, request::GameRef& it) {
    io.required("room", it.room);
    io.optional("rev", it.rev);
    io.optional("game", it.game);
    io.optional("think_ms", it.think);
}

template <class Io>
void describe(Io& io, request::PlayMove& it) {
    describe(io, it.ref);
    io.required("at", it.at);
}

template <class Io>
void describe(Io& io, request::Choose& it) {
    describe(io, it.ref);
    io.required("option", it.option);
}

template <class Io>
void describe(Io& io, request::ProposeMoves& it) {
    describe(io, it.ref);
    io.required("points", it.points);
}

template <class Io>
void describe(Io& io, request::Resign& it) {
    describe(io, it.ref);
}

template <class Io>
void describe(Io& io, request::Claim& it) {
    describe(io, it.ref);
}

template <class Io>
void describe(Io& io, request::Offer& it) {
    describe(io, it.ref);
    io.required("what", it.what);
}

template <class Io>
void describe(Io& io, request::Answer& it) {
    describe(io, it.ref);
    io.required("what", it.what);
    io.required("accept", it.accept);
}

template <class Io>
void describe(Io& io, request::Chat& it) {
    io.required("room", it.room);
    io.required("text", it.text);
    io.optional("key", it.key);
}

}  // namespace gomoku::proto::mapping
