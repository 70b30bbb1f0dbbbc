#pragma once

#include <string>
#include <vector>

#include "server/core/export/personal_records.hpp"
#include "server/core/rooms/room.hpp"

/// The JSON objects of a player's document, each on one line. docs/protocol.md describes them.
namespace gomoku::server {

/// Who asks for their data, and when.
struct ExportAsker {
    std::string player_id;
    std::string token_hash;
    Date date;
    Time now;
};

std::string iso_date(Date date);

std::string profile_entry(const PlayerRecord& record, const ExportAsker& asker);
std::string token_entry(const TokenRecord& token, const ExportAsker& asker);
std::string ignored_entry(const proto::Ignored& ignored);
std::string lobby_line_entry(const LobbyLineRecord& line);
std::string game_entry(const std::optional<StoredGame>& game, const ExportAsker& asker);

/// `room` is null if it is damaged. `opponent` is the person who sits across from the asker, if any.
std::string room_entry(const RoomRecord& record, const Room* room,
                       const std::optional<proto::PlayerInfo>& opponent, const ExportAsker& asker);

/// Something that the player did or said in a room, or the start or end of a game of theirs.
struct HistoryEntry {
    Sequence last_event = 0;
    std::string json;
};

/// Replays the events into the room, and returns the entries that come after the event `after`.
std::vector<HistoryEntry> replay_own_history(Room& room, const std::vector<LoggedEvent>& events,
                                             const std::string& player_id, Sequence after);

}  // namespace gomoku::server
