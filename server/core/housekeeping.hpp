#pragma once

#include <algorithm>
#include <optional>

#include "server/core/club.hpp"

namespace gomoku::server {

/// What falls due for rooms and players that are not in memory: deadlines, the closing of idle rooms, and the
/// forgetting of what nobody came back for.
class Housekeeping {
public:
    explicit Housekeeping(Club& club);

    Time next_wake() const { return next_deadline_; }
    void wake(Time now);
    /// Call about once a second.
    void sweep(Time now);
    void expect_deadline(Time due) { next_deadline_ = std::min(next_deadline_, due); }

private:
    bool enforce_deadlines(Time now);
    bool close_idle_rooms(Time now);
    bool forget_unused_rooms(Time now);
    bool forget_guests(Time now);

    Club& club_;
    Chore deadlines_;
    Chore idle_rooms_;
    Chore unused_rooms_;
    Chore guests_;
    Time next_deadline_;
    std::optional<Time> next_round_;
};

}  // namespace gomoku::server
