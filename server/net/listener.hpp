#pragma once

#include <functional>

#include "server/net/endpoints.hpp"
#include "server/net/proxies/ip_address.hpp"
#include "server/net/stream/scheduler.hpp"

namespace gomoku::server {

/// Accepts TCP connections, a few in each turn and after all other work. The rest wait in the kernel.
class Listener {
public:
    /// The socket does not block. Returning false stops the listener until the next start().
    using OnAccept = std::function<bool(Socket socket, const IpAddress& peer)>;

    /// Throws boost::system::system_error.
    Listener(asio::io_context& io, Scheduler& scheduler, const Endpoint& endpoint, OnAccept on_accept);

    const Endpoint& endpoint() const { return endpoint_; }
    /// Does nothing if it is accepting already.
    void start();

private:
    void wait();
    void accept_some();
    void pause(const IoError& error);

    Acceptor acceptor_;
    Scheduler& scheduler_;
    Endpoint endpoint_;
    OnAccept on_accept_;
    Timer pause_;
    bool is_accepting_ = false;
    bool is_failing_ = false;
};

}  // namespace gomoku::server
