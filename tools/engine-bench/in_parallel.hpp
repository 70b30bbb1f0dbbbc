#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace gomoku::bench {

/// Calls `job(number)` for 0, 1, 2... on `threads` threads, until `count` have begun or one returns false.
void in_parallel(int threads, int count, auto job) {
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers;
    while (std::ssize(workers) < threads) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (int number = next++; number < count; number = next++) {
                if (!job(number)) next = count;
            }
        }));
    }
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace gomoku::bench
