#pragma once

#include <filesystem>

#include "client/net/connection.hpp"

namespace gomoku::cli {

/// Remembers a server's certificate from one run to the next, so that no password goes to another server at
/// its address. Each address has a file, since several bridges may run at once. Failures throw
/// std::runtime_error with a one-line cause.
class BridgeTrust {
public:
    BridgeTrust(const client::Link& link, client::net::Certainty certainty, bool has_secrets);

    static bool has_met(const client::Link& link);

    const client::net::Target& target() const { return target_; }
    /// Call it for each link, before anything is sent.
    void remember(const client::net::Up& up);

private:
    std::filesystem::path file_;
    std::string remembered_;
    client::net::Target target_;
    bool has_secrets_;
};

}  // namespace gomoku::cli
