#pragma once

#include <boost/unordered/unordered_flat_set.hpp>

#include "server/net/connection.hpp"

namespace gomoku::server {

/// Keeps forwarded links from looking idle. Proxies cut those after 50 or 60 s unless told otherwise, and a
/// tab in the background may not ping that often.
class KeepAlive {
public:
    explicit KeepAlive(asio::io_context& io) : alarm_(io) {}

    /// The connection must be removed before it is destroyed.
    void add(Connection& connection);
    void remove(Connection& connection) { connections_.erase(&connection); }

private:
    void set_alarm();

    boost::unordered_flat_set<Connection*> connections_;
    Timer alarm_;
};

}  // namespace gomoku::server
