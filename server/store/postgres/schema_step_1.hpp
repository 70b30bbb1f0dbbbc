#pragma once

namespace gomoku::server {

/// The tables of SQLite's version 8, whose steps explain their columns, and two for the servers themselves.
/// An index names the key that SQLite's would hold by itself.
inline constexpr const char* postgres_step_1 = R"sql(DO $$ BEGIN
    -- It sorts by its bytes, as SQLite's text does, whatever the database's locale.
    CREATE DOMAIN words AS TEXT COLLATE "C";

    -- One row. The term counts the referees. Giving back its space would make commits wait.
    CREATE TABLE referee (version BIGINT NOT NULL, term BIGINT NOT NULL, commits BIGINT PRIMARY KEY)
        WITH (vacuum_truncate = false);
    INSERT INTO referee VALUES (0, 0, 0);
    CREATE TABLE server_keys (name words PRIMARY KEY, content words NOT NULL);

    CREATE TABLE settings (name words PRIMARY KEY, value words NOT NULL);
    CREATE TABLE running_time (ms BIGINT NOT NULL) WITH (vacuum_truncate = false);
    INSERT INTO running_time VALUES (0);

    CREATE TABLE players (
        id words PRIMARY KEY, name words NOT NULL, created_ms BIGINT NOT NULL, seen_ms BIGINT,
        engine BOOLEAN NOT NULL DEFAULT FALSE, moderator BOOLEAN NOT NULL DEFAULT FALSE,
        folded_name words, password_hash words, password_kind BIGINT NOT NULL DEFAULT 0, recovery_sha256 words,
        host_key_hash words, admitted_by words,
        banned_until_ms BIGINT NOT NULL DEFAULT 0, ban_length_ms BIGINT NOT NULL DEFAULT 300000,
        ban_reason words NOT NULL DEFAULT '', banned_address words,
        muted BOOLEAN NOT NULL DEFAULT FALSE, muted_until_ms BIGINT NOT NULL DEFAULT 9223372036854775807,
        mute_length_ms BIGINT NOT NULL DEFAULT 0, mute_reason words NOT NULL DEFAULT '');
    CREATE UNIQUE INDEX accounts_by_name ON players (folded_name) WHERE folded_name IS NOT NULL;
    CREATE INDEX sanctioned_players ON players (name) WHERE muted OR banned_until_ms > 0;
    CREATE INDEX banned_addresses ON players (banned_address) WHERE banned_address IS NOT NULL;
    CREATE INDEX guests_by_visit ON players (seen_ms) WHERE seen_ms IS NOT NULL;
    CREATE INDEX staff ON players (moderator, created_ms) WHERE moderator OR host_key_hash IS NOT NULL;

    CREATE TABLE tokens (sha256 words PRIMARY KEY, player words NOT NULL, created_ms BIGINT NOT NULL);
    CREATE INDEX tokens_by_player ON tokens (player, sha256);
    CREATE TABLE name_keys (key words, player words, PRIMARY KEY (key, player));
    CREATE INDEX name_keys_by_player ON name_keys (player, key);
    CREATE TABLE ignored (player words, other words, blocked BOOLEAN NOT NULL, PRIMARY KEY (player, other));
    CREATE INDEX ignored_by_other ON ignored (other);
    CREATE TABLE follows (player words, other words, PRIMARY KEY (player, other));
    CREATE INDEX follows_by_other ON follows (other, player);
    CREATE TABLE erasures (player words PRIMARY KEY);
    CREATE TABLE lobby_chat (
        number BIGINT PRIMARY KEY, id words NOT NULL, at_ms BIGINT NOT NULL, announcement BOOLEAN NOT NULL,
        player words NOT NULL, player_key words, text words NOT NULL);

    CREATE TABLE rooms (
        id BIGINT PRIMARY KEY, code words NOT NULL UNIQUE, creator words NOT NULL, creator_key words,
        active_ms BIGINT, unused_since_ms BIGINT);
    CREATE UNIQUE INDEX rooms_by_key ON rooms (creator, creator_key) WHERE creator_key IS NOT NULL;
    CREATE INDEX rooms_by_activity ON rooms (active_ms) WHERE active_ms IS NOT NULL;
    CREATE INDEX unused_rooms ON rooms (unused_since_ms) WHERE unused_since_ms IS NOT NULL;

    CREATE TABLE seats (
        room BIGINT, seat BIGINT, player words NOT NULL, unfinished BOOLEAN NOT NULL DEFAULT TRUE,
        in_welcome BOOLEAN NOT NULL DEFAULT TRUE, study_ms BIGINT, PRIMARY KEY (room, seat));
    CREATE INDEX seats_by_player ON seats (player, room);
    CREATE INDEX unfinished_seats ON seats (player, in_welcome, room) WHERE unfinished;
    CREATE INDEX welcome_seats ON seats (player, room) WHERE in_welcome;
    CREATE INDEX study_seats ON seats (player, study_ms) WHERE study_ms IS NOT NULL;

    CREATE TABLE events (
        room BIGINT, sequence BIGINT, at_ms BIGINT NOT NULL, version BIGINT NOT NULL, checksum BIGINT,
        body words NOT NULL, PRIMARY KEY (room, sequence));
    CREATE TABLE mentions (player words, room BIGINT, PRIMARY KEY (player, room));
    CREATE INDEX mentions_by_room ON mentions (room);

    CREATE TABLE deadlines (room BIGINT PRIMARY KEY, due_ms BIGINT NOT NULL, turn_began_ms BIGINT NOT NULL)
        WITH (vacuum_truncate = false);
    CREATE INDEX deadlines_by_time ON deadlines (due_ms);
    CREATE TABLE slow_deadlines (room BIGINT PRIMARY KEY, due_ms BIGINT NOT NULL, turn_began_ms BIGINT NOT NULL);
    CREATE INDEX slow_deadlines_by_time ON slow_deadlines (due_ms);

