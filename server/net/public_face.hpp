#pragma once

#include <string>

#include "server/net/proxies/trusted_proxies.hpp"

namespace gomoku::server {

/// How the world reaches the server, where that is not straight at its port.
struct PublicFace {
    std::string origin;  ///< "https://example.org", or empty.
    std::string path;    ///< "/gomoku", percent-encoded as in a request, or empty.
    TrustedProxies proxies;
};

}  // namespace gomoku::server
