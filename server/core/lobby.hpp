#pragma once

#include <map>
#include <set>
#include <string>

#include "server/core/live_room.hpp"

namespace gomoku::server {

/// The listed rooms that have somebody in them, and the connections that follow that list.
class Lobby {
public:
    explicit Lobby(Journal& journal) : journal_(journal) {}

    /// Call when a room's seats or members have changed, and before it leaves memory.
    void update(const LiveRoom& live);
    /// As update, but tells the watchers even what they should know already.
    void restate(const LiveRoom& live);
    bool lists(const std::string& code) const;

    proto::reply::RoomList page(const std::optional<std::string>& after, std::size_t most) const;
    const std::set<ConnectionId>& watchers() const { return watchers_; }
    /// Returns whether the connection was watching before.
    bool set_watching(ConnectionId connection, bool on);

private:
    void tell(const proto::Event& event);

    Journal& journal_;
    /// A key is the code behind a letter that sorts free seats first, and serves as the paging cursor.
    std::map<std::string, proto::RoomEntry> entries_;
    std::set<ConnectionId> watchers_;
};

}  // namespace gomoku::server
