#include "server/preview/pictures.hpp"

#include <gtest/gtest.h>

#include <condition_variable>
#include <mutex>

namespace gomoku::server {
namespace {

class PicturesTest : public testing::Test {
protected:
    void get(int column) {
        pictures.get({.size = 19, .black = {{column, 0}}},
                     [this](auto png) { given.push_back(std::move(png)); });
    }

    void run_a_posted_task() {
        std::unique_lock lock(mutex);
        has_task.wait(lock, [this] { return !posted.empty(); });
        posted.front()();
        posted.pop_front();
    }

    std::vector<std::shared_ptr<const std::string>> given;
    std::mutex mutex;
    std::condition_variable has_task;
    std::deque<std::function<void()>> posted;
    Pictures pictures{[this](std::function<void()> task) {
        const std::lock_guard lock(mutex);
        posted.push_back(std::move(task));
        has_task.notify_one();
    }};
};

TEST_F(PicturesTest, APositionIsPaintedOnceForAllWhoAsk) {
    get(0);
    get(0);
    EXPECT_TRUE(given.empty());
    run_a_posted_task();
    get(0);
    ASSERT_EQ(given.size(), 3U);
    EXPECT_TRUE(given[0]->starts_with("\x89PNG"));
    EXPECT_TRUE(given[0] == given[1] && given[0] == given[2]);
}

TEST_F(PicturesTest, ThoseWhoDoNotFitInTheQueueAreToldAtOnce) {
    for (std::size_t i = 0; i < Pictures::most_in_hand; ++i) get(static_cast<int>(i));
    for (std::size_t i = 1; i < Pictures::most_waiting_for_one; ++i) get(0);
    EXPECT_TRUE(given.empty());
    get(0);
    get(18);
    EXPECT_EQ(given, decltype(given)(2));
}

}  // namespace
}  // namespace gomoku::server
