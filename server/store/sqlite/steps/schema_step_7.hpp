#pragma once

namespace gomoku::server {

/// Sanctions with terms, moderators, recovery codes, reports, the host's log and annulled games.
inline constexpr const char* schema_step_7 = R"sql(
-- The lengths count unless the sanction is for good. Until now only a kick had one.
ALTER TABLE players ADD COLUMN ban_length_ms INTEGER NOT NULL DEFAULT 300000;
ALTER TABLE players ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN muted_until_ms INTEGER NOT NULL DEFAULT 9223372036854775807;
ALTER TABLE players ADD COLUMN mute_length_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN mute_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN moderator INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN recovery_sha256 TEXT;
ALTER TABLE players ADD COLUMN password_kind INTEGER NOT NULL DEFAULT 0;
CREATE INDEX staff ON players (moderator, created_ms) WHERE moderator OR host_key_hash IS NOT NULL;

-- The open ones. The setting 'last_report' keeps a closed one's number from being given again.
CREATE TABLE reports (
    number INTEGER PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    player TEXT NOT NULL,
    room TEXT,  -- a code; null for the lobby
    line TEXT,
    reason TEXT NOT NULL
) STRICT;

CREATE TABLE report_lines (
    number INTEGER PRIMARY KEY,
    report INTEGER NOT NULL,
    line TEXT NOT NULL,
    scope TEXT NOT NULL,
    player TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX report_lines_by_report ON report_lines (report);
CREATE INDEX report_lines_by_player ON report_lines (player);

-- The host's log.
CREATE TABLE acts (
    number INTEGER PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    actor TEXT NOT NULL,
    act TEXT NOT NULL,
    player TEXT,
    length_ms INTEGER,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX acts_by_actor ON acts (actor);
CREATE INDEX acts_by_player ON acts (player);

CREATE TABLE annulled_games (game INTEGER PRIMARY KEY) STRICT;

-- Removals of lines and annulments that have yet to reach the rooms or games below a number.
CREATE TABLE cleanups (
    kind INTEGER NOT NULL,
    player TEXT NOT NULL,
    below INTEGER NOT NULL,
    PRIMARY KEY (kind, player)
) STRICT, WITHOUT ROWID;
)sql";

}  // namespace gomoku::server
