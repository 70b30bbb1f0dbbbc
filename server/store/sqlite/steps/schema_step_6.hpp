#pragma once

namespace gomoku::server {

/// Slow games, following, scores between players, settled ratings and tournaments.
inline constexpr const char* schema_step_6 = R"sql(
    -- A seat is unfinished while its game has yet to begin or to end.
    ALTER TABLE seats ADD COLUMN unfinished INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE seats ADD COLUMN in_welcome INTEGER NOT NULL DEFAULT 1;
    UPDATE seats SET unfinished = 'ended' IS NOT (
        SELECT body ->> 'is' FROM events WHERE room = seats.room
        AND iif(json_valid(body), body ->> 'is', NULL) IN ('started', 'ended')
        ORDER BY sequence DESC LIMIT 1);
    CREATE INDEX unfinished_seats ON seats (player, in_welcome, room) WHERE unfinished;
    CREATE INDEX welcome_seats ON seats (player, room) WHERE in_welcome;

    -- Apart from deadlines, all of which a start reads.
    CREATE TABLE slow_deadlines (
        room INTEGER PRIMARY KEY,
        due_ms INTEGER NOT NULL,
        turn_began_ms INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX slow_deadlines_by_time ON slow_deadlines (due_ms);

    -- Seeks and challenges for slow games.
    CREATE TABLE invitations (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        maker TEXT NOT NULL,
        challenged TEXT,  -- null for a seek
        pool TEXT,  -- null for a challenge
        made_ms INTEGER NOT NULL,  -- in running time
        version INTEGER NOT NULL,  -- of settings, which is an event
        settings TEXT NOT NULL
    ) STRICT;
    CREATE INDEX invitations_by_maker ON invitations (maker);
    CREATE INDEX invitations_by_age ON invitations (made_ms);
    CREATE INDEX slow_challenges ON invitations (challenged) WHERE challenged IS NOT NULL;
    CREATE INDEX slow_seeks ON invitations (number) WHERE pool IS NOT NULL;
    CREATE INDEX slow_seeks_by_pool ON invitations (pool) WHERE pool IS NOT NULL;

    CREATE TABLE follows (
        player TEXT NOT NULL,
        other TEXT NOT NULL,
        PRIMARY KEY (player, other)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX follows_by_other ON follows (other);

    -- Each of two opponents has a row.
    CREATE TABLE scores (
        player TEXT NOT NULL,
        opponent TEXT NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        PRIMARY KEY (player, opponent)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO scores
        SELECT player, opponent, total(winner = seat), total(winner IS NULL), total(winner <> seat) FROM (
            SELECT player, iif(player = player0, player1, player0) AS opponent, player = player1 AS seat,
                ending ->> 'seat' AS winner
            FROM player_games CROSS JOIN games ON number = game
            WHERE player0 IS NOT NULL AND player1 IS NOT NULL
            AND iif(json_valid(ending), ending ->> 'outcome', NULL) IN ('win', 'draw') AND checksum IS
                checksum_of(id, ended_ms, games.listed, player0, player1, black_seat, version, settings,
                            moves, ending))
        GROUP BY player, opponent;

    ALTER TABLE ratings ADD COLUMN short_games TEXT NOT NULL DEFAULT '';
    -- When whole quarters of absence will have taken the deviation over 110. It may be null once past.
    ALTER TABLE ratings ADD COLUMN settled_until_ms INTEGER;
    UPDATE ratings SET settled_until_ms = rated_ms + 13 * 604800000 * (1 + CAST(min(100000,
        (110.5 * 110.5 - deviation * deviation) / (173.7178 * volatility * 173.7178 * volatility))
        AS INTEGER) / 13)
        WHERE deviation < 110.5;
    CREATE INDEX settled_leaderboard ON ratings (rules, rating, settled_until_ms)
        WHERE settled_until_ms IS NOT NULL;
    CREATE INDEX ratings_by_staleness ON ratings (settled_until_ms) WHERE settled_until_ms IS NOT NULL;

    CREATE TABLE tournaments (
        code TEXT PRIMARY KEY,
        organiser TEXT NOT NULL,
        key_sha256 TEXT,
        created_ms INTEGER NOT NULL,
        name TEXT NOT NULL,
        format TEXT NOT NULL,
        version INTEGER NOT NULL,  -- of settings, which is an event
        settings TEXT NOT NULL,
        listed INTEGER NOT NULL,
        rounds INTEGER,
        twice INTEGER NOT NULL,
        duration_ms INTEGER,
        pause_ms INTEGER,
        starts_ms INTEGER,  -- a date
        state TEXT NOT NULL,
        round INTEGER NOT NULL,
        on_hold INTEGER NOT NULL,
        due_ms INTEGER,  -- in running time
        ending TEXT,
        entrants INTEGER NOT NULL,  -- this and the next three are set when it finishes
        winner INTEGER,
        winning_score REAL NOT NULL,
        finish_number INTEGER
    ) STRICT;
    CREATE INDEX unfinished_tournaments ON tournaments (code) WHERE finish_number IS NULL;
    CREATE INDEX finished_tournaments ON tournaments (finish_number) WHERE finish_number IS NOT NULL;
    CREATE INDEX listed_tournaments ON tournaments (finish_number) WHERE listed AND winner IS NOT NULL;
    CREATE INDEX tournaments_by_organiser ON tournaments (organiser, key_sha256);

    CREATE TABLE entrants (
        tournament TEXT NOT NULL,
        number INTEGER NOT NULL,
        player TEXT,  -- null for the AI
        bot TEXT,
        rating INTEGER,  -- this and the next two are as they entered, and null for a guest
        deviation INTEGER,
        games INTEGER,
        status TEXT NOT NULL,
        PRIMARY KEY (tournament, number)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX entrants_by_player ON entrants (player, tournament);

    CREATE TABLE pairings (
        tournament TEXT NOT NULL,
        id INTEGER NOT NULL,
        round INTEGER NOT NULL,
        first INTEGER NOT NULL,  -- an entrant's number
        second INTEGER,  -- null for a bye
        result TEXT,
        corrected INTEGER NOT NULL,
        room TEXT,
        game TEXT,
        PRIMARY KEY (tournament, id)
    ) STRICT, WITHOUT ROWID;
)sql";

}  // namespace gomoku::server
