#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "server/core/room_event.hpp"

/// What the core needs of a store: changes to write, and look-ups of what has been committed.
namespace gomoku::server {

namespace write {

struct Player {
    proto::PlayerInfo player;  ///< New, or renamed.
    Time at;
};

struct Token {
    std::string hash;
    std::string player_id;
    Time at;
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

using Write = std::variant<write::Player, write::Token, write::NewRoom, write::Activity, write::Seat,
                           write::Event, write::Forget>;

/// Committed whole or not at all.
using Batch = std::vector<Write>;

struct StoredRoom {
    RoomId id = 0;
    Time active_at;
    std::vector<LoggedEvent> events;
};

class StoreFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Each look-up is one indexed read, and throws StoreFailure if that fails.
class Archive {
public:
    virtual ~Archive() = default;

    virtual std::optional<proto::PlayerInfo> player_with_token(const std::string& hash) = 0;
    /// The codes of the rooms where the player sits, the newest first.
    virtual std::vector<std::string> rooms_of(const std::string& player_id, int most) = 0;
    virtual std::optional<std::string> room_with_key(const std::string& creator_id,
                                                     const std::string& key) = 0;
    virtual bool code_is_taken(const std::string& code) = 0;
    /// Empty unless somebody still has a seat there.
    virtual std::optional<StoredRoom> load_room(const std::string& code) = 0;
    virtual std::vector<std::string> rooms_idle_since(Time time, int most) = 0;
    virtual RoomId last_room_id() = 0;
};

}  // namespace gomoku::server
