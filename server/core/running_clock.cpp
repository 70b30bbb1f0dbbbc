#include "server/core/running_clock.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::server {

RunningClock::RunningClock(Time stored, Instant now, Millis stall, Calendar calendar)
    : stall_(stall), calendar_(std::move(calendar)), now_(stored + Millis{1}), instant_(now) {}

Time RunningClock::read(Instant instant) {
    const Millis gap = instant - std::exchange(instant_, instant);
    // Nothing shows where in the gap a stall began, so none of it counts.
    const Millis counted = gap > stall_ ? Millis{0} : std::min(gap, stops_at() - now_);
    uncounted_ += gap - counted;
    return now_ += counted;
}

Instant RunningClock::next_reading(Time due) const {
    // The rest of `stall` is for a busy machine to be late in.
    const Millis heartbeat = stall_ * 2 / 5;
    return instant_ + (due > stops_at() ? heartbeat : std::min(heartbeat, due - now_));
}

void RunningClock::read_queued() {
    if (reads_++ == 0) read_stalls_at_ = now_ + stall_;
}

void RunningClock::read_ended() {
    read_stalls_at_ = --reads_ == 0 ? Time::max() : now_ + stall_;
}

bool RunningClock::take_visible_loss() {
    if (uncounted_ < std::chrono::seconds(1)) return false;
    uncounted_ = {};
    return true;
}

}  // namespace gomoku::server
