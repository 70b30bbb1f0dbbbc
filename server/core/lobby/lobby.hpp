#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "server/core/lobby/lobby_feed.hpp"
#include "server/core/rooms/live_room.hpp"

namespace gomoku::server {

/// The listed rooms that have somebody in them.
class Lobby {
public:
    Lobby(Journal& journal, LobbyFeed& feed) : journal_(journal), feed_(feed) {}

    /// Call when a room's seats or members have changed.
    void update(const LiveRoom& live);
    void remove(const std::string& code) { set(code, std::nullopt); }

    bool lists(const std::string& code) const { return find(code) != nullptr; }
    proto::reply::RoomList page(const std::optional<std::string>& after, std::size_t most) const;

private:
    const proto::RoomEntry* find(const std::string& code) const;
    void set(const std::string& code, std::optional<proto::RoomEntry> entry);
    void replace(const std::string& code, const std::optional<proto::RoomEntry>& entry);

    Journal& journal_;
    LobbyFeed& feed_;
    /// A key is the code behind a letter that sorts free seats first, and serves as the paging cursor.
    std::map<std::string, proto::RoomEntry> entries_;
};

}  // namespace gomoku::server
