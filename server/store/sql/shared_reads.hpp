#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/sql/sql.hpp"

#define EVENT_COLUMNS "room, sequence, at_ms, version, body, checksum"

/// Reads that several tables' code needs. Games and events are read only through these, which test their
/// checksums.
namespace gomoku::server {

/// Of EVENT_COLUMNS.
struct EventRow {
    explicit EventRow(Row& row);

    /// Throws DamagedData.
    LoggedEvent logged() const;

    RoomId room;
    Sequence sequence;
    Date at;
    std::int64_t version;
    std::string body;
    std::optional<RowChecksum> checksum;
};

std::vector<LoggedEvent> read_events(Sql& sql, RoomId room);

/// Its players have only their ids. Throws DamagedData.
std::optional<StoredGame> read_bare_game(Sql& sql, std::int64_t number);
std::optional<StoredGame> read_game_unless_damaged(Sql& sql, std::int64_t number);

std::optional<proto::PlayerInfo> read_player_info(Sql& sql, const std::string& player_id);
std::optional<StoredDeadline> read_deadline(Sql& sql, RoomId room);

}  // namespace gomoku::server
