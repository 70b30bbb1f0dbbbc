#pragma once

#include <cstdint>
#include <string>

#include "server/core/limits.hpp"
#include "server/core/rooms/live_room.hpp"
#include "server/core/secrets.hpp"

namespace gomoku::server {

/// Starts and stops the searches of the rooms in memory, and knows how many games the AI is playing there.
class AiSeats {
public:
    AiSeats(const Limits& limits, const Random& random, Journal& journal)
        : limits_(limits), random_(random), journal_(journal) {}

    /// Refuses a new game that would leave the AI too little time for the others.
    Objection check_capacity(const std::string& level) const;
    /// Call after any change to the room.
    void refresh(LiveRoom& live, Time now);
    /// Stops the room's search, and no longer counts its game.
    void release(LiveRoom& live);

private:
    void stop_search(LiveRoom& live);
    void start_search(LiveRoom& live, Time now);

    const Limits& limits_;
    const Random& random_;
    Journal& journal_;
    std::uint64_t last_search_number_ = 0;
    int quick_games_ = 0;
    int slow_games_ = 0;
};

/// Nobody waits for the AI's move in a deserted room, unless time is running or a tournament waits.
bool ai_should_think(const LiveRoom& live);

}  // namespace gomoku::server
