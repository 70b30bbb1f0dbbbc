#pragma once

#include "client/session/rooms/room_view.hpp"

namespace gomoku::client {

enum class Availability : std::uint8_t {
    Never,  ///< Not in this room.
    NotNow,
    Asked,  ///< The opponent has yet to answer.
    Now,
};

/// What a player may do at a table, apart from taking their turn. A spectator may do none of it.
struct TableActions {
    Availability takeback = Availability::Never;
    Availability pass = Availability::Never;
    Availability draw = Availability::Never;
    Availability resign = Availability::Never;
    Availability rematch = Availability::Never;
};

/// `takeback_asker` is the same room, but for two at one screen, where it is the waiting player's.
TableActions actions_in(const RoomView& room, const RoomView& takeback_asker);
/// The opponent's offer that awaits this player's answer.
std::optional<proto::OpenOffer> offer_to_answer(const RoomView& room);
/// How long until this player may claim the game from a person who is away.
std::optional<Millis> wait_to_claim(const RoomView& room, Millis now);
/// Hints and threats are for a player's unrated game against the computer, and never against a person.
bool offers_help(const RoomView& room);

}  // namespace gomoku::client
