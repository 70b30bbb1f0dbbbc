#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "common/rules/clock.hpp"

namespace gomoku::server {

/// A thread that runs a task after each pause. Its destructor finishes the task in hand.
class Ticker {
public:
    Ticker(Millis pause, std::function<void()> task)
        : thread_([pause, run = std::move(task)](const std::stop_token& stop) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any wake;
              while (!wake.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); })) run();
          }) {}

private:
    std::jthread thread_;
};

}  // namespace gomoku::server
