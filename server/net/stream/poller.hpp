#pragma once

#include <boost/asio/posix/stream_descriptor.hpp>

#include <unordered_set>

#include "server/net/asio.hpp"
#include "server/net/stream/scheduler.hpp"

namespace gomoku::server {

class PolledSocket;

/// Tells sockets when they are ready. Asio would arm a socket afresh for each wait, which is a system call
/// for every move. Here each is armed once, and Asio waits for all of them as one.
class Poller {
public:
    /// Throws boost::system::system_error.
    Poller(asio::io_context& io, Scheduler& scheduler);
    /// Closes the sockets that are left, since a task that waits on one may be what keeps it alive.
    ~Poller();
    Poller(const Poller&) = delete;
    Poller& operator=(const Poller&) = delete;

    Scheduler& scheduler() { return scheduler_; }
    asio::io_context::executor_type executor() { return epoll_.get_executor(); }

    /// False if the system has no room for it.
    bool add(PolledSocket& socket, int descriptor);
    void remove(PolledSocket& socket, int descriptor);

private:
    void wait();
    void tell_the_ready();

    Scheduler& scheduler_;

    asio::posix::basic_stream_descriptor<asio::io_context::executor_type> epoll_;
    std::unordered_set<PolledSocket*> sockets_;
};

}  // namespace gomoku::server
