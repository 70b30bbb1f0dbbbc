#include "server/store/sqlite/damaged_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "server/store/event_format.hpp"
#include "server/store/game_format.hpp"
#include "server/store/replay.hpp"
#include "server/store/sqlite/files/row_checksum.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {
namespace {

/// Of all that a game's row and its room both hold.
std::size_t digest_of(const StoredGame& game) {
    const auto id_in = [&](int seat) { return game.players[seat] ? game.players[seat]->id : ""; };
    return std::hash<std::string>{}(fmt::format(
        "{} {} {} {} {} {}", format_event(Opened{game.settings, game.tournament}), id_in(0), id_in(1),
        game.black_seat.value_or(-1), format_moves(game.moves), format_event(game.ended)));
}

class RowChecker {
public:
    RowChecker(Statements& sql, Checksums checksums)
        : sql_(sql), has_checksums_(checksums == Checksums::Present) {}

    DamagedRows run() && {
        // Rows are asked for one by one, so that a damaged page hides no others.
        const std::int64_t rooms =
            std::max(highest("SELECT max(id) FROM rooms"), highest("SELECT max(room) FROM events"));
        for (std::int64_t id = 1; id <= rooms; ++id) check(id, &RowChecker::check_room, found_.rooms);
        if (!sql_.database().tableExists("games")) return std::move(found_);
        const std::int64_t games =
            std::max(highest("SELECT max(number) FROM games"), highest("SELECT max(game) FROM player_games"));
        for (std::int64_t number = 1; number <= games; ++number)
            check(number, &RowChecker::check_game, found_.games);
        return std::move(found_);
    }

private:
    struct GameInRoom {
        std::size_t digest = 0;
        RoomId room = 0;
    };

    std::int64_t highest(const char* query) try {
        std::int64_t number = 0;
        sql_.each_row(query, [&](const SQLite::Statement& row) { number = row.getColumn(0).getInt64(); });
        if (has_checksums_) return number;
        // The number may be damaged itself, but no file holds more rows than this.
        return std::min(number, 256 * sql_.database().execAndGet("PRAGMA page_count").getInt64());
    } catch (const DamagedData&) {
        return 0;
    }

    void check(std::int64_t number, void (RowChecker::*test)(DamagedRow&), std::vector<DamagedRow>& damaged) {
        DamagedRow row{number, "?"};
        try {
            (this->*test)(row);
        } catch (const DamagedData& damage) {
            damaged.push_back({number, printable(row.name), printable(damage.what())});
        }
    }

    std::string code_of(RoomId id) {
        std::string code;
        sql_.each_row(
            "SELECT code FROM rooms WHERE id = ?",
            [&](const SQLite::Statement& row) { code = row.getColumn(0).getString(); }, id);
        return code;
    }

    void check_room(DamagedRow& room) {
        room.name = code_of(room.number);
        std::vector<LoggedEvent> events;
        const auto read = [&](const SQLite::Statement& row) {
            const Sequence sequence = row.getColumn(0).getInt64();
            if (row.getColumn(1).getInt() == 0)
                throw DamagedData(fmt::format("event {} fails its checksum", sequence));
            events.push_back(
                {sequence, {}, parse_event(row.getColumn(2).getInt(), row.getColumn(3).getString())});
        };
        // Going by rowid tests the row's own room and sequence, where SQLite would take them from the index.
        sql_.each_row(has_checksums_
                          ? "SELECT sequence, checksum IS " EVENT_CHECKSUM
                            ", version, body FROM events "
                            "WHERE rowid IN (SELECT rowid FROM events WHERE room = ?) ORDER BY sequence"
                          : "SELECT sequence, 1, version, body FROM events WHERE room = ? ORDER BY sequence",
                      read, room.number);
        for (const StoredGame& game : replay_room(room.number, events)) {
            if (!has_checksums_) games_in_rooms_[game.id] = {digest_of(game), room.number};
        }
    }

    void check_game(DamagedRow& checked) {
        const auto read = [&](const SQLite::Statement& row) {
            StoredGame game{.id = checked.name = row.getColumn("id").getString()};
            if (row.getColumn(0).getInt() == 0) throw DamagedData("it fails its checksum");
            for (const int seat : {0, 1}) {
                const SQLite::Column player = row.getColumn(seat == 0 ? "player0" : "player1");
                if (!player.isNull()) game.players[seat] = proto::PlayerInfo{player.getString()};
            }
            if (!row.isColumnNull("black_seat")) game.black_seat = row.getColumn("black_seat").getInt();
            parse_game(row.getColumn("version").getInt(), row.getColumn("settings").getString(),
                       row.getColumn("moves").getString(), row.getColumn("ending").getString(), game);
            replay_game(game);
            compare_with_its_room(game);
        };
        sql_.each_row(has_checksums_ ? "SELECT checksum IS " GAME_CHECKSUM ", * FROM games WHERE number = ?"
                                     : "SELECT 1, * FROM games WHERE number = ?",
                      read, checked.number);
    }

    void compare_with_its_room(const StoredGame& game) {
        const auto found = games_in_rooms_.find(game.id);
        if (found == games_in_rooms_.end() || found->second.digest == digest_of(game)) return;
        const RoomId room = found->second.room;
        found_.rooms.push_back(
            {room, printable(code_of(room)), "it disagrees with game " + printable(game.id)});
        throw DamagedData("it disagrees with its room");
    }

    Statements& sql_;
    bool has_checksums_;
    std::unordered_map<std::string, GameInRoom> games_in_rooms_;
    DamagedRows found_;
};

}  // namespace

DamagedRows find_damaged_rows(Statements& sql, Checksums checksums) {
    return RowChecker(sql, checksums).run();
}

}  // namespace gomoku::server
