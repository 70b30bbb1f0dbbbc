#pragma once

#include <chrono>
#include <exception>
#include <future>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

namespace gomoku::client {

/// What the last failed job threw, for the thread that wanted its answer to report.
inline std::optional<std::string>& job_failure() {
    thread_local std::optional<std::string> cause;
    return cause;
}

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

    /// The answer, once. Work that throws has none, and sets job_failure().
    std::optional<Answer> take() {
        if (!running() || answer_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return {};
        try {
            return answer_.get();
        } catch (const std::exception& error) {
            job_failure() = error.what();
            return {};
        }
    }

private:
    std::future<Answer> answer_;
    std::jthread thread_;
};

}  // namespace gomoku::client
