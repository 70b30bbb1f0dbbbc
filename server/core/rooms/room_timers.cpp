#include "server/core/rooms/room_timers.hpp"

#include <algorithm>

#include "server/core/rooms/rulings/deadlines.hpp"

namespace gomoku::server {

void RoomTimers::refresh(LiveRoom& live) {
    Time wake_at = live.clock_stands() ? Time::max() : deadline(live, limits_).value_or(Time::max());
    if (live.paused) wake_at = live.pause_ends;
    if (live.paused && live.return_grace_ends != Time{} && !live.awaits_both && live.has_a_player_present())
        wake_at = std::min(wake_at, live.return_grace_ends);
    if (live.room.is_paused() && live.resumes_at) wake_at = *live.resumes_at;
    if (live.shown_clocks_are_wrong) wake_at = {};
    wake_at = std::min(wake_at, live.ai.idle_from);
    if (live.spectators != live.spectators_told) wake_at = std::min(wake_at, live.next_count_at);
    set(live, wake_at);
}

void RoomTimers::set(LiveRoom& live, Time wake_at) {
    if (wake_at == live.wake_at) return;
    if (live.wake_at != Time::max()) timers_.erase({live.wake_at, live.room.code()});
    if (wake_at != Time::max()) timers_.emplace(wake_at, live.room.code());
    live.wake_at = wake_at;
}

}  // namespace gomoku::server
