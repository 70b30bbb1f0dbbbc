#include "server/store/sql/room_writes.hpp"

#include "server/store/event_format.hpp"
#include "server/store/game_format.hpp"
#include "server/store/sql/event_erasure.hpp"
#include "server/store/sql/row_checksum.hpp"
#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {

void store(Sql& sql, const write::RunningTimeReached& change) {
    sql.run("UPDATE running_time SET ms = ?", change.time);
}

void store(Sql& sql, const write::NewRoom& change) {
    sql.run("INSERT INTO rooms (id, code, creator, creator_key) VALUES (?, ?, ?, ?)", change.room,
            change.code, change.creator_id, change.key);
}

void store(Sql& sql, const write::Activity& change) {
    sql.run("UPDATE rooms SET active_ms = ? WHERE id = ?", change.at, change.room);
}

void store(Sql& sql, const write::CloseRoom& change) {
    sql.run("UPDATE rooms SET active_ms = NULL, unused_since_ms = ? WHERE id = ?", change.unused_since,
            change.room);
}

void store(Sql& sql, const write::ForgetRoom& change) {
    for (const char* erase : {"DELETE FROM rooms WHERE id = ?", "DELETE FROM events WHERE room = ?",
                              "DELETE FROM mentions WHERE room = ?"}) {
        sql.run(erase, change.room);
    }
}

void store(Sql& sql, const write::Deadline& change) {
    if (const auto& deadline = change.deadline) {
        sql.run(deadline->slow ? "REPLACE INTO slow_deadlines (room, due_ms, turn_began_ms) VALUES (?, ?, ?)"
                               : "REPLACE INTO deadlines (room, due_ms, turn_began_ms) VALUES (?, ?, ?)",
                change.room, deadline->due, deadline->turn_began);
    } else {
        sql.run("DELETE FROM deadlines WHERE room = ?", change.room);
        sql.run("DELETE FROM slow_deadlines WHERE room = ?", change.room);
    }
}

void store(Sql& sql, const write::Seat& change) {
    if (change.player_id) {
        sql.run("INSERT INTO seats (room, seat, player) VALUES (?, ?, ?)", change.room, change.seat,
                change.player_id);
    } else {
        sql.run("DELETE FROM seats WHERE room = ? AND seat = ?", change.room, change.seat);
    }
}

void store(Sql& sql, const write::Listing& change) {
    sql.run("UPDATE seats SET unfinished = ?, in_welcome = ? WHERE room = ?", change.unfinished,
            change.in_welcome, change.room);
}

void store(Sql& sql, const write::StudyOpened& change) {
    sql.run("UPDATE seats SET study_ms = ? WHERE room = ?", change.at, change.room);
}

void store(Sql& sql, const write::Event& change) {
    const LoggedEvent& logged = change.logged;
    const std::string body = format_event(logged.event);
    sql.run("INSERT INTO events (" EVENT_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?)", change.room, logged.sequence,
            logged.at, event_version, body,
            checksum_of(change.room, logged.sequence, logged.at, event_version, body));
    if (const proto::PlayerInfo* named = player_named_in(logged.event)) {
        sql.run("INSERT INTO mentions (player, room) VALUES (?, ?) ON CONFLICT DO NOTHING", named->id,
                change.room);
    }
}

void store(Sql& sql, const write::DropChatLine& change) {
    sql.run("DELETE FROM events WHERE room = ? AND sequence = ?", change.room, change.sequence);
}

void store(Sql& sql, const write::EraseFromRoom& change) {
    erase_traces_of(sql, change.room, change.player_id);
    sql.run("UPDATE rooms SET creator_key = NULL WHERE id = ? AND creator = ?", change.room,
            change.player_id);
    sql.run("DELETE FROM mentions WHERE room = ? AND player = ?", change.room, change.player_id);
}

void store(Sql& sql, const write::Game& change) {
    const StoredGame& game = *change.game;
    std::array<std::optional<std::string>, 2> ids;
    for (const int seat : {0, 1}) {
        if (game.players[seat]) ids[seat] = game.players[seat]->id;
    }
    const auto insert = [&](const auto&... values) {
        sql.run(
            "INSERT INTO games (number, id, ended_ms, listed, player0, player1, black_seat, version, "
            "settings, moves, ending, checksum) "
            "VALUES (" NEXT_NUMBER_IN("games") ", ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values..., checksum_of(values...));
    };
    insert(game.id, game.ended_at, game.is_public(), ids[0], ids[1], game.black_seat, event_version,
           format_event(
               Opened{game.settings, game.tournament, game.room, game.choices, game.ratings, game.times}),
           format_moves(game.moves), format_event(game.ended));
    for (const auto& id : ids) {
        if (!id) continue;
        sql.run("INSERT INTO player_games (player, game, listed) VALUES (?, " LAST_NUMBER_IN("games") ", ?)",
                id, game.is_public());
    }
    if (!ids[0] || !ids[1] || game.ended.outcome == proto::Outcome::Void ||
        game.ended.reason == proto::Reason::Organiser)
        return;
    const std::optional<int>& winner = game.ended.winner_seat;
    for (const int seat : {0, 1}) {
        sql.run(
            "INSERT INTO scores (player, opponent, wins, draws, losses) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (player, opponent) DO UPDATE "
            "SET wins = scores.wins + ?3, draws = scores.draws + ?4, losses = scores.losses + ?5",
            ids[seat], ids[other_seat(seat)], int{winner == seat}, int{!winner},
            int{winner == other_seat(seat)});
    }
}

}  // namespace gomoku::server
