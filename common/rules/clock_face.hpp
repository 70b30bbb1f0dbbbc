#pragma once

#include <algorithm>

#include "common/rules/clock.hpp"

namespace gomoku {

/// What a clock shows of all the time that is left until the flag.
struct ClockFace {
    Millis shown{};   ///< The main time, or in byo-yomi what is left of the current period.
    int periods = 0;  ///< Those not yet spent, the current one included.
    bool in_byo_yomi = false;

    friend bool operator==(const ClockFace&, const ClockFace&) = default;
};

inline ClockFace face_of(const TimeControl& control, Millis left) {
    left = std::max(left, Millis{0});
    const Millis byo_yomi = control.period * control.periods;
    if (byo_yomi <= Millis{0}) return {left, 0, false};
    if (left > byo_yomi) return {left - byo_yomi, control.periods, false};
    if (left == Millis{0}) return {left, 0, true};
    const auto in_reserve = static_cast<int>((left - Millis{1}) / control.period);
    return {left - control.period * in_reserve, in_reserve + 1, true};
}

/// All the time that a player has before the first move: their base, and every period.
inline Millis starting_time(const TimeControl& control, int player) {
    const Millis base = player == 1 ? control.opponent_base.value_or(control.base) : control.base;
    return base + control.period * control.periods;
}

}  // namespace gomoku
