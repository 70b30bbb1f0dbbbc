#pragma once

#include <boost/asio/buffer.hpp>

#include "server/net/stream/poller.hpp"

namespace gomoku::server {

/// A TCP socket that never blocks. The poller tells only of changes, so this remembers whether it is ready.
/// A call that would block fails with asio::error::would_block.
class PolledSocket {
public:
    PolledSocket(Socket socket, Poller& poller);
    ~PolledSocket();
    PolledSocket(const PolledSocket&) = delete;
    PolledSocket& operator=(const PolledSocket&) = delete;

    int descriptor() const { return descriptor_; }
    Poller& poller() const { return poller_; }
    Priority priority() const { return priority_; }
    void set_priority(Priority priority) { priority_ = priority; }

    /// The end of the input is asio::error::eof. `flags` are those of recv().
    std::size_t receive(asio::mutable_buffer buffer, IoError& error, int flags = 0);
    std::size_t send(asio::const_buffer buffer, IoError& error);
    /// Whoever waits is called, and finds that every call fails.
    void close();

    /// Each task goes through the scheduler. One may wait for input, and the next to do so wakes it early.
    void soon(Scheduler::Task task) { poller_.scheduler().add(priority_, std::move(task)); }
    void await_input(Scheduler::Task task);
    void await_room(Scheduler::Task task);

    // These are for the poller.
    void on_input();
    void on_room();
    void on_end();

private:
    void wake(Scheduler::Task& waiting);

    Poller& poller_;
    int descriptor_;
    Priority priority_ = Priority::Low;
    bool has_input_ = false;
    bool has_room_ = true;
    bool has_ended_ = false;  ///< No more input will come, so no read need wait.
    Scheduler::Task reader_;
    Scheduler::Task writer_;
};

}  // namespace gomoku::server
