#include "server/store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <array>

namespace gomoku::server {
namespace {

constexpr std::array<const char*, 2> schema_steps{R"sql(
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
)sql"};

}  // namespace

std::span<const char* const> migrations() {
    return schema_steps;
}

void migrate(SQLite::Database& database, std::span<const char* const> steps) {
    const std::size_t version = database.execAndGet("PRAGMA user_version").getUInt();
    if (version >= steps.size()) return;
    SQLite::Transaction transaction(database);
    for (const char* step : steps.subspan(version)) database.exec(step);
    database.exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
    transaction.commit();
}

}  // namespace gomoku::server
