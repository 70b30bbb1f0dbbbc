#include "server/store/sql/sql_archive.hpp"

#include <algorithm>
#include <cmath>

#include "server/store/sql/invitation_table.hpp"
#include "server/store/sql/moderation_reads.hpp"
#include "server/store/sql/personal_reads.hpp"
#include "server/store/sql/rating_tables.hpp"
#include "server/store/sql/shared_reads.hpp"
#include "server/store/sql/tournament_tables.hpp"

namespace gomoku::server {
namespace {

class SqlArchive final : public Archive {
public:
    explicit SqlArchive(Sql& sql) : sql_(sql) {}

    StartingState starting_state() override {
        const auto read_line = [](Row& row) {
            return StoredLobbyLine{
                {row.text(), row.flag() ? proto::ChatScope::Announcement : proto::ChatScope::Lobby,
                 row.player_info(), row.text()},
                row.text_or_null()};
        };
        return {
            *sql_.one(&Row::running_time,
                      "SELECT max(ms) FROM (SELECT ms FROM running_time UNION ALL SELECT max(turn_began_ms) "
                      "FROM deadlines "
                      "UNION ALL SELECT max(active_ms) FROM rooms WHERE active_ms IS NOT NULL) AS times"),
            *sql_.one(&Row::number, "SELECT max(id) FROM rooms"),
            sql_.one(&Row::text, "SELECT value FROM settings WHERE name = 'password_hash'"),
            sql_.all(read_line,
                     "SELECT lobby_chat.id, announcement, " PLAYER_INFO_COLUMNS
                     ", text, player_key FROM lobby_chat CROSS JOIN players ON players.id = player "
                     "ORDER BY number"),
            sql_.all(&Row::text, "SELECT player FROM erasures"),
            tournaments_->unfinished(),
            moderation_->starting_state()};
    }

    std::optional<StoredPlayer> player_with_token(const std::string& hash) override {
        return sql_.one(&Row::player,
                        "SELECT " PLAYER_COLUMNS " FROM tokens JOIN players ON id = player WHERE sha256 = ?",
                        hash);
    }

    std::optional<StoredPlayer> player_with_id(const std::string& player_id) override {
        return sql_.one(&Row::player, "SELECT " PLAYER_COLUMNS " FROM players WHERE id = ?", player_id);
    }

    std::optional<StoredPlayer> account_named(const std::string& folded_name) override {
        return sql_.one(&Row::player, "SELECT " PLAYER_COLUMNS " FROM players WHERE folded_name = ?",
                        folded_name);
    }

    bool name_key_is_taken(const std::string& key, const std::string& except_player_id) override {
        return sql_.any("SELECT 1 FROM name_keys WHERE key = ? AND player <> ? LIMIT 1", key,
                        except_player_id);
    }

    std::vector<proto::Ignored> ignored_by(const std::string& player_id) override {
        return sql_.all(&Row::ignored,
                        "SELECT " PLAYER_INFO_COLUMNS
                        ", blocked FROM ignored JOIN players ON id = other WHERE player = ? ORDER BY other",
                        player_id);
    }

    bool has_blocked(const std::string& player_id, const std::string& other_id) override {
        return sql_.any("SELECT 1 FROM ignored WHERE player = ? AND other = ? AND blocked", player_id,
                        other_id);
    }

    std::vector<std::string> followed_by(const std::string& player_id) override {
        return sql_.all(
            &Row::text,
            "SELECT other FROM follows WHERE player = ? AND other NOT IN (SELECT player FROM erasures)",
            player_id);
    }

    std::vector<StoredPlayer> sanctioned(Date now, int most) override {
        return sql_.all(
            &Row::player,
            "SELECT " PLAYER_COLUMNS
            " FROM players WHERE (muted OR banned_until_ms > 0) "
            "AND ((muted AND muted_until_ms > ?1) OR banned_until_ms > ?1) ORDER BY name LIMIT ?2",
            now, most);
    }

    bool address_is_banned(const std::string& address, Date now) override {
        return sql_.any("SELECT 1 FROM players WHERE banned_address = ? AND banned_until_ms > ? LIMIT 1",
                        address, now);
    }

