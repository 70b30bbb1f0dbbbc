#pragma once

#include "server/core/types.hpp"

namespace gomoku::sim {

/// The longest hold-up that the server may treat as ordinary. It is stated here, and not taken from the
/// server's limits, so that a server which counts longer ones is caught.
inline constexpr Millis longest_ordinary_delay{250};

/// The simulator's own clocks, which know what the server can only infer.
struct TrueTime {
    Millis since_start() const { return now.time_since_epoch(); }
    server::Date date() const { return server::Date(since_start() + date_offset); }

    server::Instant now;
    Millis date_offset = std::chrono::days(20'000);
    /// The time in which the server could take a move: it was up, not stalled, and not held up by its disk.
    Millis served{};
};

}  // namespace gomoku::sim
