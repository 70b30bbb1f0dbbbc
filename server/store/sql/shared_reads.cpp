#include "server/store/sql/shared_reads.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/store/event_format.hpp"
#include "server/store/game_format.hpp"
#include "server/store/sql/row_checksum.hpp"

namespace gomoku::server {
namespace {

StoredGame game_in(Row& row) {
    StoredGame game;
    game.number = row.number();
    game.id = row.text();
    game.ended_at = row.date();
    const std::int64_t listed = row.number();
    const std::array ids{row.text_or_null(), row.text_or_null()};
    game.black_seat = row.number_or_null();
    const int version = row.small_number();
    const std::array texts{row.text(), row.text(), row.text()};
    if (row.checksum() != checksum_of(game.id, game.ended_at, listed, ids[0], ids[1], game.black_seat,
                                      version, texts[0], texts[1], texts[2]))
        throw DamagedData("it fails its checksum");
    for (const int seat : {0, 1}) {
        if (ids[seat]) game.players[seat] = proto::PlayerInfo{*ids[seat]};
    }
    parse_game(version, texts[0], texts[1], texts[2], game);
    return game;
}

}  // namespace

EventRow::EventRow(Row& row)
    : room(row.number()),
      sequence(row.number()),
      at(row.date()),
      version(row.number()),
      body(row.text()),
      checksum(row.checksum()) {}

LoggedEvent EventRow::logged() const {
    if (checksum != checksum_of(room, sequence, at, version, body))
        throw DamagedData(fmt::format("an event of room {} fails its checksum", room));
    return {sequence, at, parse_event(static_cast<int>(version), body)};
}

std::vector<LoggedEvent> read_events(Sql& sql, RoomId room) {
    return sql.all([](Row& row) { return EventRow(row).logged(); },
                   "SELECT " EVENT_COLUMNS " FROM events WHERE room = ? ORDER BY sequence", room);
}

std::optional<StoredGame> read_bare_game(Sql& sql, std::int64_t number) {
    return sql.one(game_in,
                   "SELECT number, id, ended_ms, listed, player0, player1, black_seat, version, settings, "
                   "moves, ending, checksum FROM games WHERE number = ?",
                   number);
}

std::optional<StoredGame> read_game_unless_damaged(Sql& sql, std::int64_t number) {
    std::optional<StoredGame> game;
    try {
        game = read_bare_game(sql, number);
    } catch (const DamagedData& damage) {
        spdlog::error("game number {} is left out of a list: {}", number, damage.what());
    }
    if (!game) return std::nullopt;
    game->annulled =
        game->ended.rating_changes && sql.any("SELECT 1 FROM annulled_games WHERE game = ?", number);
    for (auto& player : game->players) {
        if (player) player = read_player_info(sql, player->id);
    }
    return game;
}

std::optional<proto::PlayerInfo> read_player_info(Sql& sql, const std::string& player_id) {
    return sql.one(&Row::player_info, "SELECT " PLAYER_INFO_COLUMNS " FROM players WHERE id = ?", player_id);
}

std::optional<StoredDeadline> read_deadline(Sql& sql, RoomId room) {
    const auto read = [](Row& row) {
        return StoredDeadline{row.running_time(), row.running_time(), row.flag()};
    };
    return sql.one(read,
                   "SELECT due_ms, turn_began_ms, 0 FROM deadlines WHERE room = ?1 "
                   "UNION ALL SELECT due_ms, turn_began_ms, 1 FROM slow_deadlines WHERE room = ?1",
                   room);
}

}  // namespace gomoku::server
