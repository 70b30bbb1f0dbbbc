#include "common/rules/clock.hpp"

#include <gtest/gtest.h>

namespace gomoku::testing {
namespace {

using namespace std::chrono_literals;

TEST(Clock, ChargesOnePlayerAndAddsTheIncrementWhenTheTurnEnds) {
    Clock clock({60s, 2s});
    clock.charge(0, 10s, 0s, false);
    EXPECT_EQ(clock.left(0), 50s);
    clock.charge(0, 5s, 0s, true);
    EXPECT_EQ(clock.left(0), 47s);
    EXPECT_EQ(clock.left(1), 60s);
}

TEST(Clock, NeverGoesBelowZero) {
    Clock clock({1s, 0s});
    clock.charge(1, 5s, 0s, true);
    EXPECT_EQ(clock.left(1), 0s);
}

TEST(Clock, ForgivesNoMoreThanTheLagOrTheCap) {
    const Clock clock({60s, 0s});
    EXPECT_EQ(clock.forgivable(0, 80ms), 80ms);
    EXPECT_EQ(clock.forgivable(0, -5ms), 0ms);
    EXPECT_EQ(clock.forgivable(0, 1h), Clock::max_lag_per_action);
}

TEST(Clock, ClaimedLagRunsOutHoweverMuchWasSaved) {
    Clock clock({60s, 0s});
    for (int i = 0; i < 100; ++i) clock.charge(0, 0s, 0s, true);
    Millis total{};
    for (int i = 0; i < 20; ++i) {
        const Millis forgiven = clock.forgivable(0, 1h);
        clock.charge(0, 0s, forgiven, true);
        total += forgiven;
    }
    EXPECT_EQ(total, Clock::max_lag_quota + 19 * Clock::lag_quota_gain);
    EXPECT_EQ(clock.lag_allowance(0), Clock::lag_quota_gain);
    EXPECT_EQ(clock.lag_allowance(1), Clock::max_lag_per_action);
}

}  // namespace
}  // namespace gomoku::testing
