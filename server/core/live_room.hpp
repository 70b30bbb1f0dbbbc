#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "server/core/journal.hpp"
#include "server/core/room.hpp"

namespace gomoku::server {

struct Address;

/// A connection that gets a room's events.
struct Member {
    ConnectionId connection = 0;
    const Person* person = nullptr;
};

/// A room in memory: its stored state, and all that a restart forgets.
struct LiveRoom {
    Room room;
    Time active_at;  ///< As stored, which may lag the last event by up to an hour.
    std::vector<Member> members;
    std::array<std::optional<Time>, 2> away_since;
    int spectators = 0;
    std::vector<std::string> put_out;  ///< The ids of spectators whom the creator has removed.
    std::array<std::shared_ptr<StoredRating>, 2> ratings;  ///< By seat; null but for an account.

    std::optional<Time> wake_at;
    std::uint64_t search_number = 0;  ///< 0 unless the AI is thinking.
    proto::Rev search_rev = 0;
    Time no_search_before;

    Journal::StageNumber last_stage = 0;  ///< The latest to hold a write or an event of this room.
    bool unsettled = false;
    Address* charged_address = nullptr;
    std::optional<std::pair<std::string, std::string>> creator_and_key;
};

}  // namespace gomoku::server
