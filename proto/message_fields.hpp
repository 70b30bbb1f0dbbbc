#pragma once

#include "proto/club_fields.hpp"
#include "proto/messages.hpp"
#include "proto/state_fields.hpp"

/// The type and field names of replies and events.
namespace gomoku::proto::mapping {

/// In the order of EventBody.
inline constexpr std::array<std::string_view, std::variant_size_v<EventBody>> event_types{
    "room",       "moved",           "game_over",  "offered",  "offer_ended", "chat",
    "presence",   "spectators",      "listed",     "unlisted", "paired",      "nobody_came",
    "challenged", "challenge_ended", "lobby_chat", "removed",  "dismissed"};

template <class Io>
void describe(Io& io, StatedLimits& it) {
    io.defaulted("idle_ms", it.idle);
    io.defaulted("line_bytes", it.line_bytes);
    io.defaulted("name_chars", it.name_chars);
    io.defaulted("chat_chars", it.chat_chars);
    io.defaulted("chat_history", it.chat_history);
    io.defaulted("claim_after_ms", it.claim_after);
    io.defaulted("first_move_ms", it.first_move);
}

template <class Io>
void describe(Io& io, reply::Welcome& it) {
    io.required("protocol", it.protocol);
    io.required("player", it.player);
    io.required("token", it.token);
    io.defaulted("rooms", it.rooms);
    io.defaulted("rules", it.rules);
    io.defaulted("openings", it.openings);
    io.defaulted("bots", it.bots);
    io.defaulted("limits", it.limits);
    io.optional("fingerprint", it.fingerprint);
    io.optional("ignored", it.ignored);
    io.optional("host", it.host);
    io.optional("private", it.private_server);
}

template <class Io>
void describe(Io& io, reply::RoomList& it) {
    io.required("rooms", it.rooms);
    io.defaulted("next", it.next);
}

template <class Io>
void describe(Io& io, reply::Joined& it) {
    io.required("room", it.room);
    io.defaulted("seat", it.seat);
    io.expect(it.seat.value_or(0) == 0 || it.seat == 1, "seat", "0 or 1");
}

template <class Io>
void describe(Io& io, reply::Error& it) {
    io.required("code", it.code);
    io.defaulted("message", it.message);
    io.optional("retry_ms", it.retry);
}

template <class Io>
void describe(Io& io, event::Room& it) {
    io.required("snapshot", it.snapshot);
}

template <class Io>
void describe(Io& io, event::Moved& it) {
    io.required("rev", it.rev);
    io.required("at", it.at);
    io.required("colour", it.colour);
    io.defaulted("turn", it.turn);
}

template <class Io>
void describe(Io& io, event::GameOver& it) {
    io.required("rev", it.rev);
    io.required("result", it.result);
    io.defaulted("score", it.score);
}

template <class Io>
void describe(Io& io, event::Offered& it) {
    describe_seat(io, it.seat);
    io.required("what", it.what);
}

template <class Io>
void describe(Io& io, event::OfferEnded& it) {
    describe_seat(io, it.seat);
    io.required("what", it.what);
    io.required("why", it.why);
}

template <class Io>
void describe(Io& io, event::Chat& it) {
    describe(io, it.line);
}

template <class Io>
void describe(Io& io, event::Presence& it) {
    describe_seat(io, it.seat);
    io.required("connected", it.connected);
    io.optional("claim_in_ms", it.claim_in);
}

template <class Io>
void describe(Io& io, event::Spectators& it) {
    io.required("count", it.count);
}

template <class Io>
void describe(Io& io, event::Listed& it) {
    io.required("entry", it.entry);
}

}  // namespace gomoku::proto::mapping
