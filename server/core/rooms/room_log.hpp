#pragma once

#include <string>
#include <vector>

#include "server/core/limits.hpp"
#include "server/core/reads.hpp"
#include "server/core/rooms/announcer.hpp"
#include "server/core/rooms/game_ended.hpp"
#include "server/core/rooms/listing/my_games_followers.hpp"
#include "server/core/running_clock.hpp"

namespace gomoku::server {

/// Storing the time of every move a second time would double the pages that a move writes.
inline constexpr Millis activity_precision = std::chrono::hours(1);

/// The one path by which an event happens to a room: it is applied, written to the journal and announced.
class RoomLog {
public:
    RoomLog(const Limits& limits, const RunningClock& clock, Journal& journal, Reads& reads,
            Announcer& announcer, MyGamesFollowers& followers)
        : limits_(limits),
          clock_(clock),
          journal_(journal),
          reads_(reads),
          announcer_(announcer),
          followers_(followers) {}

    /// Listeners hear in the order added.
    void add_listener(GameEndListener& listener) { listeners_.push_back(&listener); }

    /// Adds the game's end, if the events bring it about.
    void append(LiveRoom& live, std::vector<RoomEvent> events, Time now);
    /// Makes the stored deadline the room's own.
    void store_deadline(LiveRoom& live);
    void store_activity(LiveRoom& live, Time now);

private:
    void append(LiveRoom& live, RoomEvent event, Time now);
    void write(LiveRoom& live, Write change);
    void note_change_of_seats(const std::string& player_id);
    void store_listing(LiveRoom& live);
    void book_result(LiveRoom& live, Ended& ended);

    const Limits& limits_;
    const RunningClock& clock_;
    Journal& journal_;
    Reads& reads_;
    Announcer& announcer_;
    MyGamesFollowers& followers_;
    std::vector<GameEndListener*> listeners_;
};

}  // namespace gomoku::server
