#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>

namespace gomoku::client {

/// Work on a thread of its own, which is told to stop when its answer is no longer wanted.
template <class Answer>
class Job {
public:
    /// `work` takes a std::stop_token, and must own all that it uses.
    template <class Work>
    void start(Work work) {
        cancel();
        std::packaged_task<Answer(std::stop_token)> task(std::move(work));
        answer_ = task.get_future();
        thread_ = std::jthread(std::move(task));
    }

    void cancel() {
        thread_ = {};
        answer_ = {};
    }

    bool running() const { return answer_.valid(); }

    void wait() const {
        if (running()) answer_.wait();
    }

    /// The answer, once.
    std::optional<Answer> take() {
        if (!running() || answer_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return {};
        return answer_.get();
    }

private:
    std::future<Answer> answer_;
    std::jthread thread_;
};

}  // namespace gomoku::client
