#include "server/workers/search_pool.hpp"

#include <algorithm>

#include "server/workers/thread_priority.hpp"

namespace gomoku::server {
namespace {

constexpr Millis shortest_think{20};
constexpr int moves_planned_for = 20;

}  // namespace

SearchPool::SearchPool(int most_at_once, Done done, Engine engine)
    : most_at_once_(most_at_once > 0 ? most_at_once : 2 * std::max(1U, std::thread::hardware_concurrency())),
      done_(std::move(done)),
      engine_(std::move(engine)) {}

SearchPool::~SearchPool() {
    {
        const std::lock_guard lock(mutex_);
        waiting_.clear();
        for (auto& [number, search] : running_) search.request_stop();
    }
    threads_.clear();
}

void SearchPool::start(SearchJob job) {
    const Instant now = std::chrono::steady_clock::now();
    const engine::TurnRequest& request = job.request;
    // A seat that is short of time goes ahead of those that can wait.
    const Millis patience =
        std::min(request.think_time, request.time_left.value_or(Millis::max()) / moves_planned_for);
    const std::lock_guard lock(mutex_);
    waiting_.emplace(now + patience, Waiting{std::move(job), now});
    if (threads_.size() < std::min(most_at_once_, waiting_.size() + running_.size())) {
        threads_.emplace_back([this](const std::stop_token& shutdown) { work(shutdown); });
    }
    wake_.notify_one();
}

void SearchPool::stop(std::uint64_t search_number) {
    const std::lock_guard lock(mutex_);
    std::erase_if(waiting_,
                  [&](const auto& entry) { return entry.second.job.ticket.number == search_number; });
    if (const auto search = running_.find(search_number); search != running_.end())
        search->second.request_stop();
}

SearchPool::Load SearchPool::load() {
    const std::lock_guard lock(mutex_);
    return {running_.size(), waiting_.size()};
}

void SearchPool::work(const std::stop_token& shutdown) {
    lower_this_threads_priority(Priority::Searches);
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, shutdown, [&] { return !waiting_.empty(); })) {
        auto [job, since] = std::move(waiting_.extract(waiting_.begin()).mapped());
        const std::stop_token stopped = running_[job.ticket.number].get_token();
        // Everyone thinks less while there is a queue, so that each still answers in about the usual time.
        const auto threads = static_cast<Millis::rep>(most_at_once_);
        const auto demand = std::max(threads, static_cast<Millis::rep>(waiting_.size() + running_.size()));
        lock.unlock();

        engine::TurnRequest& request = job.request;
        request.think_time =
            std::clamp(shortest_think, request.think_time * threads / demand, request.think_time);
        if (request.time_left) {
            const auto waited = std::chrono::ceil<Millis>(std::chrono::steady_clock::now() - since);
            request.time_left = std::max(Millis{0}, *request.time_left - waited);
        }
        Action action = engine_(job.game, request, stopped);
        if (!stopped.stop_requested()) done_(job.ticket, std::move(action));

        lock.lock();
        running_.erase(job.ticket.number);
    }
}

}  // namespace gomoku::server
