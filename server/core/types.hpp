#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "proto/messages.hpp"

namespace gomoku::server {

class RunningClock;

/// A reading of the machine's steady clock, as the core is given it.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Millis>;
/// The time for which the server has served, over all its runs. Clocks, deadlines and expiry count it.
using Time = std::chrono::time_point<RunningClock, Millis>;
/// The system's calendar, which may jump either way. It only dates things.
using Date = std::chrono::sys_time<Millis>;

using ConnectionId = std::uint64_t;

/// A room's number in the store and the log. Its code is a secret of those who are invited.
using RoomId = std::int64_t;

using proto::ErrorCode;
using proto::reply::Error;

/// An error, or nothing when the request may go ahead.
using Objection = std::optional<Error>;

constexpr int other_seat(int seat) {
    return 1 - seat;
}

}  // namespace gomoku::server
