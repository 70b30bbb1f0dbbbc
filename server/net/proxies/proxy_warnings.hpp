#pragma once

#include <set>

#include "server/net/proxies/ip_address.hpp"

namespace gomoku::server {

/// Tells the host of a proxy that they have not listed. Anyone can pose as one, so only the first few are
/// named.
class ProxyWarnings {
public:
    void note_untrusted(const IpAddress& proxy);

private:
    std::set<IpAddress> named_;
};

}  // namespace gomoku::server
