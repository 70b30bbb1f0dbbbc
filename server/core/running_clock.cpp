#include "server/core/running_clock.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::server {

RunningClock::RunningClock(Time stored, Instant now, Millis stall, Calendar calendar)
    : stall_(stall),
      calendar_(std::move(calendar)),
      run_began_(stored + Millis{1}),
      now_(run_began_),
      instant_(now) {}

Time RunningClock::read(Instant instant) {
    const Millis gap = instant - std::exchange(instant_, instant);
    // Nothing shows where in the gap a stall began, so none of it counts.
    const Millis counted = gap > stall_ ? Millis{0} : std::min(gap, stops_at_ - now_);
    uncounted_ += gap - counted;
    return now_ += counted;
}

Instant RunningClock::next_reading(Time due) const {
    // The rest of `stall` is for a busy machine to be late in.
    const Millis heartbeat = stall_ * 2 / 5;
    return instant_ + (due > stops_at_ ? heartbeat : std::min(heartbeat, due - now_));
}

bool RunningClock::take_visible_loss() {
    if (uncounted_ < std::chrono::seconds(1)) return false;
    uncounted_ = {};
    return true;
}

}  // namespace gomoku::server
