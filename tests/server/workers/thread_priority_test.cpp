#include "server/workers/thread_priority.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace gomoku::server {
namespace {

TEST(AThreadsPriority, IsLoweredForTheCallingThreadAlone) {
    const int before = getpriority(PRIO_PROCESS, 0);
    std::thread([] {
        lower_this_threads_priority(ThreadPriority::Searches);
        EXPECT_EQ(getpriority(PRIO_PROCESS, 0), 19);
    }).join();
    EXPECT_EQ(getpriority(PRIO_PROCESS, 0), before);
}

}  // namespace
}  // namespace gomoku::server
