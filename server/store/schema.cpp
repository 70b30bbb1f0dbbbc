#include "server/store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <array>

namespace gomoku::server {
namespace {

constexpr std::array<const char*, 1> schema_steps{R"sql(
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
