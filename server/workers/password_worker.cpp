#include "server/workers/password_worker.hpp"

#include "server/workers/thread_priority.hpp"

namespace gomoku::server {

PasswordWorker::PasswordWorker(Done done)
    : done_(std::move(done)), thread_([this](const std::stop_token& shutdown) { work(shutdown); }) {}

void PasswordWorker::start(ConnectionId connection, PasswordJob job) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.emplace_back(connection, std::move(job));
    }
    wake_.notify_one();
}

void PasswordWorker::work(const std::stop_token& shutdown) {
    lower_this_threads_priority(Priority::Passwords);
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, shutdown, [&] { return !waiting_.empty(); });
        if (shutdown.stop_requested()) return;
        const auto [connection, job] = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        done_(connection, work_out(job));
    }
}

}  // namespace gomoku::server
