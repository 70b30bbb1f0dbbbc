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
};

/// Those of the interfaces that are up, or none if the system will not say. Nothing is sent.
std::vector<InterfaceAddress> interface_addresses();

}  // namespace gomoku::net