    std::vector<UnseenGuest> guests_unseen_since(Time time, int most) override {
        const auto read = [](Row& row) { return UnseenGuest{row.text(), row.flag()}; };
        return sql_.all(read,
                        "SELECT id, (muted AND muted_until_ms = ?1) OR banned_until_ms = ?1 "
                        "OR host_key_hash IS NOT NULL "
                        "OR EXISTS (SELECT 1 FROM player_games WHERE player = id) "
                        "OR EXISTS (SELECT 1 FROM seats WHERE player = id) "
                        "OR EXISTS (SELECT 1 FROM entrants WHERE player = id) "
                        "OR EXISTS (SELECT 1 FROM invitations WHERE maker = players.id) "
                        "OR EXISTS (SELECT 1 FROM invitations WHERE challenged = players.id) "
                        "FROM players WHERE seen_ms < ? ORDER BY seen_ms LIMIT ?",
                        Date::max(), time, most);
    }

    PlayerRatings ratings_of(const std::string& player_id) override { return read_ratings(sql_, player_id); }

    std::vector<int> rating_history(const std::string& player_id, const std::string& rules,
                                    int most) override {
        const auto rounded = [](Row& row) { return static_cast<int>(std::lround(row.real())); };
        auto history = sql_.all(rounded,
                                "SELECT rating FROM rating_history WHERE player = ? AND rules = ? "
                                "ORDER BY games DESC LIMIT ?",
                                player_id, rules, most);
        std::ranges::reverse(history);
        return history;
    }

    std::vector<RatedPlayer> leaders(const std::string& rules, Date now, int most) override {
        return read_leaders(sql_, rules, now, most);
    }

    std::optional<proto::HeadToHead> score(const std::string& player_id,
                                           const std::string& opponent_id) override {
        return sql_.one(&Row::score,
                        "SELECT wins, draws, losses FROM scores WHERE player = ? AND opponent = ?", player_id,
                        opponent_id);
    }

    std::vector<StoredGame> games(const GameQuery& query) override {
        std::vector<StoredGame> found;
        for (GameQuery rest = query; rest.most > 0; rest.most = query.most - static_cast<int>(found.size())) {
            const std::vector<std::int64_t> numbers = game_numbers(rest);
            std::ranges::move(read_games_unless_damaged(sql_, numbers), std::back_inserter(found));
            if (std::ssize(numbers) < rest.most) break;
            rest.before = numbers.back();
        }
        return found;
    }

    std::optional<StoredGame> game_with_id(const std::string& id) override {
        const auto number = sql_.one(&Row::number, "SELECT number FROM games WHERE id = ?", id);
        return number ? read_game_unless_damaged(sql_, *number) : std::nullopt;
    }

    bool history_is_longer(const std::string& player_id, int than_rows) override {
        return sql_.any("SELECT 1 FROM player_games WHERE player = ? LIMIT 1 OFFSET ?", player_id,
                        than_rows) ||
               sql_.any("SELECT 1 FROM follows WHERE other = ? LIMIT 1 OFFSET ?", player_id, than_rows);
    }

    std::vector<RoomKey> rooms_naming(const std::string& player_id, int most) override {
        return sql_.all(
            &Row::room_key,
            "SELECT id, code FROM mentions CROSS JOIN rooms ON id = room WHERE player = ? ORDER BY "
            "room DESC LIMIT ?",
            player_id, most);
    }

    std::vector<std::string> rooms_of(const std::string& player_id, int most) override {
        return sql_.all(&Row::text,
                        "SELECT code FROM seats INDEXED BY welcome_seats CROSS JOIN rooms ON id = room "
                        "WHERE player = ? AND in_welcome ORDER BY room DESC LIMIT ?",
                        player_id, most);
    }

    std::vector<std::string> unfinished_rooms_of(const std::string& player_id, bool slow, int most) override {
        return sql_.all(&Row::text,
                        "SELECT code FROM seats INDEXED BY unfinished_seats CROSS JOIN rooms ON id = room "
                        "WHERE player = ? AND unfinished AND in_welcome = ? ORDER BY room DESC LIMIT ?",
                        player_id, !slow, most);
    }

    bool has_running_clock(const std::string& player_id) override {
        return sql_.any(
            "SELECT 1 FROM seats INDEXED BY unfinished_seats CROSS JOIN deadlines USING (room) "
            "WHERE player = ? AND unfinished AND in_welcome = TRUE LIMIT 1",
            player_id);
    }

