#include "server/store/sqlite/sqlite_store.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "proto/text.hpp"
#include "server/core/people/look_alikes.hpp"
#include "server/store/event_format.hpp"
#include "server/store/game_format.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/files/log_control.hpp"
#include "server/store/sqlite/files/row_checksum.hpp"
#include "server/store/sqlite/sqlite_archive.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {
namespace {

void store(Statements& sql, const write::NewPlayer& change) {
    const StoredPlayer& player = change.player;
    sql.run(
        "INSERT INTO players (id, name, created_ms, seen_ms, engine, host_key_hash, admitted_by) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        player.info.id, player.info.name, change.at, change.seen_at, player.info.engine, player.host_key_hash,
        player.admitted_by);
}

void store(Statements& sql, const write::GuestSeen& change) {
    // To the day, so that most visits write nothing.
    sql.run("UPDATE players SET seen_ms = ?1 WHERE id = ?2 AND seen_ms < ?1 - 86400000", change.at,
            change.player_id);
}

void store(Statements& sql, const write::ForgetGuest& change) {
    for (const char* erase :
         {"DELETE FROM players WHERE id = ?", "DELETE FROM tokens WHERE player = ?",
          "DELETE FROM ignored WHERE player = ?1 OR other = ?1", "DELETE FROM lobby_chat WHERE player = ?",
          "DELETE FROM mentions WHERE player = ?"}) {
        sql.run(erase, change.player_id);
    }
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
    if (!change.name_changed) return;
    sql.run("DELETE FROM name_keys WHERE player = ?", player.info.id);
    if (!player.info.account) return;
    sql.run("UPDATE players SET seen_ms = NULL WHERE id = ?", player.info.id);
    for (const std::string& key : look_alike_keys(player.info.name))
        sql.run("INSERT INTO name_keys (key, player) VALUES (?, ?)", key, player.info.id);
}

void store(Statements& sql, const write::BeginErasure& change) {
    for (const char* step :
         {"INSERT INTO erasures (player) VALUES (?)", "DELETE FROM ignored WHERE player = ?",
          "DELETE FROM lobby_chat WHERE player = ?"}) {
        sql.run(step, change.player_id);
    }
}

void store(Statements& sql, const write::EraseFromRoom& change) {
    // instr() spares most rows the parsing, and a damaged one must neither fail the commit nor get a
    // checksum.
    for (const char* step :
         {"DELETE FROM events WHERE room = ?1 AND instr(body, ?2) AND json_valid(body) "
          "AND body ->> 'player' = ?2 AND body ->> 'is' = 'said'",
          "UPDATE events SET body = json_set(body, '$.name', name), checksum = iif(checksum "
          "IS " EVENT_CHECKSUM
          ", checksum_of(room, sequence, at_ms, version, json_set(body, '$.name', name)), NULL) FROM players "
          "WHERE id = ?2 AND room = ?1 AND instr(body, ?2) AND json_valid(body) AND body ->> 'player' = ?2",
          "UPDATE rooms SET creator_key = NULL WHERE id = ?1 AND creator = ?2",
          "DELETE FROM mentions WHERE room = ?1 AND player = ?2"}) {
        sql.run(step, change.room, change.player_id);
    }
}

void store(Statements& sql, const write::EraseHistory& change) {
    for (const char* erase : {"DELETE FROM player_games WHERE player = ?1 AND game IN "
                              "(SELECT game FROM player_games WHERE player = ?1 LIMIT ?2)",
                              "DELETE FROM rating_history WHERE player = ?1 AND (rules, games) IN "
                              "(SELECT rules, games FROM rating_history WHERE player = ?1 LIMIT ?2)"}) {
        sql.run(erase, change.player_id, change.most);
    }
}

void store(Statements& sql, const write::EndErasure& change) {
    for (const char* erase :
         {"DELETE FROM ratings WHERE player = ?", "DELETE FROM rating_history WHERE player = ?",
          "DELETE FROM player_games WHERE player = ?", "DELETE FROM erasures WHERE player = ?"}) {
        sql.run(erase, change.player_id);
    }
}

void store(Statements& sql, const write::RunningTimeReached& change) {
    sql.run("UPDATE running_time SET ms = ?", change.time);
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
        "ending, checksum) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, checksum_of(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10))",
        game.id, game.ended_at, game.is_public(), ids[0], ids[1], game.black_seat, event_version,
        format_event(Opened{game.settings}), format_moves(game.moves), format_event(game.ended));
    const std::int64_t number = sql.database().getLastInsertRowid();
    for (const auto& id : ids) {
        if (id)
            sql.run("INSERT INTO player_games (player, game, listed) VALUES (?, ?, ?)", id, number,
                    game.is_public());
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

void store(Statements& sql, const write::CloseRoom& change) {
    sql.run("UPDATE rooms SET active_ms = NULL, unused_since_ms = ? WHERE id = ?", change.unused_since,
            change.room);
}

void store(Statements& sql, const write::ForgetRoom& change) {
    for (const char* erase : {"DELETE FROM rooms WHERE id = ?", "DELETE FROM events WHERE room = ?",
                              "DELETE FROM mentions WHERE room = ?"}) {
        sql.run(erase, change.room);
    }
}

void store(Statements& sql, const write::Deadline& change) {
    if (const auto& deadline = change.deadline) {
        sql.run("REPLACE INTO deadlines (room, due_ms, turn_began_ms) VALUES (?, ?, ?)", change.room,
                deadline->due, deadline->turn_began);
    } else {
        sql.run("DELETE FROM deadlines WHERE room = ?", change.room);
    }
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
    sql.run(
        "INSERT INTO events (room, sequence, at_ms, version, body, checksum) "
        "VALUES (?, ?, ?, ?, ?, checksum_of(?1, ?2, ?3, ?4, ?5))",
        change.room, change.logged.sequence, change.logged.at, event_version,
        format_event(change.logged.event));
    if (const proto::PlayerInfo* named = player_named_in(change.logged.event)) {
        sql.run("INSERT OR IGNORE INTO mentions (player, room) VALUES (?, ?)", named->id, change.room);
    }
}

void store(Statements& sql, const write::DropChatLine& change) {
    sql.run("DELETE FROM events WHERE room = ? AND sequence = ?", change.room, change.sequence);
}

class SqliteStore final : public Store {
public:
    explicit SqliteStore(const std::filesystem::path& file)
        : sql_(open_for_writing(file)), archive_(open_sqlite_archive(file)) {
        keep_log_on_close(sql_.database(), false);
        // A crash may have come between an erasure and the emptying of the log.
        log_holds_erased_rows_ = !empty_the_log(sql_.database());
    }

    /// A database that is marked as having no log is never mixed with one, should a copy of it be put back
    /// over a crashed folder. The mark is not made while another program has the file open.
    ~SqliteStore() override {
        archive_.reset();
        sql_.database().tryExec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
    }

    Archive& archive() override { return *archive_; }

    void commit(const Batch& batch) override {
        bool may_be_in_the_log = false;
        try {
            sql_.run("BEGIN IMMEDIATE");
            for (const Write& change : batch) std::visit([&](const auto& one) { store(sql_, one); }, change);
            may_be_in_the_log = true;
            sql_.run("COMMIT");
        } catch (const StoreFailure& failure) {
            sql_.database().tryExec("ROLLBACK");
            if (may_be_in_the_log) cut_from_the_log(failure);
            // If it was the log that could not grow, this lets the next commit start it over.
            sql_.database().tryExec("PRAGMA wal_checkpoint(PASSIVE)");
            throw;
        }
        clear_erased_rows(batch);
    }

    void stop_waiting() override { may_wait_ = false; }

private:
    void cut_from_the_log(const StoreFailure& failure) {
        for (bool is_first_try = true; !cut_uncommitted_frames(sql_.database()); is_first_try = false) {
            if (!may_wait_) throw CommitInDoubt(failure.what());
            if (is_first_try)
                spdlog::error("{}; games stand still until the disk works again", failure.what());
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    void clear_erased_rows(const Batch& batch) {
        const auto ends_an_erasure = [](const Write& change) {
            return std::holds_alternative<write::EndErasure>(change);
        };
        const auto now = std::chrono::steady_clock::now();
        if (std::ranges::none_of(batch, ends_an_erasure) && (!log_holds_erased_rows_ || now < next_try_))
            return;
        log_holds_erased_rows_ = !empty_the_log(sql_.database());
        // Pages in memory still have their unused space as it was, and would bring it back to the log.
        sql_.database().tryExec("PRAGMA shrink_memory");
        next_try_ = now + std::chrono::seconds(1);
    }

    Statements sql_;
    std::unique_ptr<Archive> archive_;
    std::atomic<bool> may_wait_ = true;
    bool log_holds_erased_rows_ = false;
    std::chrono::steady_clock::time_point next_try_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& file) try {
    return std::make_unique<SqliteStore>(file);
} catch (...) {
    report_failure(file);
}

}  // namespace gomoku::server
