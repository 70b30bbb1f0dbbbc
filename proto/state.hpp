#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/rules/clock.hpp"
#include "common/rules/game.hpp"
#include "proto/ids.hpp"

/// What the server tells of a room. docs/protocol.md describes each field.
namespace gomoku::proto {

using Rev = std::int64_t;

struct PlayerInfo {
    std::string id;
    std::string name;
    bool account = false;  ///< Else a guest, whose name anyone may share.
    bool engine = false;

    bool operator==(const PlayerInfo&) const = default;
};

/// Glicko-2, rounded.
struct Rating {
    int rating = 0;
    int deviation = 0;
    int games = 0;
    std::vector<int> history;  ///< In a profile: the rating after each of the latest games, the oldest first.

    bool operator==(const Rating&) const = default;
};

/// Rules and opening are ids, since a later server may know ones that this release does not.
struct Settings {
    std::string rules = "freestyle";
    std::optional<int> size;  ///< The rules' usual size if absent; the server always states it.
    std::string opening = "free";
    ColourWish colour = ColourWish::Random;
    std::optional<std::string> bot;
    std::optional<TimeControl> clock;
    std::optional<Setup> setup;  ///< Stones that are on the board but not in the game's `moves`.
    std::vector<Move> moves;
    bool rated = false;
    bool listed = true;

    bool operator==(const Settings&) const = default;
};

/// Empty if the rules or the opening are unknown. The variant may still be unplayable.
std::optional<Variant> variant_of(const Settings& settings);

struct Seat {
    std::optional<PlayerInfo> player;  ///< Either this or `bot`.
    std::optional<std::string> bot;
    std::optional<Colour> colour;
    bool connected = false;
    std::optional<Millis> claim_in;  ///< Away during a game: how long until the opponent may claim it.
    std::optional<Rating> rating;    ///< An account's, under the room's rules.

    bool operator==(const Seat&) const = default;
};

using Seats = std::array<std::optional<Seat>, 2>;

struct FoulNote {
    Point at;
    std::string why;  ///< A Foul's id.

    bool operator==(const FoulNote&) const = default;
};

struct Turn {
    int seat = 0;
    Colour colour = Colour::Black;
    std::vector<ActionKind> actions;
    std::vector<std::string> options;        ///< With Choose: "black", "white", "add_two", or points.
    std::optional<int> count;                ///< With Propose: how many points.
    bool laying = false;                     ///< The stone is an opening's, and may end up the opponent's.
    std::optional<std::vector<Point>> zone;  ///< The free points where the stone may go.
    std::optional<std::vector<Point>> forbidden;
    std::vector<FoulNote> fouls;                 ///< Why each forbidden point is forbidden.
    std::optional<std::array<Millis, 2>> clock;  ///< By seat, when sent. The clock of `seat` is running.
    std::optional<Millis> abort_in;  ///< A timed game is void unless its first move comes by then.

    bool operator==(const Turn&) const = default;
};

struct Result {
    Outcome outcome = Outcome::Unknown;
    std::optional<int> seat;
    std::optional<Colour> winner;
    Reason reason = Reason::Unknown;
    std::vector<Point> line;
    std::optional<std::array<Millis, 2>> clock;        ///< By seat, as the clocks stopped.
    std::optional<std::array<int, 2>> rating_changes;  ///< By seat.

    bool operator==(const Result&) const = default;
};

struct GameState {
    std::string id;
    Rev rev = 0;
    std::vector<Move> moves;  ///< Settings::moves included. Colours alternate.
    std::optional<Turn> turn;
    std::optional<Result> result;

    bool operator==(const GameState&) const = default;
};

struct OpenOffer {
    int seat = 0;
    OfferKind what = OfferKind::Unknown;

    bool operator==(const OpenOffer&) const = default;
};

struct ChatLine {
    std::string id;
    ChatScope scope = ChatScope::Players;
    PlayerInfo from;
    std::string text;

    bool operator==(const ChatLine&) const = default;
};

/// The games of the two who now sit in the room.
struct Score {
    std::array<int, 2> wins{};  ///< By seat.
    int draws = 0;

    bool operator==(const Score&) const = default;
};

struct Snapshot {
    std::string code;
    Settings settings;
    Seats seats;
    std::optional<GameState> game;  ///< A finished game stays when a seat is freed.
    std::vector<OpenOffer> offers;
    std::vector<ChatLine> chat;
    Score score;
    int spectators = 0;
    std::string creator;  ///< A player's id.

    bool operator==(const Snapshot&) const = default;
};

/// A room as the lobby lists it.
struct RoomEntry {
    std::string code;
    Settings settings;
    Seats seats;

    bool operator==(const RoomEntry&) const = default;
};

}  // namespace gomoku::proto
