#include "server/store/sqlite/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <sqlite3.h>
#include <nlohmann/json.hpp>

#include <array>

#include "server/core/people/look_alikes.hpp"
#include "server/store/sqlite/steps/schema_step_6.hpp"
#include "server/store/sqlite/steps/schema_step_7.hpp"
#include "server/store/sqlite/steps/schema_step_8.hpp"

namespace gomoku::server {
namespace {

constexpr std::array<const char*, 8> schema_steps{R"sql(
    CREATE TABLE players (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created_ms INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE tokens (
        sha256 TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        created_ms INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        creator TEXT NOT NULL,
        creator_key TEXT,
        active_ms INTEGER  -- null once nobody has a seat
    ) STRICT;
    CREATE UNIQUE INDEX rooms_by_key ON rooms (creator, creator_key) WHERE creator_key IS NOT NULL;
    CREATE INDEX rooms_by_activity ON rooms (active_ms) WHERE active_ms IS NOT NULL;

    CREATE TABLE seats (
        room INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        PRIMARY KEY (room, seat)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player, room);

    -- Rows are appended, and only the small index is in room order: a commit then writes few pages.
    CREATE TABLE events (
        room INTEGER NOT NULL,
        sequence INTEGER NOT NULL,
        at_ms INTEGER NOT NULL,
        version INTEGER NOT NULL,
        body TEXT NOT NULL,
        UNIQUE (room, sequence)
    ) STRICT;
)sql",
                                                  R"sql(
    ALTER TABLE players ADD COLUMN engine INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN password_hash TEXT;  -- this and folded_name are null for a guest
    ALTER TABLE players ADD COLUMN folded_name TEXT;
    ALTER TABLE players ADD COLUMN host_key_hash TEXT;
    ALTER TABLE players ADD COLUMN admitted_by TEXT;
    ALTER TABLE players ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN banned_until_ms INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN banned_address TEXT;
    CREATE UNIQUE INDEX accounts_by_name ON players (folded_name) WHERE folded_name IS NOT NULL;
    CREATE INDEX sanctioned_players ON players (name) WHERE muted OR banned_until_ms > 0;
    CREATE INDEX banned_addresses ON players (banned_address) WHERE banned_address IS NOT NULL;
    CREATE INDEX tokens_by_player ON tokens (player);

    CREATE TABLE ignored (
        player TEXT NOT NULL,
        other TEXT NOT NULL,
        blocked INTEGER NOT NULL,
        PRIMARY KEY (player, other)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

    CREATE TABLE lobby_chat (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL,
        at_ms INTEGER NOT NULL,
        announcement INTEGER NOT NULL,
        player TEXT NOT NULL,
        player_key TEXT,
        text TEXT NOT NULL
    ) STRICT;

    CREATE TABLE ratings (
        player TEXT NOT NULL,
        rules TEXT NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        games INTEGER NOT NULL,
        rated_ms INTEGER NOT NULL,
        PRIMARY KEY (player, rules)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX leaderboard ON ratings (rules, rating);

    CREATE TABLE rating_history (
        player TEXT NOT NULL,
        rules TEXT NOT NULL,
        games INTEGER NOT NULL,
        rating REAL NOT NULL,
        PRIMARY KEY (player, rules, games)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL,
        ended_ms INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        player0 TEXT,  -- null for the AI
        player1 TEXT,
        black_seat INTEGER,
        version INTEGER NOT NULL,  -- of settings and ending, which are events
        settings TEXT NOT NULL,
        moves TEXT NOT NULL,
        ending TEXT NOT NULL
    ) STRICT;
    CREATE INDEX listed_games ON games (number) WHERE listed;

    CREATE TABLE player_games (
        player TEXT NOT NULL,
        game INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        PRIMARY KEY (player, game)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX listed_player_games ON player_games (player, game) WHERE listed;
)sql",
                                                  R"sql(
    -- From here on active_ms, seen_ms, unused_since_ms and the deadlines are in running time, which goes on
    -- from the latest time that is stored.
    CREATE TABLE running_time (ms INTEGER NOT NULL) STRICT;
    INSERT INTO running_time SELECT coalesce(max(active_ms), 0) FROM rooms;

    CREATE TABLE deadlines (
        room INTEGER PRIMARY KEY,
        due_ms INTEGER NOT NULL,
        turn_began_ms INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX deadlines_by_time ON deadlines (due_ms);

    ALTER TABLE rooms ADD COLUMN unused_since_ms INTEGER;  -- null unless it closed with no stone played
    UPDATE rooms SET unused_since_ms = (SELECT ms FROM running_time) WHERE active_ms IS NULL AND NOT EXISTS (
        SELECT 1 FROM events WHERE room = rooms.id AND (NOT json_valid(body) OR body ->> 'is' NOT IN (
            'opened', 'seated', 'unseated', 'started', 'ended', 'offered', 'offer_closed', 'said')));
    CREATE INDEX unused_rooms ON rooms (unused_since_ms) WHERE unused_since_ms IS NOT NULL;

    -- The rooms whose events hold a player's name.
    CREATE TABLE mentions (
        player TEXT NOT NULL,
        room INTEGER NOT NULL,
        PRIMARY KEY (player, room)
    ) STRICT, WITHOUT ROWID;
    INSERT OR IGNORE INTO mentions SELECT body ->> 'player', room FROM events
        WHERE instr(body, '"player":') AND json_valid(body);
    CREATE INDEX mentions_by_room ON mentions (room);
    CREATE INDEX ignored_by_other ON ignored (other);

    -- Deleted accounts of which something is still stored.
    CREATE TABLE erasures (player TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
    INSERT INTO erasures SELECT id FROM players WHERE name = '(deleted)' AND password_hash IS NULL
        AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = players.id);

    ALTER TABLE players ADD COLUMN seen_ms INTEGER;  -- null but for a guest
    UPDATE players SET seen_ms = (SELECT ms FROM running_time)
        WHERE password_hash IS NULL AND id NOT IN (SELECT player FROM erasures);
    CREATE INDEX guests_by_visit ON players (seen_ms) WHERE seen_ms IS NOT NULL;

    -- Not unique, since accounts that looked alike before that was refused keep their names.
    CREATE TABLE name_keys (
        key TEXT NOT NULL,
        player TEXT NOT NULL,
        PRIMARY KEY (key, player)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO name_keys SELECT value, players.id FROM players, json_each(look_alike_keys(name))
        WHERE password_hash IS NOT NULL;
    CREATE INDEX name_keys_by_player ON name_keys (player);
)sql",
                                                  R"sql(
    -- From here on each page has a checksum too. A row whose checksum is null was found damaged.
    ALTER TABLE events ADD COLUMN checksum BLOB;
    UPDATE events SET checksum = checksum_of(room, sequence, at_ms, version, body);

    ALTER TABLE games ADD COLUMN checksum BLOB;
    UPDATE games SET checksum =
        checksum_of(id, ended_ms, listed, player0, player1, black_seat, version, settings, moves, ending);
)sql",
                                                  R"sql(
    CREATE INDEX games_by_id ON games (id);
)sql", schema_step_6, schema_step_7, schema_step_8};

/// look_alike_keys(name) in SQL, as a JSON array.
void look_alike_keys_in_sql(sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
    const auto* name = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
    const std::string keys = nlohmann::json(look_alike_keys(name)).dump();
    sqlite3_result_text(call, keys.c_str(), -1, SQLITE_TRANSIENT);
}

}  // namespace

std::span<const char* const> migrations() {
    return schema_steps;
}

void migrate(SQLite::Database& database, std::span<const char* const> steps) {
    const std::size_t version = database.execAndGet("PRAGMA user_version").getUInt();
    if (version >= steps.size()) return;
    database.createFunction("look_alike_keys", 1, true, nullptr, look_alike_keys_in_sql);
    SQLite::Transaction transaction(database);
    for (const char* step : steps.subspan(version)) database.exec(step);
    database.exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
    transaction.commit();
}

}  // namespace gomoku::server
