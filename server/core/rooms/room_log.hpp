#pragma once

#include <vector>

#include "server/core/limits.hpp"
#include "server/core/reads.hpp"
#include "server/core/rooms/announcer.hpp"
#include "server/core/rooms/game_ended.hpp"
#include "server/core/running_clock.hpp"

namespace gomoku::server {

/// Storing the time of every move a second time would double the pages that a move writes.
inline constexpr Millis activity_precision = std::chrono::hours(1);

/// The one path by which an event happens to a room: it is applied, written to the journal and announced.
class RoomLog {
public:
    RoomLog(const Limits& limits, const RunningClock& clock, Journal& journal, Reads& reads,
            Announcer& announcer, std::vector<GameEndListener*> listeners)
        : limits_(limits),
          clock_(clock),
          journal_(journal),
          reads_(reads),
          announcer_(announcer),
          listeners_(std::move(listeners)) {}

    /// Adds the game's end, if the events bring it about.
    void append(LiveRoom& live, std::vector<RoomEvent> events, Time now);
    /// Makes the stored deadline the room's own.
    void store_deadline(LiveRoom& live);
    void store_activity(LiveRoom& live, Time now);

private:
    void append(LiveRoom& live, RoomEvent event, Time now);
    void write(LiveRoom& live, Write change);
    void book_result(LiveRoom& live, Ended& ended);

    const Limits& limits_;
    const RunningClock& clock_;
    Journal& journal_;
    Reads& reads_;
    Announcer& announcer_;
    std::vector<GameEndListener*> listeners_;
};

}  // namespace gomoku::server
