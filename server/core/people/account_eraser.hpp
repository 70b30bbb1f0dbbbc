#pragma once

#include <string>
#include <vector>

#include "server/core/rooms/rooms.hpp"

namespace gomoku::server {

/// Erases what a deleted account has left in rooms and in its history. That of a busy account takes many
/// commits, which go on after a restart; until they are done, a room is cleaned as it is loaded.
class AccountEraser {
public:
    /// As much as one commit erases.
    struct Slice {
        std::vector<RoomKey> rooms;
        std::vector<LiveRoom*> open_rooms;  ///< Null for each that is closed.
        bool is_last = false;
    };

    AccountEraser(Journal& journal, Reads& reads, People& people, Rooms& rooms);

    Slice read_slice(const std::string& player_id, Time now);
    /// Erases the first slice with the request that asks for it, and the rest as a chore.
    void begin(const std::string& player_id, const Slice& first, Time now);
    /// Takes up what a restart or a failed commit has interrupted.
    void resume(Time now);

private:
    void erase(const std::string& player_id, const Slice& slice, Time now);
    bool erase_some(Time now);

    Journal& journal_;
    Reads& reads_;
    People& people_;
    Rooms& rooms_;
    Chore chore_;
    bool has_started_ = false;
};

}  // namespace gomoku::server
