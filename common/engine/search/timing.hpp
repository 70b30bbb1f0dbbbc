#pragma once

#include <algorithm>

#include "common/rules/clock.hpp"

namespace gomoku::engine {

/// Time is kept back for the delay of each later move, and a long game has a hundred of those.
constexpr Millis usable_of_clock(Millis left) {
    return std::max(left - std::min(left / 2, Millis{1000}), Millis{0});
}

/// What to spend on a usual move with `left` on the clock.
constexpr Millis share_of_clock(Millis left, Millis increment) {
    const Millis usable = usable_of_clock(left);
    return std::min(usable / 14 + increment * 3 / 4, usable / 2);
}

/// The most to spend on a hard move, for a search that makes up for it on easy ones.
constexpr Millis most_of_clock(Millis left, Millis increment) {
    return std::min(4 * share_of_clock(left, increment), usable_of_clock(left) / 2);
}

}  // namespace gomoku::engine
