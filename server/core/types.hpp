#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "proto/messages.hpp"

namespace gomoku::server {

/// Calendar time that never steps back while the server runs.
using Time = std::chrono::sys_time<Millis>;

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