    CREATE TABLE invitations (
        number BIGINT PRIMARY KEY, id words NOT NULL UNIQUE, maker words NOT NULL, challenged words, pool words,
        made_ms BIGINT NOT NULL, version BIGINT NOT NULL, settings words NOT NULL);
    CREATE INDEX invitations_by_maker ON invitations (maker);
    CREATE INDEX invitations_by_age ON invitations (made_ms);
    CREATE INDEX slow_challenges ON invitations (challenged) WHERE challenged IS NOT NULL;
    CREATE INDEX slow_seeks ON invitations (number) WHERE pool IS NOT NULL;
    CREATE INDEX slow_seeks_by_pool ON invitations (pool, number) WHERE pool IS NOT NULL;

    CREATE TABLE games (
        number BIGINT PRIMARY KEY, id words NOT NULL, ended_ms BIGINT NOT NULL, listed BOOLEAN NOT NULL,
        player0 words, player1 words, black_seat BIGINT, version BIGINT NOT NULL, checksum BIGINT,
        settings words NOT NULL, moves words NOT NULL, ending words NOT NULL);
    CREATE INDEX listed_games ON games (number) WHERE listed;
    CREATE INDEX games_by_id ON games (id);
    CREATE TABLE player_games (player words, game BIGINT, listed BOOLEAN NOT NULL, PRIMARY KEY (player, game));
    CREATE INDEX listed_player_games ON player_games (player, game) WHERE listed;
    CREATE TABLE annulled_games (game BIGINT PRIMARY KEY);
    CREATE TABLE scores (
        player words, opponent words, wins BIGINT NOT NULL, draws BIGINT NOT NULL, losses BIGINT NOT NULL,
        PRIMARY KEY (player, opponent));

    CREATE TABLE ratings (
        player words, rules words, rating FLOAT8 NOT NULL, deviation FLOAT8 NOT NULL, volatility FLOAT8 NOT NULL,
        games BIGINT NOT NULL, rated_ms BIGINT NOT NULL, short_games words NOT NULL, settled_until_ms BIGINT,
        PRIMARY KEY (player, rules));
    CREATE INDEX leaderboard ON ratings (rules, rating);
    CREATE INDEX settled_leaderboard ON ratings (rules, rating, settled_until_ms)
        WHERE settled_until_ms IS NOT NULL;
    CREATE INDEX ratings_by_staleness ON ratings (settled_until_ms) WHERE settled_until_ms IS NOT NULL;
    CREATE TABLE rating_history (
        player words, rules words, games BIGINT, rating FLOAT8 NOT NULL, PRIMARY KEY (player, rules, games));

    CREATE TABLE tournaments (
        code words PRIMARY KEY, organiser words NOT NULL, key_sha256 words, created_ms BIGINT NOT NULL,
        name words NOT NULL, format words NOT NULL, version BIGINT NOT NULL, settings words NOT NULL,
        listed BOOLEAN NOT NULL, rounds BIGINT, twice BOOLEAN NOT NULL, duration_ms BIGINT, pause_ms BIGINT,
        starts_ms BIGINT, state words NOT NULL, round BIGINT NOT NULL, on_hold BOOLEAN NOT NULL, due_ms BIGINT,
        ending words, entrants BIGINT NOT NULL, winner BIGINT, winning_score FLOAT8 NOT NULL,
        finish_number BIGINT);
    CREATE INDEX unfinished_tournaments ON tournaments (code) WHERE finish_number IS NULL;
    CREATE INDEX finished_tournaments ON tournaments (finish_number) WHERE finish_number IS NOT NULL;
    CREATE INDEX listed_tournaments ON tournaments (finish_number) WHERE listed AND winner IS NOT NULL;
    CREATE INDEX tournaments_by_organiser ON tournaments (organiser, key_sha256);
    CREATE TABLE entrants (
        tournament words, number BIGINT, player words, bot words, rating BIGINT, deviation BIGINT, games BIGINT,
        status words NOT NULL, PRIMARY KEY (tournament, number));
    CREATE INDEX entrants_by_player ON entrants (player, tournament);
    CREATE TABLE pairings (
        tournament words, id BIGINT, round BIGINT NOT NULL, first BIGINT NOT NULL, second BIGINT, result words,
        corrected BOOLEAN NOT NULL, room words, game words, PRIMARY KEY (tournament, id));

    CREATE TABLE reports (
        number BIGINT PRIMARY KEY, at_ms BIGINT NOT NULL, reporter words NOT NULL, player words NOT NULL,
        room words, line words, reason words NOT NULL);
    CREATE TABLE report_lines (
        number BIGINT PRIMARY KEY, report BIGINT NOT NULL, line words NOT NULL, scope words NOT NULL,
        player words NOT NULL, text words NOT NULL);
    CREATE INDEX report_lines_by_report ON report_lines (report, number);
    CREATE INDEX report_lines_by_player ON report_lines (player);
    CREATE TABLE acts (
        number BIGINT PRIMARY KEY, at_ms BIGINT NOT NULL, actor words NOT NULL, act words NOT NULL, player words,
        length_ms BIGINT, text words NOT NULL);
    CREATE INDEX acts_by_actor ON acts (actor, number);
    CREATE INDEX acts_by_player ON acts (player, number);
    CREATE TABLE cleanups (kind BIGINT, player words, below BIGINT NOT NULL, PRIMARY KEY (kind, player));
END $$)sql";

}  // namespace gomoku::server
