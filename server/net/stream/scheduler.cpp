#include "server/net/stream/scheduler.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::server {
namespace {

using std::chrono::microseconds;

// Those who play get a longer slice, so that more of their moves share a commit.
constexpr std::array slice_by_priority{microseconds{8000}, microseconds{500}, microseconds{500}};

}  // namespace

Scheduler::Scheduler(std::function<void()> ask_for_turn, std::function<Instant()> now)
    : ask_for_turn_(std::move(ask_for_turn)), now_(std::move(now)) {}

void Scheduler::add(Priority priority, Task task) {
    queues_[static_cast<std::size_t>(priority)].push_back(std::move(task));
    if (!std::exchange(turn_is_coming_, true)) ask_for_turn_();
}

void Scheduler::run_turn() {
    for (std::size_t priority = 0; priority < queues_.size(); ++priority) {
        std::deque<Task>& queue = queues_[priority];
        if (queue.empty()) continue;
        const Instant end = now_() + slice_by_priority[priority];
        do {
            const Task task = std::move(queue.front());
            queue.pop_front();
            task();
        } while (!queue.empty() && now_() < end);
    }
    turn_is_coming_ = std::ranges::any_of(queues_, [](const auto& queue) { return !queue.empty(); });
    if (turn_is_coming_) ask_for_turn_();
}

}  // namespace gomoku::server
