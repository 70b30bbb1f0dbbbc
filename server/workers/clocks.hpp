#pragma once

#include "server/core/types.hpp"

/// The machine's clocks, which the core never reads itself.
namespace gomoku::server {

inline Instant instant_now() {
    return std::chrono::floor<Millis>(std::chrono::steady_clock::now());
}

inline Date date_now() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

}  // namespace gomoku::server