    std::optional<std::string> room_with_key(const std::string& creator_id, const std::string& key) override {
        return sql_.one(&Row::text, "SELECT code FROM rooms WHERE creator = ? AND creator_key = ?",
                        creator_id, key);
    }

    std::vector<proto::StudyEntry> studies_of(const std::string& player_id, int most) override {
        const auto read = [](Row& row) { return proto::StudyEntry{row.text(), Millis{row.number()}}; };
        return sql_.all(
            read,
            "SELECT code, study_ms FROM seats INDEXED BY study_seats CROSS JOIN rooms ON id = room "
            "WHERE player = ? AND study_ms IS NOT NULL ORDER BY study_ms DESC LIMIT ?",
            player_id, most);
    }

    bool code_is_taken(const std::string& code) override {
        return sql_.any("SELECT 1 FROM rooms WHERE code = ?", code);
    }

    std::optional<StoredRoom> load_room(const std::string& code) override {
        const auto read_room = [](Row& row) { return StoredRoom{row.number(), row.running_time()}; };
        auto room = sql_.one(
            read_room, "SELECT id, active_ms FROM rooms WHERE code = ? AND active_ms IS NOT NULL", code);
        if (!room) return std::nullopt;
        room->deadline = read_deadline(sql_, room->id);
        room->events = read_events(sql_, room->id);
        return room;
    }

    std::vector<std::pair<RoomKey, Time>> earliest_deadlines(int most) override {
        const auto read = [](Row& row) { return std::pair{row.room_key(), row.running_time()}; };
        return sql_.all(read,
                        "SELECT id, code, due_ms FROM (SELECT room, due_ms FROM deadlines UNION ALL "
                        "SELECT room, due_ms FROM slow_deadlines ORDER BY due_ms LIMIT ?) AS earliest "
                        "CROSS JOIN rooms ON id = room ORDER BY due_ms",
                        most);
    }

    std::vector<RoomKey> rooms_idle_since(Time time, int most) override {
        return sql_.all(&Row::room_key,
                        "SELECT id, code FROM rooms WHERE active_ms < ? ORDER BY active_ms LIMIT ?", time,
                        most);
    }

    std::vector<RoomKey> rooms_unused_since(Time time, int most) override {
        return sql_.all(
            &Row::room_key,
            "SELECT id, code FROM rooms WHERE unused_since_ms < ? ORDER BY unused_since_ms LIMIT ?", time,
            most);
    }

    InvitationArchive& invitations() override { return *invitations_; }
    TournamentArchive& tournaments() override { return *tournaments_; }
    ModerationArchive& moderation() override { return *moderation_; }
    PersonalRecords& personal_records() override { return *personal_records_; }

private:
    /// These come from indexes alone, so that a damaged game does not stop a list.
    std::vector<std::int64_t> game_numbers(const GameQuery& query) {
        if (!query.player_id) {
            return sql_.all(&Row::number,
                            "SELECT number FROM games INDEXED BY listed_games WHERE listed AND number < ? "
                            "ORDER BY number DESC LIMIT ?",
                            query.before, query.most);
        }
        return sql_.all(
            &Row::number,
            query.unlisted_too
                ? "SELECT game FROM player_games WHERE player = ? AND game < ? ORDER BY game DESC LIMIT ?"
                : "SELECT game FROM player_games INDEXED BY listed_player_games "
                  "WHERE listed AND player = ? AND game < ? ORDER BY game DESC LIMIT ?",
            *query.player_id, query.before, query.most);
    }

    Sql& sql_;
    std::unique_ptr<InvitationArchive> invitations_ = make_invitation_archive(sql_);
    std::unique_ptr<TournamentArchive> tournaments_ = make_tournament_archive(sql_);
    std::unique_ptr<ModerationArchive> moderation_ = make_moderation_archive(sql_);
    std::unique_ptr<PersonalRecords> personal_records_ = make_personal_records(sql_);
};

}  // namespace

std::unique_ptr<Archive> make_archive(Sql& sql) {
    return std::make_unique<SqlArchive>(sql);
}

}  // namespace gomoku::server
