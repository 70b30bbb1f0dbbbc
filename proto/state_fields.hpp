#pragma once

#include "proto/json_mapping.hpp"
#include "proto/state.hpp"

/// The field names of a room's state.
namespace gomoku::proto::mapping {

template <class Io, class Nothing>
    requires std::is_empty_v<Nothing>
void describe(Io& /*io*/, Nothing& /*it*/) {}

template <class Io>
void describe_seat(Io& io, int& seat) {
    io.required("seat", seat);
    io.expect(seat == 0 || seat == 1, "seat", "0 or 1");
}

template <class Io>
void describe(Io& io, PlayerInfo& it) {
    io.required("id", it.id);
    io.required("name", it.name);
    io.optional("account", it.account);
    io.optional("engine", it.engine);
}

template <class Io>
void describe(Io& io, Rating& it) {
    io.required("rating", it.rating);
    io.required("deviation", it.deviation);
    io.required("games", it.games);
    io.optional("history", it.history);
}

template <class Io>
void describe(Io& io, TimeControl& it) {
    io.required("base_ms", it.base);
    io.defaulted("increment_ms", it.increment);
}

template <class Io>
void describe(Io& io, Setup& it) {
    io.defaulted("black", it.black);
    io.defaulted("white", it.white);
    io.defaulted("to_move", it.to_move);
}

template <class Io>
void describe(Io& io, Settings& it) {
    io.defaulted("rules", it.rules);
    io.optional("size", it.size);
    io.defaulted("opening", it.opening);
    io.defaulted("colour", it.colour);
    io.optional("bot", it.bot);
    io.optional("clock", it.clock);
    io.optional("setup", it.setup);
    io.optional("moves", it.moves);
    io.defaulted("rated", it.rated);
    io.defaulted("listed", it.listed);
}

template <class Io>
void describe_sized_settings(Io& io, Settings& settings) {
    io.required("settings", settings);
    const int size = settings.size.value_or(1);
    io.expect(size >= 1 && size <= max_board_size, "size", "that of a board");
}

template <class Io>
void describe(Io& io, Seat& it) {
    io.optional("player", it.player);
    io.optional("bot", it.bot);
    io.defaulted("colour", it.colour);
    io.defaulted("connected", it.connected);
    io.optional("claim_in_ms", it.claim_in);
    io.optional("rating", it.rating);
}

template <class Io>
void describe(Io& io, FoulNote& it) {
    io.required("at", it.at);
    io.required("why", it.why);
}

template <class Io>
void describe(Io& io, Turn& it) {
    describe_seat(io, it.seat);
    io.required("colour", it.colour);
    io.required("actions", it.actions);
    io.optional("options", it.options);
    io.optional("count", it.count);
    io.optional("laying", it.laying);
    io.optional("zone", it.zone);
    io.optional("forbidden", it.forbidden);
    io.optional("fouls", it.fouls);
    io.optional("clock_ms", it.clock);
    io.optional("abort_in_ms", it.abort_in);
}

template <class Io>
void describe(Io& io, Result& it) {
    io.required("outcome", it.outcome);
    io.defaulted("seat", it.seat);
    io.expect(it.seat.value_or(0) == 0 || it.seat == 1, "seat", "0 or 1");
    io.defaulted("winner", it.winner);
    io.required("reason", it.reason);
    io.optional("line", it.line);
    io.optional("rating_changes", it.rating_changes);
    io.optional("clock_ms", it.clock);
}

template <class Io>
void describe(Io& io, GameState& it) {
    io.required("id", it.id);
    io.required("rev", it.rev);
    io.required("moves", it.moves);
    io.defaulted("turn", it.turn);
    io.defaulted("result", it.result);
}

template <class Io>
void describe(Io& io, OpenOffer& it) {
    describe_seat(io, it.seat);
    io.required("what", it.what);
}

template <class Io>
void describe(Io& io, ChatLine& it) {
    io.required("id", it.id);
    io.defaulted("scope", it.scope);
    io.required("from", it.from);
    io.required("text", it.text);
}

template <class Io>
void describe(Io& io, Score& it) {
    io.required("wins", it.wins);
    io.required("draws", it.draws);
}

template <class Io>
void describe(Io& io, Snapshot& it) {
    io.required("code", it.code);
    describe_sized_settings(io, it.settings);
    io.required("seats", it.seats);
    io.defaulted("game", it.game);
    io.defaulted("offers", it.offers);
    io.defaulted("chat", it.chat);
    io.defaulted("score", it.score);
    io.defaulted("spectators", it.spectators);
    io.optional("creator", it.creator);
}

template <class Io>
void describe(Io& io, RoomEntry& it) {
    io.required("code", it.code);
    io.required("settings", it.settings);
    io.required("seats", it.seats);
}

}  // namespace gomoku::proto::mapping
