#pragma once

#include "server/net/network.hpp"

namespace gomoku::server {

/// Holds a server's ports for it, so that they stay the same from one Network to the next. Without a Network
/// the game's port refuses connections, which tells any proxy to try another server.
class StandbyPorts {
public:
    /// Throws PortInUse, or std::runtime_error with the cause.
    StandbyPorts(const std::string& host, std::uint16_t port, const std::string& status_host,
                 std::optional<std::uint16_t> status_port);
    ~StandbyPorts();

    std::uint16_t port() const;
    std::string endpoint() const;
    std::optional<std::uint16_t> status_port() const;

    /// Serves these on the status port, if there is one, from a thread of its own. Returns its endpoint.
    std::optional<std::string> serve_status(StatusPages pages);
    /// Leaves the status port to a Network.
    void stop_serving_status();

private:
    struct Held;
    std::unique_ptr<Held> held_;
};

}  // namespace gomoku::server
