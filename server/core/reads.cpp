#include "server/core/reads.hpp"

#include <algorithm>

namespace gomoku::server {

void ReadJob::run(Archive& archive) {
    try {
        rows = query(archive, subjects);
    } catch (const StoreFailure&) {
        failure = std::current_exception();
    }
}

bool Reads::is_usable(const std::string& key) const {
    const auto found = current_->entries_.find(key);
    if (found == current_->entries_.end()) return false;
    if (!found->second->done) return true;

    const ReadJob& job = *found->second->job;
    if (job.subjects.empty()) return job.stage >= current_->began_in_;
    return job.stage >= forgotten_up_to_ && std::ranges::none_of(job.subjects, [&](const std::string& about) {
               const auto change = last_changes_.find(about);
               return change != last_changes_.end() && change->second > job.stage;
           });
}

void Reads::start(const std::string& key, std::function<std::any(Archive&, Subjects&)> query) {
    std::shared_ptr<Entry>& entry = running_[key];
    if (!entry) {
        entry = std::make_shared<Entry>();
        entry->job = std::make_shared<ReadJob>(ReadJob{key, std::move(query), journal_.open_stage()});
        journal_.emit_regardless(effect::Read{entry->job});
    }
    current_->entries_[key] = entry;
}

void Reads::await(const std::string& key) {
    const std::shared_ptr<Entry>& entry = current_->entries_.at(key);
    if (entry->done) return;
    current_->awaited_ = entry;
    throw RowsMissing{};
}

const std::any& Reads::rows_of(const std::string& key) {
    await(key);
    const ReadJob& job = *current_->entries_.at(key)->job;
    if (job.failure) std::rethrow_exception(job.failure);
    return job.rows;
}

void Reads::wait(const Progress& progress, Task task) {
    progress.awaited_->waiting.push_back(std::move(task));
}

void Reads::changed(const std::string& subject, Journal::StageNumber stage) {
    Journal::StageNumber& latest = last_changes_[subject];
    latest = std::max(latest, stage);
}

void Reads::finished(const ReadJob& job) {
    const std::shared_ptr<Entry> entry = running_.extract(job.key).mapped();
    entry->done = true;
    for (Task& task : std::exchange(entry->waiting, {})) queue(std::move(task));
}

void Reads::run_queued(Time now) {
    constexpr int most_at_once = 32;
    for (int i = 0; i < most_at_once && !queued_.empty(); ++i) {
        const Task task = std::move(queued_.front());
        queued_.pop_front();
        task(now);
    }
}

void Reads::forget_old_changes() {
    forgotten_up_to_ = std::exchange(next_to_forget_, journal_.open_stage());
    std::erase_if(last_changes_, [&](const auto& change) { return change.second <= forgotten_up_to_; });
}

}  // namespace gomoku::server
