#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/store.hpp"

namespace gomoku::server {

struct PlayerRecord {
    StoredPlayer player;
    Date created_at;
    std::optional<Time> seen_at;             ///< A guest's, to the day.
    std::optional<std::string> folded_name;  ///< An account's, as are the keys.
    std::vector<std::string> look_alike_keys;
};

struct TokenRecord {
    std::string hash;
    Date created_at;
};

struct RatingStep {
    std::string rules;
    int games = 0;
    double rating = 0;
};

struct ScoreRecord {
    proto::PlayerInfo opponent;
    proto::HeadToHead score;
};

/// A player's entry in a tournament.
struct EntryRecord {
    std::string code;
    std::string status;
    std::optional<proto::Rating> rating;
};

struct LobbyLineRecord {
    std::int64_t number = 0;
    std::string id;
    Date at;
    bool is_announcement = false;
    std::string text;
    std::optional<std::string> key;
};

/// A room, open or closed, as it concerns one player.
struct RoomRecord {
    RoomId id = 0;
    std::string code;
    bool is_theirs = false;
    std::optional<std::string> their_key;
    std::optional<Time> active_at;  ///< Empty once it is closed.
    std::optional<Time> unused_since;
    std::optional<StoredDeadline> deadline;
};

/// The reads that hand a player their own data. Each list is in the order of its key, and goes on from the
/// key that it is given by an index. They block and throw as an Archive's do.
class PersonalRecords {
public:
    virtual ~PersonalRecords() = default;

    virtual std::optional<PlayerRecord> player(const std::string& player_id) = 0;
    virtual std::vector<TokenRecord> tokens(const std::string& player_id, const std::string& after_hash,
                                            int most) = 0;
    virtual std::vector<proto::Ignored> ignored(const std::string& player_id, const std::string& after_id,
                                                int most) = 0;
    virtual std::vector<proto::PlayerInfo> followed(const std::string& player_id, const std::string& after_id,
                                                    int most) = 0;
    virtual std::vector<ScoreRecord> scores(const std::string& player_id, const std::string& after_id,
                                            int most) = 0;
    virtual std::vector<RatingStep> rating_history(const std::string& player_id,
                                                   const std::string& after_rules, std::int64_t after_games,
                                                   int most) = 0;
    virtual std::vector<LobbyLineRecord> lobby_lines(const std::string& player_id, std::int64_t after,
                                                     int most) = 0;

    virtual std::vector<std::int64_t> game_numbers(const std::string& player_id, std::int64_t after,
                                                   int most) = 0;
    /// Empty if it is damaged.
    virtual std::optional<StoredGame> game(std::int64_t number) = 0;

    /// Their codes.
    virtual std::vector<std::string> tournaments_organised(const std::string& player_id,
                                                           const std::string& after_code, int most) = 0;
    virtual std::vector<EntryRecord> tournaments_entered(const std::string& player_id,
                                                         const std::string& after_code, int most) = 0;

    /// Those in which the player has sat or spoken.
    virtual std::vector<RoomRecord> rooms(const std::string& player_id, RoomId after, int most) = 0;
    virtual std::vector<LoggedEvent> events(RoomId room) = 0;
};

}  // namespace gomoku::server
