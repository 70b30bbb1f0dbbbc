#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "server/workers/thread_priority.hpp"

namespace gomoku::server {

/// A thread that runs tasks one at a time, in order. Whoever gives them bounds the queue. Its destructor
/// finishes the task in hand and drops the rest.
class Worker {
public:
    explicit Worker(std::optional<ThreadPriority> lowered_to = std::nullopt);

    void submit(std::function<void()> task);

private:
    void work(const std::stop_token& shutdown);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> waiting_;
    std::jthread thread_;  ///< Last, so that it is joined before the rest goes.
};

}  // namespace gomoku::server
