#include "server/store/sql/moderation_writes.hpp"

#include <charconv>

#include "server/store/sql/event_erasure.hpp"
#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {
namespace {

constexpr int acts_kept = 100'000;

void store_setting(Sql& sql, const std::string& name, const std::string& value) {
    sql.run("DELETE FROM settings WHERE name = ?", name);
    if (!value.empty()) sql.run("INSERT INTO settings (name, value) VALUES (?, ?)", name, value);
}

}  // namespace

void store(Sql& sql, const write::Club& change) {
    store_setting(sql, "notice", change.settings->notice);
    store_setting(sql, "contact", change.settings->contact);
    store_setting(sql, "phrases_only", change.settings->phrases_only ? "on" : "");
}

void store(Sql& sql, const write::Report& change) {
    const StoredReport& report = *change.report;
    const ReportKey& key = report.key;
    sql.run(
        "INSERT INTO reports (number, at_ms, reporter, player, room, line, reason) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        key.number, report.at, key.reporter_id, key.player_id, key.room, key.line, report.reason);
    store_setting(sql, "last_report", std::to_string(key.number));
    for (const proto::ChatLine& line : report.context) {
        sql.run(
            "INSERT INTO report_lines (number, report, line, scope, player, text) "
            "VALUES (" NEXT_NUMBER_IN("report_lines") ", ?, ?, ?, ?, ?)",
            key.number, line.id, std::string(wire_name(line.scope)), line.from.id, line.text);
    }
}

void store(Sql& sql, const write::CloseReport& change) {
    sql.run("DELETE FROM report_lines WHERE report = ?", change.number);
    sql.run("DELETE FROM reports WHERE number = ?", change.number);
}

void store(Sql& sql, const write::Act& change) {
    const StoredAct& act = *change.act;
    sql.run(
        "INSERT INTO acts (number, at_ms, actor, act, player, length_ms, text) "
        "VALUES (" NEXT_NUMBER_IN("acts") ", ?, ?, ?, ?, ?, ?)",
        act.at, act.actor_id, std::string(wire_name(act.act)), act.player_id,
        act.length ? std::optional(act.length->count()) : std::nullopt, act.text);
    sql.run("DELETE FROM acts WHERE number <= " LAST_NUMBER_IN("acts") " - ?", acts_kept);
}

void store(Sql& sql, const write::RemoveLine& change) {
    // A lobby line's id is like no other, and a room's report may have a copy of that line.
    sql.run(
        "DELETE FROM report_lines WHERE line = ?1 AND (?2 IS NULL OR report IN "
        "(SELECT number FROM reports WHERE room = ?2))",
        change.line, change.room);
    if (!change.room) return sql.run("DELETE FROM lobby_chat WHERE id = ?", change.line);
    Sequence sequence = 0;
    std::from_chars(change.line.data(), change.line.data() + change.line.size(), sequence);
    // Within a text, quotes are escaped.
    sql.run(
        "DELETE FROM events WHERE room = (SELECT id FROM rooms WHERE code = ?) "
        "AND sequence = ? AND instr(body, '\"is\":\"said\"') > 0",
        change.room, sequence);
}

void store(Sql& sql, const write::RemoveLines& change) {
    for (const RoomId room : change.rooms) erase_words_of(sql, room, change.player_id);
    if (change.from_lobby) sql.run("DELETE FROM lobby_chat WHERE player = ?", change.player_id);
    // With every slice, since a report may copy a line that the removal has yet to reach.
    sql.run("DELETE FROM report_lines WHERE player = ?", change.player_id);
}

void store(Sql& sql, const write::RemoveNotes& change) {
    blank_notes_at(sql, change.room, change.line);
}

void store(Sql& sql, const write::AnnulGame& change) {
    sql.run("INSERT INTO annulled_games (game) VALUES (?)", change.number);
    const std::optional<StoredGame> game = read_game_unless_damaged(sql, change.number);
    if (!game || !game->players[0] || !game->players[1]) return;
    const std::optional<int>& winner = game->ended.winner_seat;
    for (const int seat : {0, 1}) {
        sql.run(
            "UPDATE scores SET wins = wins - ?, draws = draws - ?, losses = losses - ? "
            "WHERE player = ? AND opponent = ?",
            int{winner == seat}, int{!winner}, int{winner == other_seat(seat)}, game->players[seat]->id,
            game->players[other_seat(seat)]->id);
    }
}

void store(Sql& sql, const write::CleanupProgress& change) {
    const int kind = static_cast<int>(change.cleanup.kind);
    sql.run("DELETE FROM cleanups WHERE kind = ? AND player = ?", kind, change.cleanup.player_id);
    if (change.below)
        sql.run("INSERT INTO cleanups (kind, player, below) VALUES (?, ?, ?)", kind, change.cleanup.player_id,
                change.below);
}

void erase_from_reports_and_log(Sql& sql, const std::string& player_id) {
    for (const char* step : {"DELETE FROM report_lines WHERE player = ?",
                             "DELETE FROM report_lines WHERE report IN "
                             "(SELECT number FROM reports WHERE reporter = ?1 OR player = ?1)",
                             "DELETE FROM reports WHERE reporter = ?1 OR player = ?1",
                             "UPDATE acts SET text = '' WHERE player = ?"}) {
        sql.run(step, player_id);
    }
}

}  // namespace gomoku::server
