#include "server/core/ratings/glicko.hpp"

#include <gtest/gtest.h>

#include <array>

namespace gomoku::server {
namespace {

// Glickman, "Example of the Glicko-2 system". The paper rounds at each step.
TEST(Glicko, GivesThePapersWorkedExample) {
    const std::array results{GlickoResult{{1400, 30}, 1}, GlickoResult{{1550, 100}, 0},
                             GlickoResult{{1700, 300}, 0}};
    const Glicko after = after_period({1500, 200, 0.06}, results);
    EXPECT_NEAR(after.rating, 1464.06, 0.015);
    EXPECT_NEAR(after.deviation, 151.52, 0.01);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, IdlingWidensTheDeviationUpToANewcomers) {
    EXPECT_NEAR(after_idling({1700, 50, 0.06}, 1).deviation, 51.07, 0.01);
    EXPECT_EQ(after_idling({1700, 50, 0.06}, 1e6).deviation, 350);
    EXPECT_EQ(after_idling({1700, 50, 0.06}, 1e6).rating, 1700);
}

TEST(Glicko, ThrownGamesCannotDriveARatingOffTheScale) {
    Glicko one;
    Glicko two;
    for (int game = 0; game < 20'000; ++game) {
        const double score = game / 200 % 2;
        const GlickoResult for_one{two, score};
        const GlickoResult for_two{one, 1 - score};
        one = after_period(one, {&for_one, 1});
        two = after_period(two, {&for_two, 1});
        ASSERT_LT(std::abs(one.rating - 1500), 1500);
    }
}

}  // namespace
}  // namespace gomoku::server
