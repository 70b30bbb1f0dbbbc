#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/person.hpp"
#include "server/core/room_event.hpp"

/// The changes that the core asks a store to make.
namespace gomoku::server {

/// A finished game, apart from its room.
struct StoredGame {
    std::string id;
    Time ended_at;
    proto::Settings settings;
    std::array<std::optional<proto::PlayerInfo>, 2> players;  ///< By seat; empty for the AI.
    std::optional<int> black_seat;  ///< Empty if it ended before a colour was chosen.
    std::vector<Move> moves;
    Ended ended;
    std::int64_t number = 0;  ///< Given by the store, in the order that games end.
};

namespace write {

struct NewPlayer {
    StoredPlayer player;
    Time at;
};

struct PlayerChange {
    StoredPlayer player;
};

/// Their ratings, history, lobby lines and whom they ignore.
struct ErasePlayer {
    std::string player_id;
};

struct Token {
    std::string hash;
    std::string player_id;
    Time at;
};

struct RevokeTokens {
    std::string player_id;
    std::optional<std::string> only_hash;
};

struct Ignore {
    std::string player_id;
    std::string other_id;
    proto::IgnoreLevel level = proto::IgnoreLevel::None;
};

struct LobbyLine {
    proto::ChatLine line;
    std::optional<std::string> key;
    Time at;
    int lines_kept = 0;
};

struct ServerPassword {
    std::optional<std::string> hash;
};

struct Rating {
    std::string player_id;
    std::string rules;
    StoredRating rating;
};

struct Game {
    std::shared_ptr<const StoredGame> game;  ///< Held apart, so that a move's write stays small.
};

struct NewRoom {
    RoomId room = 0;
    std::string code;
    std::string creator_id;
    std::optional<std::string> key;
};

struct Activity {
    RoomId room = 0;
    std::optional<Time> at;  ///< Empty once nobody has a seat there.
};

struct Seat {
    RoomId room = 0;
    int seat = 0;
    std::optional<std::string> player_id;
};

struct Event {
    RoomId room = 0;
    LoggedEvent logged;
};

/// A chat line that has left the room's history.
struct Forget {
    RoomId room = 0;
    Sequence sequence = 0;
};

}  // namespace write

using Write =
    std::variant<write::NewPlayer, write::PlayerChange, write::ErasePlayer, write::Token, write::RevokeTokens,
                 write::Ignore, write::LobbyLine, write::ServerPassword, write::Rating, write::Game,
                 write::NewRoom, write::Activity, write::Seat, write::Event, write::Forget>;

/// Committed whole or not at all.
using Batch = std::vector<Write>;

}  // namespace gomoku::server
