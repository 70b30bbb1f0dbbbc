#pragma once

#include <algorithm>
#include <optional>

#include "server/core/limits.hpp"
#include "server/core/types.hpp"

namespace gomoku::server {

/// Enforces a Rate. Its whole state is the time at which it will be full again.
class TokenBucket {
public:
    /// How long until `cost` can be spent; nothing if it can be now.
    std::optional<Millis> wait(Rate rate, Time now, int cost = 1) const {
        const auto late =
            std::max(full_at_, Fine(now)) - now + interval(rate) * (std::min(cost, rate.burst) - rate.burst);
        if (late.count() <= 0) return std::nullopt;
        return std::chrono::ceil<Millis>(late);
    }

    std::optional<Millis> wait_for_half(Rate rate, Time now) const {
        return wait(rate, now, (rate.burst + 1) / 2);
    }

    /// Spends `cost`, or says how long to wait.
    std::optional<Millis> take(Rate rate, Time now, int cost = 1) {
        const auto delay = wait(rate, now, cost);
        if (!delay) charge(rate, now, cost);
        return delay;
    }

    /// For a cost that is known only afterwards. It may leave the bucket in debt.
    void charge(Rate rate, Time now, std::int64_t cost) {
        full_at_ = std::max(full_at_, Fine(now)) + interval(rate) * cost;
    }

    /// What has been spent stays spent, and comes back at the new rate.
    void change_rate(Rate before, Rate after, Time now) {
        if (is_full(now)) return;
        const double spent = 1.0 * (full_at_ - now) / interval(before);
        full_at_ = now + std::chrono::round<Fine::duration>(interval(after) * spent);
    }

    void forgive_debt(Rate rate, Time now) {
        full_at_ = std::min(full_at_, now + interval(rate) * rate.burst);
    }

    bool is_full(Time now) const { return full_at_ <= now; }

private:
    using Fine = std::chrono::time_point<RunningClock, std::chrono::microseconds>;

    static std::chrono::microseconds interval(Rate rate) {
        return std::chrono::microseconds(std::chrono::minutes(1)) / rate.per_minute;
    }

    Fine full_at_;
};

}  // namespace gomoku::server
