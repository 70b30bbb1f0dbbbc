#pragma once

#include <optional>
#include <set>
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

/// Their players have only their ids. Throws DamagedData.
std::vector<StoredGame> read_bare_games(Sql& sql, std::span<const std::int64_t> numbers);
std::vector<StoredGame> read_games_unless_damaged(Sql& sql, std::span<const std::int64_t> numbers);
std::optional<StoredGame> read_game_unless_damaged(Sql& sql, std::int64_t number);

/// The players of a whole list, read together.
class KnownPlayers {
public:
    KnownPlayers(Sql& sql, const std::set<std::string>& ids);

    std::optional<proto::PlayerInfo> with_id(const std::string& id) const;

private:
    std::vector<proto::PlayerInfo> players_;  ///< In the order of their ids.
};

std::optional<StoredDeadline> read_deadline(Sql& sql, RoomId room);

}  // namespace gomoku::server
