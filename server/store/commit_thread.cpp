#include "server/store/commit_thread.hpp"

#include <utility>

namespace gomoku::server {

CommitThread::CommitThread(SqliteWriter& writer, Done done)
    : writer_(writer), done_(std::move(done)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void CommitThread::submit(Batch batch) {
    {
        const std::lock_guard lock(mutex_);
        waiting_ = std::move(batch);
    }
    wake_.notify_one();
}

void CommitThread::run(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [&] { return waiting_.has_value(); })) return;
        const Batch batch = *std::exchange(waiting_, std::nullopt);
        lock.unlock();
        std::optional<std::string> failure;
        try {
            writer_.commit(batch);
        } catch (const StoreFailure& error) {
            failure = error.what();
        }
        done_(std::move(failure));
    }
}

}  // namespace gomoku::server
