#include "server/store/sql/moderation_reads.hpp"

#include <utility>

namespace gomoku::server {
namespace {

constexpr int most_staff_remembered = 500;
constexpr int accounts_searched_at_once = 5000;
constexpr int rooms_searched_for_a_meeting = 200;

ReportKey report_key_in(Row& row) {
    return {row.number(), row.text(), row.text(), row.text_or_null(), row.text_or_null()};
}

StoredReport report_in(Row& row) {
    return {report_key_in(row), row.date(), row.text()};
}

StoredAct act_in(Row& row) {
    return {proto::from_wire_name<proto::Act>(row.text()),
            row.text_or_null(),
            row.text(),
            row.length_or_null(),
            row.text(),
            row.date(),
            row.number()};
}

/// The log outlasts a guest who has been forgotten.
proto::PlayerInfo named_among(const KnownPlayers& known, const std::string& player_id) {
    return known.with_id(player_id).value_or(proto::PlayerInfo{player_id, deleted_name});
}

#define REPORT_COLUMNS "number, reporter, player, room, line, at_ms, reason"
#define ACT_COLUMNS "act, player, text, length_ms, actor, at_ms, number"

class SqlModeration final : public ModerationArchive {
public:
    explicit SqlModeration(Sql& sql) : sql_(sql) {}

    StoredModeration starting_state() override {
        const auto read_cleanup = [](Row& row) {
            const Cleanup cleanup{static_cast<Cleanup::Kind>(row.small_number()), row.text()};
            return std::pair{cleanup, row.number()};
        };
        const auto cleanups = sql_.all(read_cleanup, "SELECT kind, player, below FROM cleanups");
        return {{setting("notice"), setting("contact"), !setting("phrases_only").empty()},
                sql_.all(&Row::player,
                         "SELECT " PLAYER_COLUMNS " FROM players INDEXED BY staff "
                         "WHERE moderator OR host_key_hash IS NOT NULL "
                         "ORDER BY moderator DESC, created_ms DESC LIMIT ?",
                         most_staff_remembered),
                sql_.all(report_key_in, "SELECT " REPORT_COLUMNS " FROM reports ORDER BY number"),
                counter("last_report"),
                {cleanups.begin(), cleanups.end()},
                counter("harmless_names")};
    }

    std::optional<proto::ReportEntry> report(std::int64_t number) override {
        const auto stored =
            sql_.one(report_in, "SELECT " REPORT_COLUMNS " FROM reports WHERE number = ?", number);
        if (!stored) return std::nullopt;
        const auto read_line = [](Row& row) {
            return proto::ChatLine{row.text(), proto::from_wire_name<proto::ChatScope>(row.text()),
                                   row.player_info(), row.text()};
        };
        const ReportKey& key = stored->key;
        const KnownPlayers known(sql_, {key.reporter_id, key.player_id});
        return proto::ReportEntry{std::to_string(number),
                                  stored->at.time_since_epoch(),
                                  named_among(known, key.reporter_id),
                                  named_among(known, key.player_id),
                                  stored->reason,
                                  key.room,
                                  key.line,
                                  sql_.all(read_line,
                                           "SELECT line, scope, " PLAYER_INFO_COLUMNS
                                           ", text FROM report_lines CROSS JOIN players ON id = player "
                                           "WHERE report = ? ORDER BY number",
                                           number)};
    }

    std::vector<std::pair<std::int64_t, proto::LogEntry>> acts(std::int64_t below, int most) override {
        const std::vector<StoredAct> stored =
            sql_.all(act_in, "SELECT " ACT_COLUMNS " FROM acts WHERE number < ? ORDER BY number DESC LIMIT ?",
                     below, most);
        std::set<std::string> ids;
        for (const StoredAct& act : stored) ids.insert({act.actor_id, act.player_id.value_or(act.actor_id)});
        const KnownPlayers known(sql_, ids);
        std::vector<std::pair<std::int64_t, proto::LogEntry>> found;
        found.reserve(stored.size());
        for (const StoredAct& act : stored) {
            found.emplace_back(
                act.number,
                proto::LogEntry{
                    act.at.time_since_epoch(), named_among(known, act.actor_id), act.act,
                    act.player_id ? std::optional(named_among(known, *act.player_id)) : std::nullopt,
                    act.length, act.text});
        }
        return found;
    }

