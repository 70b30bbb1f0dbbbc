#include "server/store/sql/player_writes.hpp"

#include "proto/text.hpp"
#include "server/core/people/look_alikes.hpp"
#include "server/store/sql/moderation_writes.hpp"

namespace gomoku::server {

void store(Sql& sql, const write::NewPlayer& change) {
    const StoredPlayer& player = change.player;
    sql.run(
        "INSERT INTO players (id, name, created_ms, seen_ms, engine, host_key_hash, admitted_by) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        player.info.id, player.info.name, change.at, change.seen_at, player.info.engine, player.host_key_hash,
        player.admitted_by);
    if (change.harmless_names)
        sql.run("REPLACE INTO settings (name, value) VALUES ('harmless_names', ?)",
                std::to_string(*change.harmless_names));
}

void store(Sql& sql, const write::GuestSeen& change) {
    // To the day, so that most visits write nothing.
    sql.run("UPDATE players SET seen_ms = ?1 WHERE id = ?2 AND seen_ms < ?1 - 86400000", change.at,
            change.player_id);
}

void store(Sql& sql, const write::ForgetGuest& change) {
    erase_from_reports_and_log(sql, change.player_id);
    for (const char* erase :
         {"DELETE FROM players WHERE id = ?", "DELETE FROM tokens WHERE player = ?",
          "DELETE FROM ignored WHERE player = ?1 OR other = ?1", "DELETE FROM lobby_chat WHERE player = ?",
          "DELETE FROM mentions WHERE player = ?", "DELETE FROM follows WHERE player = ?1 OR other = ?1"}) {
        sql.run(erase, change.player_id);
    }
}

void store(Sql& sql, const write::PlayerChange& change) {
    const StoredPlayer& player = change.player;
    const auto folded =
        player.info.account ? std::optional(proto::folded_name(player.info.name)) : std::nullopt;
    sql.run(
        "UPDATE players SET name = ?, engine = ?, password_hash = ?, folded_name = ?, host_key_hash = ?, "
        "admitted_by = ?, muted = ?, banned_until_ms = ?, banned_address = ?, ban_length_ms = ?, "
        "ban_reason = ?, muted_until_ms = ?, mute_length_ms = ?, mute_reason = ?, moderator = ?, "
        "recovery_sha256 = ?, password_kind = ? WHERE id = ?",
        player.info.name, player.info.engine, player.password_hash, folded, player.host_key_hash,
        player.admitted_by, player.muted, player.banned_until, player.banned_address,
        player.ban_length.count(), player.ban_reason, player.muted_until, player.mute_length.count(),
        player.mute_reason, player.moderator, player.recovery_hash, static_cast<int>(player.password_kind),
        player.info.id);
    if (!change.name_changed) return;
    sql.run("DELETE FROM name_keys WHERE player = ?", player.info.id);
    if (!player.info.account) return;
    sql.run("UPDATE players SET seen_ms = NULL WHERE id = ?", player.info.id);
    for (const std::string& key : look_alike_keys(player.info.name))
        sql.run("INSERT INTO name_keys (key, player) VALUES (?, ?)", key, player.info.id);
}

void store(Sql& sql, const write::BeginErasure& change) {
    erase_from_reports_and_log(sql, change.player_id);
    for (const char* step :
         {"INSERT INTO erasures (player) VALUES (?)", "DELETE FROM ignored WHERE player = ?",
          "DELETE FROM follows WHERE player = ?", "DELETE FROM lobby_chat WHERE player = ?",
          "UPDATE entrants SET rating = NULL, deviation = NULL, games = NULL WHERE player = ?"}) {
        sql.run(step, change.player_id);
    }
}

void store(Sql& sql, const write::EraseHistory& change) {
    for (const char* erase : {"DELETE FROM player_games WHERE player = ?1 AND game IN "
                              "(SELECT game FROM player_games WHERE player = ?1 LIMIT ?2)",
                              "DELETE FROM rating_history WHERE player = ?1 AND (rules, games) IN "
                              "(SELECT rules, games FROM rating_history WHERE player = ?1 LIMIT ?2)",
                              "DELETE FROM scores WHERE player = ?1 AND opponent IN "
                              "(SELECT opponent FROM scores WHERE player = ?1 LIMIT ?2)",
                              "DELETE FROM follows WHERE other = ?1 AND player IN "
                              "(SELECT player FROM follows WHERE other = ?1 LIMIT ?2)"}) {
        sql.run(erase, change.player_id, change.most);
    }
}

void store(Sql& sql, const write::EndErasure& change) {
    for (const char* erase :
         {"DELETE FROM ratings WHERE player = ?", "DELETE FROM rating_history WHERE player = ?",
          "DELETE FROM player_games WHERE player = ?", "DELETE FROM scores WHERE player = ?",
          "DELETE FROM follows WHERE other = ?", "DELETE FROM erasures WHERE player = ?"}) {
        sql.run(erase, change.player_id);
    }
}

void store(Sql& sql, const write::RevokeTokens& change) {
    sql.run("DELETE FROM tokens WHERE player = ? AND sha256 = coalesce(?, sha256)", change.player_id,
            change.only_hash);
}

void store(Sql& sql, const write::Ignore& change) {
    if (change.level == proto::IgnoreLevel::None) {
        sql.run("DELETE FROM ignored WHERE player = ? AND other = ?", change.player_id, change.other_id);
    } else {
        sql.run("REPLACE INTO ignored (player, other, blocked) VALUES (?, ?, ?)", change.player_id,
                change.other_id, change.level == proto::IgnoreLevel::Block);
    }
}

void store(Sql& sql, const write::Follow& change) {
    sql.run(change.on ? "REPLACE INTO follows (player, other) VALUES (?, ?)"
                      : "DELETE FROM follows WHERE player = ? AND other = ?",
            change.player_id, change.other_id);
}

void store(Sql& sql, const write::LobbyLine& change) {
    const proto::ChatLine& line = change.line;
    sql.run(
        "INSERT INTO lobby_chat (number, id, at_ms, announcement, player, player_key, text) "
        "VALUES (" NEXT_NUMBER_IN("lobby_chat") ", ?, ?, ?, ?, ?, ?)",
        line.id, change.at, line.scope == proto::ChatScope::Announcement, line.from.id, change.key,
        line.text);
    sql.run("DELETE FROM lobby_chat WHERE number <= " LAST_NUMBER_IN("lobby_chat") " - ?", change.lines_kept);
}

void store(Sql& sql, const write::ServerPassword& change) {
    sql.run("DELETE FROM settings WHERE name = 'password_hash'");
    if (change.hash) sql.run("INSERT INTO settings (name, value) VALUES ('password_hash', ?)", change.hash);
}

void store(Sql& sql, const write::Token& change) {
    sql.run("INSERT INTO tokens (sha256, player, created_ms) VALUES (?, ?, ?)", change.hash, change.player_id,
            change.at);
}

}  // namespace gomoku::server
