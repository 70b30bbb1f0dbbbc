#include "server/store/sqlite_writer.hpp"

#include "server/store/database.hpp"
#include "server/store/event_format.hpp"
#include "server/store/statements.hpp"

namespace gomoku::server {
namespace {

void store(Statements& sql, const write::Player& change) {
    sql.run(
        "INSERT INTO players (id, name, created_ms) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = "
        "excluded.name",
        change.player.id, change.player.name, change.at);
}

void store(Statements& sql, const write::Token& change) {
    sql.run("INSERT INTO tokens (sha256, player, created_ms) VALUES (?, ?, ?)", change.hash, change.player_id,
            change.at);
}

void store(Statements& sql, const write::NewRoom& change) {
    sql.run("INSERT INTO rooms (id, code, creator, creator_key) VALUES (?, ?, ?, ?)", change.room,
            change.code, change.creator_id, change.key);
}

void store(Statements& sql, const write::Activity& change) {
    sql.run("UPDATE rooms SET active_ms = ? WHERE id = ?", change.at, change.room);
}

void store(Statements& sql, const write::Seat& change) {
    if (change.player_id) {
        sql.run("INSERT INTO seats (room, seat, player) VALUES (?, ?, ?)", change.room, change.seat,
                change.player_id);
    } else {
        sql.run("DELETE FROM seats WHERE room = ? AND seat = ?", change.room, change.seat);
    }
}

void store(Statements& sql, const write::Event& change) {
    sql.run("INSERT INTO events (room, sequence, at_ms, version, body) VALUES (?, ?, ?, ?, ?)", change.room,
            change.logged.sequence, change.logged.at, event_version, format_event(change.logged.event));
}

void store(Statements& sql, const write::Forget& change) {
    sql.run("DELETE FROM events WHERE room = ? AND sequence = ?", change.room, change.sequence);
}

}  // namespace

SqliteWriter::SqliteWriter(const std::filesystem::path& file)
    : sql_(std::make_unique<Statements>(open_for_writing(file))) {}

SqliteWriter::~SqliteWriter() = default;

void SqliteWriter::commit(const Batch& batch) {
    try {
        sql_->run("BEGIN IMMEDIATE");
        for (const Write& change : batch) std::visit([&](const auto& one) { store(*sql_, one); }, change);
        sql_->run("COMMIT");
    } catch (const StoreFailure&) {
        sql_->database().tryExec("ROLLBACK");
        // If it was the log that could not grow, this lets the next commit start it over.
        sql_->database().tryExec("PRAGMA wal_checkpoint(PASSIVE)");
        throw;
    }
}

}  // namespace gomoku::server
