#include "server/workers/worker.hpp"

#include <utility>

namespace gomoku::server {

Worker::Worker(std::optional<ThreadPriority> lowered_to, int threads) {
    while (std::ssize(threads_) < threads) {
        threads_.emplace_back([this, lowered_to](const std::stop_token& shutdown) {
            if (lowered_to) lower_this_threads_priority(*lowered_to);
            work(shutdown);
        });
    }
}

/// Otherwise the rest would go on taking tasks while the first is joined.
Worker::~Worker() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

void Worker::submit(std::function<void()> task) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(task));
    }
    wake_.notify_one();
}

void Worker::work(const std::stop_token& shutdown) {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, shutdown, [&] { return !waiting_.empty(); });
        if (shutdown.stop_requested()) return;
        const std::function<void()> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        task();
    }
}

}  // namespace gomoku::server
