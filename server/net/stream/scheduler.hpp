#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>

namespace gomoku::server {

enum class Priority : std::uint8_t {
    High,    ///< Reading from and writing to those who play.
    Normal,  ///< The same for everyone else.
    Low,     ///< Accepting, TLS handshakes and closing.
};

/// Shares out the network thread, so that no crowd stalls a game. The work on sockets waits here, and is done
/// in turns. In a turn each priority gets a short slice of time and at least one task, oldest first. Between
/// turns the event loop polls the sockets and runs whatever else was posted.
///
/// A socket has only a few tasks waiting at a time, so the limit on connections bounds the queues.
class Scheduler {
public:
    using Task = std::function<void()>;
    using Instant = std::chrono::steady_clock::time_point;

    /// `ask_for_turn` must have run_turn() called once, later.
    explicit Scheduler(std::function<void()> ask_for_turn,
                       std::function<Instant()> now = std::chrono::steady_clock::now);

    void add(Priority priority, Task task);
    void run_turn();

private:
    std::function<void()> ask_for_turn_;
    std::function<Instant()> now_;
    std::array<std::deque<Task>, 3> queues_;
    bool turn_is_coming_ = false;
};

}  // namespace gomoku::server
