#include "server/store/sql/shared_reads.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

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

std::vector<StoredGame> bare_games_unless_damaged(Sql& sql, std::span<const std::int64_t> numbers) try {
    return read_bare_games(sql, numbers);
} catch (const DamagedData& damage) {
    if (numbers.size() == 1) {
        spdlog::error("game number {} is left out of a list: {}", numbers.front(), damage.what());
        return {};
    }
    std::vector<StoredGame> sound;
    for (const std::int64_t& number : numbers)
        std::ranges::move(bare_games_unless_damaged(sql, {&number, 1}), std::back_inserter(sound));
    return sound;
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

std::vector<StoredGame> read_bare_games(Sql& sql, std::span<const std::int64_t> numbers) {
    return sql.all_for_each(
        game_in,
        "SELECT number, id, ended_ms, listed, player0, player1, black_seat, version, settings, "
        "moves, ending, checksum FROM games WHERE number = ?",
        numbers);
}

std::vector<StoredGame> read_games_unless_damaged(Sql& sql, std::span<const std::int64_t> numbers) {
    std::vector<StoredGame> games = bare_games_unless_damaged(sql, numbers);
    std::vector<std::int64_t> rated;
    std::set<std::string> player_ids;
    for (const StoredGame& game : games) {
        if (game.ended.rating_changes) rated.push_back(game.number);
        for (const auto& player : game.players) {
            if (player) player_ids.insert(player->id);
        }
    }
    const auto annulled =
        sql.all_for_each(&Row::number, "SELECT game FROM annulled_games WHERE game = ?", rated);
    const KnownPlayers known(sql, player_ids);
    for (StoredGame& game : games) {
        game.annulled = std::ranges::count(annulled, game.number) > 0;
        for (auto& player : game.players) {
            if (player) player = known.with_id(player->id);
        }
    }
    return games;
}

std::optional<StoredGame> read_game_unless_damaged(Sql& sql, std::int64_t number) {
    std::vector<StoredGame> found = read_games_unless_damaged(sql, {&number, 1});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

KnownPlayers::KnownPlayers(Sql& sql, const std::set<std::string>& ids)
    : players_(sql.all_for_each(&Row::player_info, "SELECT " PLAYER_INFO_COLUMNS " FROM players WHERE id = ?",
                                ids)) {}

std::optional<proto::PlayerInfo> KnownPlayers::with_id(const std::string& id) const {
    const auto found = std::ranges::lower_bound(players_, id, {}, &proto::PlayerInfo::id);
    return found != players_.end() && found->id == id ? std::optional(*found) : std::nullopt;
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
