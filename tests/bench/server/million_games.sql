-- Puts a million rated games in place of a database's own, among 20,000 accounts. Player p0 is in every tenth.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;
BEGIN;
DELETE FROM games;
DELETE FROM player_games;
DELETE FROM ratings;
DELETE FROM rating_history;
WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 19999)
INSERT INTO players (id, name, folded_name, password_hash, created_ms)
SELECT 'p' || n, 'Player ' || n, 'player ' || n, 'none', 0 FROM counted;

WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 1000000)
INSERT INTO games (number, id, ended_ms, listed, player0, player1, black_seat, version, settings, moves, ending)
SELECT n, 'g' || n, n, 1, 'p' || iif(n % 10 = 0, 0, n % 9973), 'p' || (10000 + n * 7919 % 10000), 0, 1,
    '{"is":"opened","rules":"freestyle","size":15,"opening":"free","colour":"random","moves":[],'
        || '"rated":true,"listed":true}',
    'h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10 a1 b1 c2 d2 a3 b3 c4 d4 a5 b5',
    '{"is":"ended","outcome":"win","seat":0,"reason":"resignation","ms":0,"rating_changes":[5,-5]}'
FROM counted;

INSERT INTO player_games (player, game, listed)
SELECT player0, number, 1 FROM games UNION ALL SELECT player1, number, 1 FROM games ORDER BY 1, 2;

INSERT INTO rating_history (player, rules, games, rating)
SELECT player, 'freestyle', row_number() OVER (PARTITION BY player ORDER BY game), 1000 + game % 997
FROM player_games;

INSERT INTO ratings (player, rules, rating, deviation, volatility, games, rated_ms)
SELECT player, rules, rating, 60, 0.06, max(games), 0 FROM rating_history GROUP BY player;
COMMIT;
