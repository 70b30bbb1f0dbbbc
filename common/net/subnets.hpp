#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gomoku::net {

/// An IPv4 network that this machine is on. Addresses are in host byte order.
struct Subnet {
    std::uint32_t own_address = 0;
    std::uint32_t mask = 0;

    std::uint32_t broadcast() const { return own_address | ~mask; }
    bool contains(std::uint32_t address) const { return (address & mask) == (own_address & mask); }
};

/// Those that a socket bound to `host` is on: all of them for an empty host or a wildcard. Loopback counts.
std::vector<Subnet> subnets_of(const std::string& host);

}  // namespace gomoku::net
