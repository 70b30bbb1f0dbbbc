#include "client/desktop/screens/study/analysis/live_engine.hpp"

#include <utility>

namespace gomoku::client {

void LiveEngine::follow(const std::optional<Task>& task) {
    if (task == task_) return;
    thread_ = {};
    const std::optional<Task> last = std::exchange(task_, task);
    findings_ = {.is_thinking = task.has_value()};
    if (!task || !last || task->command != last->command) outside_.reset();
    // What the table knows holds only under one set of rules, on one board.
    const auto kind_of = [](const Task& of) {
        return std::pair(of.game.variant().rules, of.game.board().size());
    };
    if (!task || !last || kind_of(*task) != kind_of(*last)) own_.reset();
    if (!task) return;
    if (!task->command.empty() && !outside_)
        outside_ = std::make_unique<gomocup::OutsideAnalyst>(task->command);
    thread_ = std::jthread([this, asked = *task](const std::stop_token& stop) { think(asked, stop); });
}

LiveEngine::Findings LiveEngine::findings() const {
    const std::lock_guard lock(mutex_);
    return findings_;
}

void LiveEngine::think(const Task& task, const std::stop_token& stop) {
    const auto show = [this](const coach::BestLines& best) {
        const std::lock_guard lock(mutex_);
        findings_.best = best;
    };
    std::optional<gomocup::Failure> failure;
    if (outside_) {
        failure = outside_->analyse(task.game, task.lines, show, stop);
    } else {
        constexpr std::size_t table_bytes = std::size_t{128} << 20;
        if (!own_) own_ = std::make_unique<engine::Engine>(table_bytes);
        coach::LineSearch search(task.game, task.lines, *own_);
        const engine::Limits limits{.threads = engine::threads_for_all_cores()};
        while (!stop.stop_requested() && search.deepen(limits, stop)) show(search.best());
    }
    const std::lock_guard lock(mutex_);
    findings_.failure = std::move(failure);
    findings_.is_thinking = false;
}

}  // namespace gomoku::client
