#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "client/storage/profile.hpp"
#include "server/reach/reach_status.hpp"

namespace gomoku::server {
class Server;
}

namespace gomoku::client {

/// The window's own server cannot use what is in its folder.
struct UnusableData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The server inside the window: on loopback for local games, or open to others when hosting.
class OwnServer {
public:
    /// Hosting binds `wanted`, or a free port if that one is taken. Throws UnusableData or
    /// std::runtime_error.
    OwnServer(Venue venue, const Link& wanted, const Profile& profile, const std::string& name);
    ~OwnServer();

    /// How this window reaches it.
    const Link& link() const { return link_; }
    std::string host_key() const;
    /// Has the router open a port, or close it again. Both return at once, and reach() tells how it went.
    void open_to_internet(bool open);
    server::ReachStatus reach() const;
    /// How long a player may stay away on their turn before the game can be claimed.
    static Millis claim_after();

private:
    std::unique_ptr<server::Server> server_;
    Link link_;
};

}  // namespace gomoku::client
