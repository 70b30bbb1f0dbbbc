#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/net/subnets.hpp"

namespace gomoku::net {

/// One of this machine's IP addresses.
struct InterfaceAddress {
    std::string interface_name;
    std::string text;
    std::optional<Subnet> subnet;   ///< Empty for IPv6.
    bool running = false;           ///< Its link is there, too.
    bool hears_broadcasts = false;  ///< Loopback counts.
    bool is_short_lived = false;    ///< A temporary IPv6 address, or one that is being given up.
};

struct DefaultRoute {
    std::string interface_name;
    std::uint32_t gateway = 0;  ///< In host byte order. A point-to-point link has 0.
};

/// Those of the interfaces that are up, or none if the system will not say. Nothing is sent.
std::vector<InterfaceAddress> interface_addresses();

/// IPv4's, the preferred one first.
std::vector<DefaultRoute> default_routes();

}  // namespace gomoku::net
