#include "server/workers/search_pool.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <latch>

namespace gomoku::server {
namespace {

SearchJob job_numbered(std::uint64_t number, std::optional<Millis> time_left = std::nullopt,
                       std::string_view level = "master") {
    return {{"ROOM", number}, Game(), {level, number, Millis{60'000}, time_left}};
}

SearchSchedule::Instant frozen_time() {
    return {};
}

void wait_until_stopped(const std::stop_token& stop) {
    std::promise<void> stopped;
    const std::stop_callback on_stop(stop, [&] { stopped.set_value(); });
    stopped.get_future().wait();
}

TEST(SearchPool, AQueueSharesTheTimeAndLetsAShortClockGoFirst) {
    std::latch first_began(1);
    std::latch answered(3);
    std::vector<std::pair<std::uint64_t, Millis>> searched;
    std::vector<std::uint64_t> answers;
    {
        const auto done = [&](const SearchTicket& ticket, const Action& /*action*/) {
            answers.push_back(ticket.number);
            answered.count_down();
        };
        SearchPool pool(
            1, done,
            [&](const Game& /*game*/, const engine::TurnRequest& request, const auto& stop) {
                searched.emplace_back(request.seed, request.think_time);
                if (request.seed == 1) {
                    first_began.count_down();
                    wait_until_stopped(stop);
                }
                return Action(Pass{});
            },
            frozen_time);
        pool.start(job_numbered(1));
        first_began.wait();
        for (const std::uint64_t number : {2, 3, 4}) pool.start(job_numbered(number));
        pool.start(job_numbered(5, Millis{1000}));
        pool.stop(3);
        pool.stop(1);
        answered.wait();
    }
    EXPECT_EQ(answers, (std::vector<std::uint64_t>{5, 2, 4}));
    const decltype(searched) expected{
        {1, Millis{60'000}}, {5, Millis{20'000}}, {2, Millis{30'000}}, {4, Millis{60'000}}};
    EXPECT_EQ(searched, expected);
}

TEST(SearchPool, AQuickLevelIsAnsweredWhileSlowOnesHoldEveryThread) {
    std::promise<std::uint64_t> answered;
    SearchPool pool(
        2, [&](const SearchTicket& ticket, const Action& /*action*/) { answered.set_value(ticket.number); },
        [](const Game& /*game*/, const engine::TurnRequest& request, const auto& stop) {
            if (request.level == "elite") wait_until_stopped(stop);
            return Action(Pass{});
        },
        frozen_time);
    for (std::uint64_t number = 1; number <= 200; ++number)
        pool.start(job_numbered(number, Millis{30'000}, "elite"));
    pool.start(job_numbered(201, std::nullopt, "beginner"));
    EXPECT_EQ(answered.get_future().get(), 201);
    const SearchPool::Load load = pool.load();
    EXPECT_EQ(load.running + load.waiting, 200);
}

TEST(SearchPool, ALongSearchPlaysWhatItHasWhenAShortClockNeedsItsThread) {
    std::atomic<int> elapsed_ms = 0;
    std::latch first_began(1);
    std::latch answered(2);
    std::vector<std::uint64_t> answers;
    SearchPool pool(
        1,
        [&](const SearchTicket& ticket, const Action& /*action*/) {
            answers.push_back(ticket.number);
            answered.count_down();
        },
        [&](const Game& /*game*/, const engine::TurnRequest& request, const auto& stop) {
            if (request.seed == 1) {
                first_began.count_down();
                wait_until_stopped(stop);
            }
            return Action(Pass{});
        },
        [&] { return frozen_time() + Millis{elapsed_ms.load()}; });
    pool.start(job_numbered(1));
    first_began.wait();
    elapsed_ms = 500;
    pool.start(job_numbered(2, Millis{1000}));
    answered.wait();
    EXPECT_EQ(answers, (std::vector<std::uint64_t>{1, 2}));
}

}  // namespace
}  // namespace gomoku::server
