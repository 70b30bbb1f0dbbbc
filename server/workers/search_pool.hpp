#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "server/workers/search_schedule.hpp"
#include "server/workers/searches.hpp"

namespace gomoku::server {

/// Runs the AI seats' searches on threads of low priority, so that they never delay a move between people.
/// Quick levels have threads of their own, so they never wait behind slow ones.
class SearchPool final : public Searches {
public:
    /// When its token is stopped, it returns the best action that it has.
    using Engine = std::function<Action(const Game&, const engine::TurnRequest&, const std::stop_token&)>;
    using Now = std::function<SearchSchedule::Instant()>;

    /// `most_at_once` holds for quick and for slow levels each; 0 means two for each core.
    SearchPool(int most_at_once, Done done, Engine engine = engine::choose_action,
               Now now = std::chrono::steady_clock::now);
    ~SearchPool() override;

    void start(SearchJob job) override;
    void stop(std::uint64_t search_number) override;
    Load load() override;

private:
    struct Lane {
        SearchSchedule schedule;
        std::condition_variable_any has_work;
        std::condition_variable_any has_changed;
        bool changed = false;               ///< In a way that the timer must look at.
        std::vector<std::jthread> workers;  ///< Started as needed, since each may keep a hash table.
        std::jthread timer;                 ///< Hurries searches. Started by the first crowd.
    };

    struct Search {
        std::stop_source end;
        bool wanted = true;
    };

    void work(Lane& lane, const std::stop_token& shutdown);
    void hurry_searches(Lane& lane, const std::stop_token& shutdown);
    static void report_change(Lane& lane);

    Done done_;
    Engine engine_;
    Now now_;
    std::mutex mutex_;
    bool closing_ = false;
    std::map<std::uint64_t, Search> running_;
    Lane quick_;
    Lane slow_;
};

}  // namespace gomoku::server
