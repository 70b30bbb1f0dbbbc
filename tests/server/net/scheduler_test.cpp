#include "server/net/stream/scheduler.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>

namespace gomoku::server {
namespace {

using std::chrono::microseconds;

class SchedulerTest : public testing::Test {
protected:
    void add(Priority priority, char name, microseconds cost) {
        scheduler.add(priority, [this, name, cost] {
            done += name;
            now += cost;
        });
    }

    /// The names of the tasks that ran.
    std::string turn() {
        EXPECT_EQ(std::exchange(turns_asked, 0), 1);
        scheduler.run_turn();
        return std::exchange(done, {});
    }

    Scheduler::Instant now;
    int turns_asked = 0;
    std::string done;
    Scheduler scheduler{[this] { ++turns_asked; }, [this] { return now; }};
};

TEST_F(SchedulerTest, RunsByPriorityAndThenByAge) {
    add(Priority::Low, 'e', {});
    add(Priority::Normal, 'c', {});
    add(Priority::High, 'a', {});
    add(Priority::Normal, 'd', {});
    add(Priority::High, 'b', {});
    EXPECT_EQ(turn(), "abcde");
    EXPECT_EQ(turns_asked, 0);
}

TEST_F(SchedulerTest, AMoveWaitsForOneShortTurnOfACrowd) {
    for (int i = 0; i < 2000; ++i) {
        add(Priority::Low, 'h', microseconds{400});
        add(Priority::Normal, 'j', microseconds{100});
    }
    std::string all = turn();
    EXPECT_LT(now.time_since_epoch(), microseconds{2000});
    add(Priority::High, 'm', {});
    const std::string second = turn();
    EXPECT_EQ(second.front(), 'm');
    for (all += second; turns_asked > 0;) all += turn();
    EXPECT_EQ(std::ranges::count(all, 'h'), 2000);
    EXPECT_EQ(std::ranges::count(all, 'j'), 2000);
}

TEST_F(SchedulerTest, BusyPlayersStarveNobody) {
    for (int i = 0; i < 3; ++i) add(Priority::High, 'm', std::chrono::seconds(1));
    add(Priority::Normal, 'j', std::chrono::seconds(1));
    add(Priority::Low, 'h', std::chrono::seconds(1));
    EXPECT_EQ(turn(), "mjh");
}

TEST_F(SchedulerTest, ATaskAddedDuringATurnGetsTheNext) {
    scheduler.add(Priority::Low, [this] { add(Priority::High, 'm', {}); });
    EXPECT_EQ(turn(), "");
    EXPECT_EQ(turn(), "m");
}

}  // namespace
}  // namespace gomoku::server
