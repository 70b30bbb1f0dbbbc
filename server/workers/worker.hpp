#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "server/workers/thread_priority.hpp"

namespace gomoku::server {

/// Threads that take tasks in order. Whoever gives them bounds the queue. Its destructor finishes the tasks
/// in hand and drops the rest.
class Worker {
public:
    explicit Worker(std::optional<ThreadPriority> lowered_to = std::nullopt, int threads = 1);
    ~Worker();

    void submit(std::function<void()> task);

private:
    void work(const std::stop_token& shutdown);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> waiting_;
    std::vector<std::jthread> threads_;  ///< Last, so that they are joined before the rest goes.
};

}  // namespace gomoku::server
