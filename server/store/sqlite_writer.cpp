#include "server/store/sqlite_writer.hpp"

#include "proto/text.hpp"
#include "server/store/database.hpp"
#include "server/store/event_format.hpp"
#include "server/store/game_format.hpp"
#include "server/store/statements.hpp"

namespace gomoku::server {
namespace {

void store(Statements& sql, const write::NewPlayer& change) {
    const StoredPlayer& player = change.player;
    sql.run(
        "INSERT INTO players (id, name, created_ms, engine, host_key_hash, admitted_by) VALUES (?, ?, ?, ?, "
        "?, ?)",
        player.info.id, player.info.name, change.at, player.info.engine, player.host_key_hash,
        player.admitted_by);
}

void store(Statements& sql, const write::PlayerChange& change) {
    const StoredPlayer& player = change.player;
    const auto folded =
        player.info.account ? std::optional(proto::folded_name(player.info.name)) : std::nullopt;
    sql.run(
        "UPDATE players SET name = ?, engine = ?, password_hash = ?, folded_name = ?, host_key_hash = ?, "
        "admitted_by = ?, muted = ?, banned_until_ms = ?, banned_address = ? WHERE id = ?",
        player.info.name, player.info.engine, player.password_hash, folded, player.host_key_hash,
        player.admitted_by, player.muted, player.banned_until, player.banned_address, player.info.id);
}

void store(Statements& sql, const write::ErasePlayer& change) {
    for (const char* erase :
         {"DELETE FROM ratings WHERE player = ?", "DELETE FROM rating_history WHERE player = ?",
          "DELETE FROM player_games WHERE player = ?", "DELETE FROM ignored WHERE player = ?",
          "DELETE FROM lobby_chat WHERE player = ?"}) {
        sql.run(erase, change.player_id);
    }
}

void store(Statements& sql, const write::RevokeTokens& change) {
    sql.run("DELETE FROM tokens WHERE player = ? AND sha256 = coalesce(?, sha256)", change.player_id,
            change.only_hash);
}

void store(Statements& sql, const write::Ignore& change) {
    if (change.level == proto::IgnoreLevel::None) {
        sql.run("DELETE FROM ignored WHERE player = ? AND other = ?", change.player_id, change.other_id);
    } else {
        sql.run("REPLACE INTO ignored (player, other, blocked) VALUES (?, ?, ?)", change.player_id,
                change.other_id, change.level == proto::IgnoreLevel::Block);
    }
}

void store(Statements& sql, const write::LobbyLine& change) {
    const proto::ChatLine& line = change.line;
    sql.run(
        "INSERT INTO lobby_chat (id, at_ms, announcement, player, player_key, text) VALUES (?, ?, ?, ?, ?, "
        "?)",
        line.id, change.at, line.scope == proto::ChatScope::Announcement, line.from.id, change.key,
        line.text);
    sql.run("DELETE FROM lobby_chat WHERE number <= last_insert_rowid() - ?", change.lines_kept);
}

void store(Statements& sql, const write::ServerPassword& change) {
    sql.run("DELETE FROM settings WHERE name = 'password_hash'");
    if (change.hash) sql.run("INSERT INTO settings (name, value) VALUES ('password_hash', ?)", change.hash);
}

void store(Statements& sql, const write::Rating& change) {
    const auto& [glicko, games, rated_at] = change.rating;
    sql.run(
        "REPLACE INTO ratings (player, rules, rating, deviation, volatility, games, rated_ms) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        change.player_id, change.rules, glicko.rating, glicko.deviation, glicko.volatility, games, rated_at);
    sql.run("REPLACE INTO rating_history (player, rules, games, rating) VALUES (?, ?, ?, ?)",
            change.player_id, change.rules, games, glicko.rating);
}

void store(Statements& sql, const write::Game& change) {
    const StoredGame& game = *change.game;
    std::array<std::optional<std::string>, 2> ids;
    for (const int seat : {0, 1}) {
        if (game.players[seat]) ids[seat] = game.players[seat]->id;
    }
    sql.run(
        "INSERT INTO games (id, ended_ms, listed, player0, player1, black_seat, version, settings, moves, "
        "ending) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game.id, game.ended_at, game.settings.listed, ids[0], ids[1], game.black_seat, event_version,
        format_event(Opened{game.settings}), format_moves(game.moves), format_event(game.ended));
    const std::int64_t number = sql.database().getLastInsertRowid();
    for (const auto& id : ids) {
        if (id)
            sql.run("INSERT INTO player_games (player, game, listed) VALUES (?, ?, ?)", id, number,
                    game.settings.listed);
    }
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
