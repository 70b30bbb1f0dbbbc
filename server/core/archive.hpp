#pragma once

#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/core/writes.hpp"

namespace gomoku::server {

struct StoredRoom {
    RoomId id = 0;
    Time active_at;
    std::vector<LoggedEvent> events;
};

struct GameQuery {
    std::optional<std::string> player_id;
    bool unlisted_too = false;
    std::int64_t before = std::numeric_limits<std::int64_t>::max();  ///< A StoredGame::number.
    int most = 0;
};

class StoreFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Look-ups of what has been committed. Each is an indexed read, and throws StoreFailure if that fails.
class Archive {
public:
    virtual ~Archive() = default;

    virtual std::optional<StoredPlayer> player_with_token(const std::string& hash) = 0;
    virtual std::optional<StoredPlayer> player_with_id(const std::string& player_id) = 0;
    virtual std::optional<StoredPlayer> account_named(const std::string& folded_name) = 0;
    virtual std::vector<proto::Ignored> ignored_by(const std::string& player_id) = 0;
    virtual bool has_blocked(const std::string& player_id, const std::string& other_id) = 0;
    virtual std::vector<StoredPlayer> sanctioned(Time now, int most) = 0;
    virtual bool address_is_banned(const std::string& address) = 0;
    virtual std::optional<std::string> server_password_hash() = 0;
    virtual std::vector<proto::ChatLine> lobby_chat() = 0;
    virtual bool has_said_in_lobby(const std::string& player_id, const std::string& key) = 0;

    /// A newcomer's, where the player has no rated game.
    virtual StoredRating rating_of(const std::string& player_id, const std::string& rules) = 0;
    virtual std::vector<int> rating_history(const std::string& player_id, const std::string& rules,
                                            int most) = 0;
    /// The best first, without the banned.
    virtual std::vector<std::pair<proto::PlayerInfo, StoredRating>> leaders(const std::string& rules,
                                                                            int most) = 0;
    /// The latest first.
    virtual std::vector<StoredGame> games(const GameQuery& query) = 0;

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
