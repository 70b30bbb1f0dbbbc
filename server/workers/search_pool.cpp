#include "server/workers/search_pool.hpp"

#include <algorithm>
#include <utility>

#include "server/workers/thread_priority.hpp"

namespace gomoku::server {
namespace {

std::size_t threads_of_a_lane(int most_at_once) {
    return most_at_once > 0 ? most_at_once : 2 * std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

SearchPool::SearchPool(int most_at_once, Done done, Engine engine, Now now)
    : done_(std::move(done)),
      engine_(std::move(engine)),
      now_(std::move(now)),
      quick_{SearchSchedule(threads_of_a_lane(most_at_once))},
      slow_{SearchSchedule(threads_of_a_lane(most_at_once))} {}

/// The lanes are destroyed first, which joins their threads.
SearchPool::~SearchPool() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    for (auto& [number, search] : running_) {
        search.wanted = false;
        search.end.request_stop();
    }
}

void SearchPool::start(SearchJob job) {
    Lane& lane = engine::is_quick_level(job.request.level) ? quick_ : slow_;
    SearchSchedule& schedule = lane.schedule;
    const std::lock_guard lock(mutex_);
    schedule.add(std::move(job), now_());
    if (lane.workers.size() < std::min(schedule.threads(), schedule.waiting() + schedule.running())) {
        lane.workers.emplace_back([this, &lane](const std::stop_token& shutdown) { work(lane, shutdown); });
    }
    if (!lane.timer.joinable() && schedule.is_crowded()) {
        lane.timer =
            std::jthread([this, &lane](const std::stop_token& shutdown) { hurry_searches(lane, shutdown); });
    }
    lane.has_work.notify_one();
    report_change(lane);
}

void SearchPool::stop(std::uint64_t search_number) {
    const std::lock_guard lock(mutex_);
    const auto search = running_.find(search_number);
    for (Lane* lane : {&quick_, &slow_}) {
        if (search == running_.end()) {
            lane->schedule.remove(search_number);
        } else {
            lane->schedule.mark_hurried(search_number);
        }
    }
    if (search == running_.end()) return;
    search->second.wanted = false;
    search->second.end.request_stop();
}

SearchPool::Load SearchPool::load() {
    const std::lock_guard lock(mutex_);
    return {running_.size(), quick_.schedule.waiting() + slow_.schedule.waiting()};
}

void SearchPool::work(Lane& lane, const std::stop_token& shutdown) {
    lower_this_threads_priority(ThreadPriority::Searches);
    std::unique_lock lock(mutex_);
    while (lane.has_work.wait(lock, shutdown, [&] { return !closing_ && lane.schedule.waiting() > 0; })) {
        const std::unique_ptr<SearchJob> job = lane.schedule.begin(now_());
        const std::uint64_t number = job->ticket.number;
        const std::stop_token end = running_[number].end.get_token();
        report_change(lane);
        lock.unlock();

        Action action = engine_(job->game, job->request, end);

        lock.lock();
        const bool wanted = running_.extract(number).mapped().wanted;
        lane.schedule.remove(number);
        if (!wanted) continue;
        lock.unlock();
        done_(job->ticket, std::move(action));
        lock.lock();
    }
}

/// Runs at the usual priority, so that it is on time however busy the workers are.
void SearchPool::hurry_searches(Lane& lane, const std::stop_token& shutdown) {
    std::unique_lock lock(mutex_);
    const auto has_changed = [&] { return std::exchange(lane.changed, false); };
    while (!shutdown.stop_requested()) {
        const auto next = lane.schedule.next_hurry();
        if (!next) {
            lane.has_changed.wait(lock, shutdown, has_changed);
        } else if (const auto now = now_(); now < next->at) {
            lane.has_changed.wait_for(lock, shutdown, next->at - now, has_changed);
        } else {
            lane.schedule.mark_hurried(next->number);
            running_.at(next->number).end.request_stop();
        }
    }
}

void SearchPool::report_change(Lane& lane) {
    if (!lane.schedule.is_crowded()) return;
    lane.changed = true;
    lane.has_changed.notify_one();
}

}  // namespace gomoku::server
