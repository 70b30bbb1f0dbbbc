#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "server/store/sqlite_writer.hpp"

namespace gomoku::server {

/// Commits one batch at a time off the network thread. What arrives meanwhile forms the next group.
class CommitThread {
public:
    /// Called on this thread after each batch, with the cause if it failed.
    using Done = std::function<void(std::optional<std::string> failure)>;

    CommitThread(SqliteWriter& writer, Done done);

    /// The batch before must be done.
    void submit(Batch batch);

private:
    void run(const std::stop_token& stop);

    SqliteWriter& writer_;
    Done done_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Batch> waiting_;
    std::jthread thread_;  ///< Last, so that it is joined before the rest goes.
};

}  // namespace gomoku::server
