#pragma once

#include "client/net/connection.hpp"
#include "client/session/session.hpp"

namespace gomoku::cli {

/// A session on a connection of its own.
class BridgeLink {
public:
    BridgeLink(const client::net::Target& target, client::Identity identity);

    /// Carries lines both ways. Throws std::runtime_error once the server can't be had or won't have us.
    void exchange(Millis now);
    /// The server, with the certificate that it has shown.
    const client::net::Target& target() const { return target_; }

    client::Session session;

private:
    client::net::Target target_;
    client::net::Connection connection_;
    bool dropping_ = false;
};

/// One line on standard output.
void report(const std::string& news);

}  // namespace gomoku::cli
