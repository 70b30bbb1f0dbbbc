#pragma once

#include <string>
#include <vector>

#include "proto/discovery.hpp"

namespace gomoku::client::net {

struct FoundHost {
    std::string address;
    /// Anyone on the network can answer, so its fingerprint must not replace one that is remembered.
    proto::HostAnswer answer;
};

/// One search for hosts. Making it sends one query to each IPv4 network; answers take well under a second.
class Discovery {
public:
    /// `host` is the window's --host: empty asks every network, and 127.0.0.1 this machine alone.
    explicit Discovery(const std::string& host);
    ~Discovery();
    Discovery(const Discovery&) = delete;
    Discovery& operator=(const Discovery&) = delete;

    /// False if there was no network to ask.
    bool asked() const { return asked_; }
    /// All that have answered so far, each once. Never blocks.
    const std::vector<FoundHost>& poll();

private:
    int socket_ = -1;
    bool asked_ = false;
    std::vector<FoundHost> found_;
};

}  // namespace gomoku::client::net
