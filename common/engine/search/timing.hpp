#pragma once

#include <algorithm>

#include "common/rules/clock.hpp"

namespace gomoku::engine {

/// The most to spend on one move with `left` on the clock.
constexpr Millis share_of_clock(Millis left, Millis increment) {
    // Time is kept back for the delay of each later move, and a long game has a hundred of those.
    const Millis usable = left - std::min(left / 2, Millis{1000});
    return std::max(std::min(usable / 14 + increment * 3 / 4, usable / 2), Millis{0});
}

}  // namespace gomoku::engine
