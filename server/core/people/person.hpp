#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/core/ratings/glicko.hpp"
#include "server/core/types.hpp"

namespace gomoku::server {

inline constexpr Millis length_of_a_kick = std::chrono::minutes(5);
/// Nobody else can take it.
inline constexpr const char* deleted_name = "(deleted)";

/// All that is stored of a player, apart from tokens, games and ratings.
struct StoredPlayer {
    proto::PlayerInfo info;
    std::optional<std::string> password_hash;  ///< An account has one.
    std::optional<std::string> host_key_hash;  ///< Of the key that they showed, so a new key ends the role.
    std::optional<std::string> admitted_by;    ///< The hash of the server's password that let them in.
    bool muted = false;
    Date banned_until;  ///< A kick is a short ban, and a ban lasts until Date::max().
    std::optional<std::string> banned_address;

    /// Setting the system's date back does not make a kick longer.
    bool is_banned(Date date) const {
        return banned_until == Date::max() ||
               (date < banned_until && banned_until <= date + length_of_a_kick);
    }

    bool is_gone_for_good() const {
        return banned_until == Date::max() || (!info.account && info.name == deleted_name);
    }

    bool operator==(const StoredPlayer&) const = default;
};

/// A rated game that counted, though it was over after a few stones.
struct ShortGame {
    std::string opponent_id;
    Date at;
};

struct StoredRating {
    Glicko glicko;  ///< As the latest game left it.
    int games = 0;
    Date rated_at;
    std::vector<ShortGame> short_games;  ///< The latest last.
    int weeks_away = 0;                  ///< Not stored: see aged().
};

/// An account's ratings by rule set. Those that it has never played rated are absent.
using PlayerRatings = std::map<std::string, StoredRating>;

/// A player who is online.
struct Person {
    StoredPlayer stored;
    std::vector<proto::Ignored> ignored;
    std::shared_ptr<PlayerRatings> ratings;  ///< Null for a guest.
    std::vector<std::string> followed;       ///< Players' ids.
    std::vector<ConnectionId> connections;

    const std::string& id() const { return stored.info.id; }
    proto::IgnoreLevel ignores(const std::string& player_id) const;
    bool follows(const std::string& player_id) const;
    /// Nobody can ignore an announcement.
    bool hears(const proto::ChatLine& line) const;
    void drop_unheard(std::vector<proto::ChatLine>& lines) const;
};

}  // namespace gomoku::server
