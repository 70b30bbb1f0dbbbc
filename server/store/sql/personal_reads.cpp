#include "server/store/sql/personal_reads.hpp"

#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {
namespace {

class SqlPersonalRecords final : public PersonalRecords {
public:
    explicit SqlPersonalRecords(Sql& sql) : sql_(sql) {}

    std::optional<PlayerRecord> player(const std::string& player_id) override {
        const auto read = [](Row& row) {
            return PlayerRecord{row.player(), row.date(), row.running_time_or_null(), row.text_or_null()};
        };
        auto record = sql_.one(
            read, "SELECT " PLAYER_COLUMNS ", created_ms, seen_ms, folded_name FROM players WHERE id = ?",
            player_id);
        if (record)
            record->look_alike_keys =
                sql_.all(&Row::text, "SELECT key FROM name_keys WHERE player = ?", player_id);
        return record;
    }

    std::vector<TokenRecord> tokens(const std::string& player_id, const std::string& after_hash,
                                    int most) override {
        const auto read = [](Row& row) { return TokenRecord{row.text(), row.date()}; };
        return sql_.all(read,
                        "SELECT sha256, created_ms FROM tokens INDEXED BY tokens_by_player "
                        "WHERE player = ? AND sha256 > ? ORDER BY sha256 LIMIT ?",
                        player_id, after_hash, most);
    }

    std::vector<proto::Ignored> ignored(const std::string& player_id, const std::string& after_id,
                                        int most) override {
        return sql_.all(&Row::ignored,
                        "SELECT " PLAYER_INFO_COLUMNS
                        ", blocked FROM ignored CROSS JOIN players ON id = other "
                        "WHERE player = ? AND other > ? ORDER BY other LIMIT ?",
                        player_id, after_id, most);
    }

    std::vector<proto::PlayerInfo> followed(const std::string& player_id, const std::string& after_id,
                                            int most) override {
        return sql_.all(&Row::player_info,
                        "SELECT " PLAYER_INFO_COLUMNS
                        " FROM follows CROSS JOIN players ON id = other "
                        "WHERE player = ? AND other > ? ORDER BY other LIMIT ?",
                        player_id, after_id, most);
    }

    std::vector<ScoreRecord> scores(const std::string& player_id, const std::string& after_id,
                                    int most) override {
        const auto read = [](Row& row) { return ScoreRecord{row.player_info(), row.score()}; };
        return sql_.all(read,
                        "SELECT " PLAYER_INFO_COLUMNS
                        ", wins, draws, losses FROM scores CROSS JOIN players ON id = opponent "
                        "WHERE player = ? AND opponent > ? ORDER BY opponent LIMIT ?",
                        player_id, after_id, most);
    }

    std::vector<RatingStep> rating_history(const std::string& player_id, const std::string& after_rules,
                                           std::int64_t after_games, int most) override {
        const auto read = [](Row& row) { return RatingStep{row.text(), row.small_number(), row.real()}; };
        return sql_.all(read,
                        "SELECT rules, games, rating FROM rating_history "
                        "WHERE player = ? AND (rules, games) > (?, ?) ORDER BY rules, games LIMIT ?",
                        player_id, after_rules, after_games, most);
    }

    /// The table keeps only the latest lines, so it needs no index by player.
    std::vector<LobbyLineRecord> lobby_lines(const std::string& player_id, std::int64_t after,
                                             int most) override {
        const auto read = [](Row& row) {
            return LobbyLineRecord{row.number(), row.text(), row.date(),
                                   row.flag(),   row.text(), row.text_or_null()};
        };
        return sql_.all(read,
                        "SELECT number, id, at_ms, announcement, text, player_key FROM lobby_chat "
                        "WHERE player = ? AND number > ? ORDER BY number LIMIT ?",
                        player_id, after, most);
    }

    std::vector<std::int64_t> game_numbers(const std::string& player_id, std::int64_t after,
                                           int most) override {
        return sql_.all(&Row::number,
                        "SELECT game FROM player_games WHERE player = ? AND game > ? ORDER BY game LIMIT ?",
                        player_id, after, most);
    }

    std::optional<StoredGame> game(std::int64_t number) override {
        return read_game_unless_damaged(sql_, number);
    }

    std::vector<std::string> tournaments_organised(const std::string& player_id,
                                                   const std::string& after_code, int most) override {
        return sql_.all(&Row::text,
                        "SELECT code FROM tournaments INDEXED BY tournaments_by_organiser "
                        "WHERE organiser = ? AND code > ? ORDER BY code LIMIT ?",
                        player_id, after_code, most);
    }

    std::vector<EntryRecord> tournaments_entered(const std::string& player_id, const std::string& after_code,
                                                 int most) override {
        const auto read = [](Row& row) {
            EntryRecord record{row.text(), row.text()};
            if (const auto rating = row.number_or_null())
                record.rating = proto::Rating{*rating, row.small_number(), row.small_number()};
            return record;
        };
        return sql_.all(read,
                        "SELECT tournament, status, rating, deviation, games FROM entrants "
                        "WHERE player = ? AND tournament > ? ORDER BY tournament LIMIT ?",
                        player_id, after_code, most);
    }

    std::vector<RoomRecord> rooms(const std::string& player_id, RoomId after, int most) override {
        const auto read = [](Row& row) {
            return RoomRecord{row.number(),
                              row.text(),
                              row.flag(),
                              row.text_or_null(),
                              row.running_time_or_null(),
                              row.running_time_or_null()};
        };
        auto rooms =
            sql_.all(read,
                     "SELECT id, code, creator = player, CASE WHEN creator = player THEN creator_key END, "
                     "active_ms, unused_since_ms FROM mentions CROSS JOIN rooms ON id = room "
                     "WHERE player = ? AND room > ? ORDER BY room LIMIT ?",
                     player_id, after, most);
        for (RoomRecord& room : rooms) {
            if (room.active_at) room.deadline = read_deadline(sql_, room.id);
        }
        return rooms;
    }

    std::vector<LoggedEvent> events(RoomId room) override { return read_events(sql_, room); }

private:
    Sql& sql_;
};

}  // namespace

std::unique_ptr<PersonalRecords> make_personal_records(Sql& sql) {
    return std::make_unique<SqlPersonalRecords>(sql);
}

}  // namespace gomoku::server
