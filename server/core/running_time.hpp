#pragma once

#include <chrono>

#include "server/core/types.hpp"

namespace gomoku::server {

/// Counts the time for which the server has run, over all its runs. Stored deadlines and expiry are in this
/// time, so no downtime counts towards them.
class RunningClock {
public:
    using TimePoint = std::chrono::time_point<RunningClock, Millis>;

    /// `stored` is the latest running time that the store holds.
    RunningClock(TimePoint stored, Time now) : run_began_(stored + Millis{1}), run_began_on_(now) {}

    TimePoint running(Time time) const { return run_began_ + (time - run_began_on_); }
    Time calendar(TimePoint time) const { return run_began_on_ + (time - run_began_); }
    bool is_in_this_run(TimePoint time) const { return time >= run_began_; }

private:
    TimePoint run_began_;
    Time run_began_on_;
};

using RunningTime = RunningClock::TimePoint;

}  // namespace gomoku::server
