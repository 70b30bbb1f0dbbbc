#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "server/core/effects.hpp"

namespace gomoku::server {

/// Runs the AI seats' searches on threads of low priority, so that they never delay a move between people.
class SearchPool {
public:
    /// Called on a pool thread, unless the search was stopped.
    using Done = std::function<void(SearchTicket ticket, Action action)>;
    using Engine = std::function<Action(const Game&, const engine::TurnRequest&, const std::stop_token&)>;

    /// `most_at_once` 0 means two for each core, so that a quick level seldom waits behind long searches.
    SearchPool(int most_at_once, Done done, Engine engine = engine::choose_action);
    ~SearchPool();

    void start(SearchJob job);
    void stop(std::uint64_t search_number);

    struct Load {
        std::size_t running = 0;
        std::size_t waiting = 0;
    };
    Load load();

private:
    using Instant = std::chrono::steady_clock::time_point;

    struct Waiting {
        SearchJob job;
        Instant since;
    };

    void work(const std::stop_token& shutdown);

    std::size_t most_at_once_;
    Done done_;
    Engine engine_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::multimap<Instant, Waiting> waiting_;  ///< By when the answer is due; one at most for each room.
    std::map<std::uint64_t, std::stop_source> running_;
    std::vector<std::jthread> threads_;  ///< Started as needed, since each keeps a hash table.
};

}  // namespace gomoku::server
