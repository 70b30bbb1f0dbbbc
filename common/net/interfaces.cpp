#include "common/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <memory>

namespace gomoku::net {
namespace {

std::uint32_t number_of(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

std::string address_text(const sockaddr& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (address.sa_family == AF_INET) {
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in&>(address).sin_addr, text.data(), text.size());
    } else {
        inet_ntop(AF_INET6, &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr, text.data(),
                  text.size());
    }
    return text.data();
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<InterfaceAddress> addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || (each->ifa_flags & IFF_UP) == 0) continue;
        const bool ipv4 = each->ifa_addr->sa_family == AF_INET;
        if (!ipv4 && each->ifa_addr->sa_family != AF_INET6) continue;
        addresses.push_back({.interface_name = each->ifa_name,
                             .text = address_text(*each->ifa_addr),
                             .running = (each->ifa_flags & IFF_RUNNING) != 0,
                             .hears_broadcasts = (each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) != 0});
        if (ipv4) addresses.back().subnet = Subnet{number_of(each->ifa_addr), number_of(each->ifa_netmask)};
    }
    return addresses;
}

}  // namespace gomoku::net