    MemberPage members(const std::string& folded_part, const std::string& after, int most) override {
        const auto names = sql_.all(
            &Row::text, "SELECT folded_name FROM players WHERE folded_name > ? ORDER BY folded_name LIMIT ?",
            after, folded_part.empty() ? most + 1 : accounts_searched_at_once);
        MemberPage page;
        if (std::ssize(names) == accounts_searched_at_once) page.next = names.back();
        std::vector<std::string> matches;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (names[i].find(folded_part) == std::string::npos) continue;
            if (std::ssize(matches) == most) {
                page.next = names[i - 1];
                break;
            }
            matches.push_back(names[i]);
        }
        page.members = sql_.all_for_each(
            &Row::player, "SELECT " PLAYER_COLUMNS " FROM players WHERE folded_name = ?", matches);
        return page;
    }

    std::optional<std::string> author_of(const std::optional<std::string>& room,
                                         const std::string& line) override {
        auto author = sql_.one(&Row::text,
                               "SELECT report_lines.player FROM reports CROSS JOIN report_lines "
                               "ON report = reports.number WHERE room IS NOT DISTINCT FROM ? "
                               "AND report_lines.line = ? LIMIT 1",
                               room, line);
        if (author || !room) return author;
        const auto id = sql_.one(&Row::number, "SELECT id FROM rooms WHERE code = ?", room);
        if (!id) return std::nullopt;
        for (const LoggedEvent& logged : read_events(sql_, *id)) {
            const auto* said = std::get_if<Said>(&logged.event);
            if (said != nullptr && std::to_string(logged.sequence) == line) return said->from.id;
        }
        return std::nullopt;
    }

    std::vector<RoomKey> rooms_shared(const std::string& player_id, const std::string& other_id,
                                      int most) override {
        return sql_.all(&Row::room_key,
                        "SELECT id, code FROM seats AS own INDEXED BY unfinished_seats "
                        "CROSS JOIN seats AS other ON other.room = own.room "
                        "CROSS JOIN rooms ON id = own.room "
                        "WHERE own.player = ? AND own.unfinished AND other.player = ? LIMIT ?",
                        player_id, other_id, most);
    }

    std::vector<RoomKey> rooms_naming(const std::string& player_id, RoomId below, int most) override {
        return sql_.all(&Row::room_key,
                        "SELECT id, code FROM mentions CROSS JOIN rooms ON id = room "
                        "WHERE player = ? AND room < ? ORDER BY room DESC LIMIT ?",
                        player_id, below, most);
    }

    std::vector<RoomKey> rooms_naming_both(const std::string& player_id, const std::string& other_id,
                                           int most) override {
        return sql_.all(&Row::room_key,
                        "SELECT id, code FROM (SELECT room AS own FROM mentions WHERE player = ? "
                        "ORDER BY room DESC LIMIT ?) AS latest "
                        "CROSS JOIN mentions ON player = ? AND room = own "
                        "CROSS JOIN rooms ON id = own ORDER BY own DESC LIMIT ?",
                        player_id, rooms_searched_for_a_meeting, other_id, most);
    }

    std::vector<LoggedEvent> events_of(RoomId room) override { return read_events(sql_, room); }

    /// The queue is short, so it needs no index by reporter.
    std::vector<StoredReport> reports_by(const std::string& player_id, std::int64_t after,
                                         int most) override {
        return sql_.all(report_in,
                        "SELECT " REPORT_COLUMNS
                        " FROM reports WHERE reporter = ? AND number > ? ORDER BY number LIMIT ?",
                        player_id, after, most);
    }

    std::vector<StoredAct> acts_concerning(const std::string& player_id, std::int64_t after,
                                           int most) override {
        return sql_.all(act_in,
                        "SELECT " ACT_COLUMNS
                        " FROM acts WHERE actor = ?1 AND number > ?2 UNION "
                        "SELECT " ACT_COLUMNS
                        " FROM acts WHERE player = ?1 AND number > ?2 "
                        "ORDER BY number LIMIT ?3",
                        player_id, after, most);
    }

private:
    std::string setting(const std::string& name) {
        return sql_.one(&Row::text, "SELECT value FROM settings WHERE name = ?", name).value_or("");
    }

    std::int64_t counter(const std::string& name) {
        return sql_.one(&Row::number, "SELECT CAST(value AS BIGINT) FROM settings WHERE name = ?", name)
            .value_or(0);
    }

    Sql& sql_;
};

}  // namespace

std::unique_ptr<ModerationArchive> make_moderation_archive(Sql& sql) {
    return std::make_unique<SqlModeration>(sql);
}

}  // namespace gomoku::server
