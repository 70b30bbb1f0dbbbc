#include "server/store/postgres/check.hpp"

#include "server/store/postgres/schema.hpp"
#include "server/store/replay.hpp"
#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {
namespace {

/// `page_after` selects the numbers and names of some rows, in order.
void check_each(Sql& sql, const char* kind, const char* page_after,
                const std::function<void(std::int64_t)>& replay, Damage& damage) {
    const auto read = [](Row& row) { return DamagedRow{row.number(), row.text()}; };
    for (auto page = sql.all(read, page_after, 0); !page.empty();
         page = sql.all(read, page_after, page.back().number)) {
        for (const DamagedRow& row : page) {
            try {
                replay(row.number);
            } catch (const DamagedData& why) {
                damage.add(kind, {row.number, row.name, why.what()});
            }
        }
    }
}

}  // namespace

Damage check_database(const DatabaseUrl& url) {
    PostgresConnection sql(url);
    if (vet_database(sql) == 0) throw StoreFailure(url.place() + " has no server's tables");
    Damage damage;
    check_each(
        sql, "room", "SELECT id, code FROM rooms WHERE id > ? ORDER BY id LIMIT 1000",
        [&](RoomId id) { replay_room(id, read_events(sql, id)); }, damage);
    check_each(
        sql, "game", "SELECT number, id FROM games WHERE number > ? ORDER BY number LIMIT 1000",
        [&](std::int64_t number) {
            for (const StoredGame& game : read_bare_games(sql, {&number, 1})) replay_game(game);
        },
        damage);
    return damage;
}

}  // namespace gomoku::server
