#pragma once

#include <memory>

#include "server/net/listener.hpp"
#include "server/net/network.hpp"
#include "server/net/stream/poller.hpp"

namespace gomoku::server {

/// As much HTTP as a monitor needs: one GET or HEAD on each connection, answered in plain text.
class StatusPort {
public:
    /// Throws boost::system::system_error.
    StatusPort(asio::io_context& io, Poller& poller, const Endpoint& endpoint, StatusPages pages);

    const Endpoint& endpoint() const { return listener_.endpoint(); }

private:
    void serve(Socket socket);

    Poller& poller_;
    std::shared_ptr<const StatusPages> pages_;  ///< Each exchange holds a share, which counts them.
    Listener listener_;
};

}  // namespace gomoku::server
