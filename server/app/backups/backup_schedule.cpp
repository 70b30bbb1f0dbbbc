#include "server/app/backups/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include "server/app/backups/backup_shelf.hpp"
#include "server/app/own_keys.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/workers/clocks.hpp"
#include "server/workers/thread_priority.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes between_looks{1};
constexpr std::chrono::minutes after_a_failure{60};

/// A backup that filled the disk would stop the games.
void require_space(const DataFiles& data, const fs::path& folder) {
    constexpr std::uintmax_t mebibyte = 1024UL * 1024;
    constexpr std::uintmax_t left_for_games = 128 * mebibyte;
    const std::uintmax_t needed = fs::file_size(data.database()) + left_for_games;
    const std::uintmax_t available = fs::space(folder).available;
    if (available >= needed) return;
    throw std::runtime_error(fmt::format("{} has {} MiB free, and needs {}", folder.string(),
                                         available / mebibyte, needed / mebibyte + 1));
}

/// Returns whether it is sound. Throws if there is none.
bool add_backup(const DataFiles& data, const BackupPlan& plan, const std::stop_token& stop) {
    const fs::path folder = plan.folder_for(data);
    const BackupShelf shelf(folder);
    const Date began = date_now();
    make_private_folder(folder);
    fs::remove_all(shelf.draft());
    require_space(data, folder);

    const Damage damage = back_up_own_data(data, {shelf.draft()}, stop);
    if (!damage.is_only_in_rows) throw std::runtime_error(damage.lines.front());
    const bool is_damaged =
        drop_damaged_keys({shelf.draft()}, plan.needs_own_certificate) || !damage.lines.empty();
    const fs::path backup = shelf.shelve_draft(began, is_damaged);
    shelf.keep_newest(plan.keep, std::max(began, date_now()));
    // The lines have room codes, which the log must not.
    if (is_damaged) spdlog::error("some rooms, games or keys are damaged; --check names them");
    spdlog::info("backed up to {}", backup.string());
    return !is_damaged;
}

}  // namespace

void BackupSchedule::follow(const BackupPlan& plan) {
    const std::lock_guard lock(mutex_);
    if (plan.every.count() != 0 && plan != plan_) {
        spdlog::info("a backup goes to {} every {} h, and the last {} are kept",
                     plan.folder_for(data_).string(), plan.every.count(), plan.keep);
    }
    plan_ = plan;
    has_new_plan_ = thread_.joinable();
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    wake_.notify_one();
}

BackupRecord BackupSchedule::record() const {
    const std::lock_guard lock(mutex_);
    return record_;
}

void BackupSchedule::work(const std::stop_token& stop) {
    lower_this_threads_priority(ThreadPriority::Backups);
    std::unique_lock lock(mutex_);
    for (bool is_first = true; !stop.stop_requested(); is_first = false) {
        const BackupPlan plan = plan_;
        lock.unlock();
        const bool has_failed = !is_first && !back_up_if_due(plan, stop);
        note_last_sound(plan);
        lock.lock();
        if (has_failed) ++record_.failures;
        wake_.wait_for(lock, stop, has_failed ? after_a_failure : between_looks,
                       [this] { return std::exchange(has_new_plan_, false); });
    }
}

bool BackupSchedule::back_up_if_due(const BackupPlan& plan, const std::stop_token& stop) try {
    if (plan.every.count() == 0 || BackupShelf(plan.folder_for(data_)).has_one_within(plan.every, date_now()))
        return true;
    return add_backup(data_, plan, stop);
} catch (const std::exception& error) {
    if (!stop.stop_requested())
        spdlog::error("the backup failed: {}; the next try is in an hour", error.what());
    return false;
}

void BackupSchedule::note_last_sound(const BackupPlan& plan) {
    Date date;
    try {
        if (const auto backup = BackupShelf(plan.folder_for(data_)).newest_sound(date_now()))
            date = backup->date;
    } catch (const fs::filesystem_error& error) {
        spdlog::debug("{}", error.what());  // The backup that is due will fail, and say so.
    }
    const std::lock_guard lock(mutex_);
    record_.last_sound = date;
}

}  // namespace gomoku::server
