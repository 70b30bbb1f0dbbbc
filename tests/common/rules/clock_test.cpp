#include "common/rules/clock.hpp"

#include <gtest/gtest.h>

#include "common/rules/clock_face.hpp"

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

TEST(Clock, RestoresAPeriodOnlyWhenTheTurnEndsInsideIt) {
    Clock clock({.base = 10s, .periods = 3, .period = 5s, .opponent_base = 20s});
    clock.charge(0, 12s, 0s, false);
    EXPECT_EQ(clock.left(0), 13s);
    clock.charge(0, 2999ms, 0s, true);
    EXPECT_EQ(clock.left(0), 15s);
    clock.charge(0, 5s, 0s, true);
    EXPECT_EQ(clock.left(0), 10s);
    clock.charge(1, 3s, 0s, true);
    EXPECT_EQ(clock.left(1), 32s);
}

TEST(Clock, ItsFaceShowsTheMainTimeAndThenOnePeriod) {
    const TimeControl control{.base = 10s, .periods = 3, .period = 5s};
    EXPECT_EQ(face_of(control, 15'001ms), (ClockFace{1ms, 3, false}));
    EXPECT_EQ(face_of(control, 15s), (ClockFace{5s, 3, true}));
    EXPECT_EQ(face_of(control, 5001ms), (ClockFace{1ms, 2, true}));
    EXPECT_EQ(face_of(control, -1s), (ClockFace{0s, 0, true}));
    EXPECT_EQ(face_of({.base = 10s}, 4s), (ClockFace{4s, 0, false}));
}

}  // namespace
}  // namespace gomoku::testing
