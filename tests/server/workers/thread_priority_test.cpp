#include "server/workers/thread_priority.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace gomoku::server {
namespace {

TEST(ThreadPriority, IsLoweredForTheCallingThreadAlone) {
    const int before = getpriority(PRIO_PROCESS, 0);
    std::thread([] {
        lower_this_threads_priority(Priority::Searches);
        EXPECT_EQ(getpriority(PRIO_PROCESS, 0), 19);
    }).join();
    EXPECT_EQ(getpriority(PRIO_PROCESS, 0), before);
}

}  // namespace
}  // namespace gomoku::server
