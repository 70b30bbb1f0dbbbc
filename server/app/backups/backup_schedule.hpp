#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "server/app/backups/backup_plan.hpp"
#include "server/core/types.hpp"

namespace gomoku::server {

struct BackupRecord {
    Date last_sound;
    std::uint64_t failures = 0;
};

/// Backs up a running server's data on a thread of its own, whenever the newest backup is too old. It goes by
/// the calendar, so a server that runs for an hour now and then has backups too. Its destructor gives up a
/// backup that is under way.
class BackupSchedule {
public:
    explicit BackupSchedule(DataFiles data) : data_(std::move(data)) {}

    /// The first plan is looked at after a minute, when players have come back. Each later one is at once.
    void follow(const BackupPlan& plan);
    BackupRecord record() const;

private:
    void work(const std::stop_token& stop);
    /// Returns false after a failure.
    bool back_up_if_due(const BackupPlan& plan, const std::stop_token& stop);
    void note_last_sound(const BackupPlan& plan);

    const DataFiles data_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    BackupPlan plan_;
    bool has_new_plan_ = false;
    BackupRecord record_;
    std::jthread thread_;  ///< Last, so that it is joined before the rest goes.
};

}  // namespace gomoku::server
