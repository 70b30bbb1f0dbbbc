#include "common/rules/clock.hpp"

#include <algorithm>

#include "common/rules/clock_face.hpp"

namespace gomoku {

Clock::Clock(TimeControl control)
    : control_(control),
      left_{starting_time(control, 0), starting_time(control, 1)},
      lag_quota_{max_lag_per_action, max_lag_per_action} {}

Millis Clock::lag_allowance(int player) const {
    return std::min(lag_quota_[player], max_lag_per_action);
}

Millis Clock::forgivable(int player, Millis lag) const {
    return std::clamp(lag, Millis{0}, lag_allowance(player));
}

void Clock::charge(int player, Millis spent, Millis forgiven, bool turn_ends) {
    left_[player] = std::max(Millis{0}, left_[player] - spent);
    if (turn_ends) {
        const ClockFace face = face_of(control_, left_[player]);
        if (face.in_byo_yomi) left_[player] = control_.period * face.periods;
        left_[player] += control_.increment;
    }
    lag_quota_[player] = std::min(max_lag_quota, lag_quota_[player] - forgiven + lag_quota_gain);
}

}  // namespace gomoku
