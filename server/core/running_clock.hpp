#pragma once

#include <algorithm>
#include <functional>

#include "server/core/types.hpp"

namespace gomoku::server {

using Calendar = std::function<Date()>;

/// Keeps the promise that nobody is charged for the server's own trouble. It counts no downtime, no gap
/// between two readings that is longer than `stall`, and no more than `stall` of any commit or read.
class RunningClock {
public:
    /// `stored` is the latest running time that the store holds.
    RunningClock(Time stored, Instant now, Millis stall, Calendar calendar);

    /// Must be called by next_reading(), or the wait is taken for a stall.
    Time read(Instant instant);
    /// When to read the clock in order to act at `due`, or sooner.
    Instant next_reading(Time due) const;

    /// These two are as of the latest reading.
    Time now() const { return now_; }
    Instant instant() const { return instant_; }
    Date date() const { return calendar_(); }

    void commit_began() { commit_stalls_at_ = now_ + stall_; }
    void commit_ended() { commit_stalls_at_ = Time::max(); }
    void hold(bool is_held) { held_at_ = is_held ? now_ : Time::max(); }
    /// Reads wait in a queue, so it has stalled only when none of them ends.
    void read_queued();
    void read_ended();

    /// Whether so much has gone uncounted, since this was last true, that clients' clocks are visibly wrong.
    bool take_visible_loss();

private:
    Time stops_at() const { return std::min({commit_stalls_at_, read_stalls_at_, held_at_}); }

    Millis stall_;
    Calendar calendar_;
    Time now_;
    Instant instant_;
    Time commit_stalls_at_ = Time::max();
    Time read_stalls_at_ = Time::max();
    Time held_at_ = Time::max();
    int reads_ = 0;
    Millis uncounted_{};
};

}  // namespace gomoku::server
