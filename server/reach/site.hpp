#pragma once

#include <string>
#include <vector>

#include "common/net/interfaces.hpp"
#include "server/reach/router.hpp"

namespace gomoku::server::reach {

/// Where a server stands on its network.
struct Site {
    bool is_loopback = false;
    Ipv4 address = 0;  ///< The one that friends would come in by.
    Ipv4 gateway = 0;  ///< The router on that address's network.
    std::string ipv6;  ///< A global address that the server listens on, or "".
};

/// `bound` is a numeric address, or empty for all.
Site site_of(const std::string& bound, const std::vector<net::InterfaceAddress>& addresses,
             const std::vector<net::DefaultRoute>& routes);

/// 0 unless the whole text is an address.
Ipv4 parse_ipv4(const std::string& text);
std::string ipv4_text(Ipv4 address);

}  // namespace gomoku::server::reach
