#include "server/store/sql/rating_tables.hpp"

#include <fmt/core.h>

#include <sstream>
#include <utility>

#include "server/core/ratings/absence.hpp"

#define RATING_COLUMNS "rating, deviation, volatility, games, rated_ms, short_games"
#define LEADERS_FROM(index)                                                                                  \
    "SELECT " PLAYER_INFO_COLUMNS ", " RATING_COLUMNS " FROM ratings INDEXED BY " index                      \
    " CROSS JOIN players ON id = player WHERE rules = ?1 AND password_hash IS NOT NULL AND banned_until_ms " \
    "< ?2"

namespace gomoku::server {
namespace {

/// Each is an id and a date, with a space after both.
std::string format_short_games(const std::vector<ShortGame>& games) {
    std::string text;
    for (const ShortGame& game : games)
        text += fmt::format("{} {} ", game.opponent_id, game.at.time_since_epoch().count());
    return text;
}

StoredRating rating_in(Row& row) {
    StoredRating rating{{row.real(), row.real(), row.real()}, row.small_number(), row.date()};
    std::istringstream words(row.text());
    std::string opponent_id;
    for (std::int64_t at = 0; words >> opponent_id >> at;)
        rating.short_games.push_back({opponent_id, Date(Millis(at))});
    return rating;
}

}  // namespace

void store(Sql& sql, const write::Rating& change) {
    const StoredRating& stored = change.rating;
    const Glicko& glicko = stored.glicko;
    sql.run("REPLACE INTO ratings (player, rules, " RATING_COLUMNS
            ", settled_until_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            change.player_id, change.rules, glicko.rating, glicko.deviation, glicko.volatility, stored.games,
            stored.rated_at, format_short_games(stored.short_games), settled_until(stored));
    sql.run("REPLACE INTO rating_history (player, rules, games, rating) VALUES (?, ?, ?, ?)",
            change.player_id, change.rules, stored.games, glicko.rating);
    // Stale ratings leave the index of the settled faster than any enter it, so a read has few to step over.
    sql.run(
        "UPDATE ratings SET settled_until_ms = NULL WHERE (player, rules) IN "
        "(SELECT player, rules FROM ratings INDEXED BY ratings_by_staleness WHERE settled_until_ms <= ? "
        "LIMIT 4)",
        stored.rated_at);
}

PlayerRatings read_ratings(Sql& sql, const std::string& player_id) {
    const auto read = [](Row& row) { return std::pair{row.text(), rating_in(row)}; };
    const auto rows =
        sql.all(read, "SELECT rules, " RATING_COLUMNS " FROM ratings WHERE player = ?", player_id);
    return {rows.begin(), rows.end()};
}

std::vector<RatedPlayer> read_leaders(Sql& sql, const std::string& rules, Date now, int most) {
    const auto read = [](Row& row) { return RatedPlayer{row.player_info(), rating_in(row)}; };
    std::vector<RatedPlayer> leaders = sql.all(
        read, LEADERS_FROM("settled_leaderboard") " AND settled_until_ms > ?3 ORDER BY rating DESC LIMIT ?4",
        rules, Date::max(), now, most);
    // If any are needed, there are fewer than `most` settled ones to step over.
    for (RatedPlayer& unsettled : sql.all(
             read,
             LEADERS_FROM(
                 "leaderboard") " AND coalesce(settled_until_ms <= ?3, TRUE) ORDER BY rating DESC LIMIT ?4",
             rules, Date::max(), now, most - std::ssize(leaders))) {
        leaders.push_back(std::move(unsettled));
    }
    return leaders;
}

}  // namespace gomoku::server
