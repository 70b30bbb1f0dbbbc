#pragma once

// What `common` needs of threads and exceptions. WebAssembly has neither, so there each has a stand-in.

#include <cstdint>

#ifndef __wasm__

#include <atomic>
#include <mutex>
#include <new>
#include <stop_token>
#include <thread>

namespace gomoku {

using StopToken = std::stop_token;
using Mutex = std::mutex;
using Lock = std::lock_guard<std::mutex>;
/// For work that only speeds its owner up, and ends when it is told to.
using HelperThread = std::jthread;

/// 0 if it is not known.
inline int core_count() {
    return static_cast<int>(std::thread::hardware_concurrency());
}

/// These two are for a word that threads share with no lock.
inline std::uint64_t load_shared(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}
inline void store_shared(std::uint64_t& word, std::uint64_t value) {
    std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

[[noreturn]] inline void out_of_memory() {
    throw std::bad_alloc();
}

}  // namespace gomoku

#else

namespace gomoku {

/// The page stops a search by ending its worker.
struct StopToken {
    bool stop_requested() const { return false; }
};

struct Mutex {};
struct [[maybe_unused]] Lock {
    explicit Lock(Mutex&) {}
};

/// Its work is never run.
struct HelperThread {
    template <typename Work>
    explicit HelperThread(const Work&) {}
    void request_stop() {}
};

inline int core_count() {
    return 1;
}

inline std::uint64_t load_shared(std::uint64_t& word) {
    return word;
}
inline void store_shared(std::uint64_t& word, std::uint64_t value) {
    word = value;
}

[[noreturn]] inline void out_of_memory() {
    __builtin_trap();
}

}  // namespace gomoku

#endif
