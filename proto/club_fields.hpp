#pragma once

#include "proto/club.hpp"
#include "proto/state_fields.hpp"

/// The field names of the messages in club.hpp.
namespace gomoku::proto::mapping {

template <class Io>
void describe(Io& io, Ignored& it) {
    io.required("player", it.player);
    io.required("level", it.level);
}

template <class Io>
void describe(Io& io, PlayerEntry& it) {
    io.required("player", it.player);
    io.optional("rating", it.rating);
    io.optional("playing", it.playing);
    io.optional("muted", it.muted);
    io.optional("banned", it.banned);
}

template <class Io>
void describe(Io& io, PastGame& it) {
    io.required("id", it.id);
    io.required("ended_at_ms", it.ended_at);
    describe_sized_settings(io, it.settings);
    io.required("seats", it.seats);
    io.required("moves", it.moves);
    io.required("result", it.result);
}

template <class Io>
void describe(Io& io, request::Register& it) {
    io.required("password", it.password);
}

template <class Io>
void describe(Io& io, request::ChangePassword& it) {
    io.required("password", it.password);
    io.required("new_password", it.new_password);
}

template <class Io>
void describe(Io& io, request::LogOut& it) {
    io.optional("everywhere", it.everywhere);
}

template <class Io>
void describe(Io& io, request::DeleteAccount& it) {
    io.required("password", it.password);
}

template <class Io>
void describe(Io& io, request::Profile& it) {
    io.optional("player", it.player);
    io.optional("name", it.name);
}

template <class Io>
void describe(Io& io, request::ListGames& it) {
    io.optional("player", it.player);
    io.optional("after", it.after);
    io.optional("limit", it.limit);
}

template <class Io>
void describe(Io& io, request::Leaderboard& it) {
    io.defaulted("rules", it.rules);
    io.optional("limit", it.limit);
}

template <class Io>
void describe(Io& io, request::ListPlayers& it) {
    io.defaulted("rules", it.rules);
    io.optional("after", it.after);
    io.optional("limit", it.limit);
}

template <class Io>
void describe(Io& io, request::Seek& it) {
    io.defaulted("settings", it.settings);
}

template <class Io>
void describe(Io& io, request::Challenge& it) {
    io.required("player", it.player);
    io.defaulted("settings", it.settings);
}

template <class Io>
void describe(Io& io, request::AnswerChallenge& it) {
    io.required("challenge", it.challenge);
    io.required("accept", it.accept);
}

template <class Io>
void describe(Io& io, request::LobbyChat& it) {
    io.required("text", it.text);
    io.optional("key", it.key);
}

template <class Io>
void describe(Io& io, request::Ignore& it) {
    io.required("player", it.player);
    io.defaulted("level", it.level);
}

template <class Io>
void describe(Io& io, request::ListSpectators& it) {
    io.required("room", it.room);
}

template <class Io>
void describe(Io& io, request::RemoveSpectator& it) {
    io.required("room", it.room);
    io.required("player", it.player);
}

template <class Io>
void describe(Io& io, request::BecomeHost& it) {
    io.required("host_key", it.host_key);
}

template <class Io>
void describe(Io& io, request::Moderate& it) {
    io.required("player", it.player);
    io.required("action", it.action);
}

template <class Io>
void describe(Io& io, request::ResetPassword& it) {
    io.required("player", it.player);
}

template <class Io>
void describe(Io& io, request::Announce& it) {
    io.required("text", it.text);
    io.optional("key", it.key);
}

template <class Io>
void describe(Io& io, request::SetServerPassword& it) {
    // Required, so that a misspelt field can't open the server.
    io.required("password", it.password);
}

template <class Io>
void describe(Io& io, reply::Account& it) {
    io.required("player", it.player);
    io.optional("token", it.token);
}

template <class Io>
void describe(Io& io, reply::PlayerProfile& it) {
    io.required("player", it.player);
    io.defaulted("online", it.online);
    io.required("ratings", it.ratings);
}

template <class Io>
void describe(Io& io, reply::GameList& it) {
    io.required("games", it.games);
    io.defaulted("next", it.next);
}

template <class Io>
void describe(Io& io, reply::PlayerList& it) {
    io.required("players", it.players);
    io.defaulted("next", it.next);
}

template <class Io>
void describe(Io& io, reply::LobbyHistory& it) {
    io.required("chat", it.chat);
}

template <class Io>
void describe(Io& io, reply::ChallengeSent& it) {
    io.required("challenge", it.challenge);
}

template <class Io>
void describe(Io& io, reply::NewPassword& it) {
    io.required("password", it.password);
}

template <class Io>
void describe(Io& io, event::NobodyCame& it) {
    io.required("bot", it.bot);
}

template <class Io>
void describe(Io& io, event::Challenged& it) {
    io.required("challenge", it.challenge);
    io.required("from", it.from);
    io.optional("rating", it.rating);
    describe_sized_settings(io, it.settings);
}

template <class Io>
void describe(Io& io, event::ChallengeEnded& it) {
    io.required("challenge", it.challenge);
    io.required("why", it.why);
}

template <class Io>
void describe(Io& io, event::LobbyChat& it) {
    describe(io, it.line);
}

template <class Io>
void describe(Io& io, event::Dismissed& it) {
    io.required("why", it.why);
}

}  // namespace gomoku::proto::mapping
