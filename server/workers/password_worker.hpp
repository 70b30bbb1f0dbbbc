#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/core/password_job.hpp"

namespace gomoku::server {

/// Hashes passwords one at a time, which bounds the memory that they take, on a thread of low priority.
/// The core bounds the queue.
class PasswordWorker {
public:
    /// Called on the worker's thread.
    using Done = std::function<void(ConnectionId connection, PasswordVerdict verdict)>;

    explicit PasswordWorker(Done done);
    void start(ConnectionId connection, PasswordJob job);

private:
    void work(const std::stop_token& shutdown);

    Done done_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::pair<ConnectionId, PasswordJob>> waiting_;
    std::jthread thread_;
};

}  // namespace gomoku::server
