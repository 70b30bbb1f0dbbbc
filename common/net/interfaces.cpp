#include "common/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <linux/if_addr.h>
#include <net/if.h>

#include <array>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>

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

/// The IFA_F_ flags of each IPv6 address, which getifaddrs() leaves out.
std::map<std::string, unsigned> ipv6_flags() {
    std::map<std::string, unsigned> all;
    std::ifstream table("/proc/net/if_inet6");
    for (std::string line; std::getline(table, line);) {
        std::string digits;
        std::string skipped;
        unsigned flags = 0;
        std::istringstream(line) >> digits >> skipped >> skipped >> skipped >> std::hex >> flags;
        sockaddr_in6 address{.sin6_family = AF_INET6};
        for (std::size_t byte = 0; byte < sizeof(in6_addr); ++byte) {
            address.sin6_addr.s6_addr[byte] =
                static_cast<std::uint8_t>(std::stoi(digits.substr(2 * byte, 2), nullptr, 16));
        }
        all[address_text(reinterpret_cast<const sockaddr&>(address))] = flags;
    }
    return all;
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<InterfaceAddress> addresses;
    auto flags_of = ipv6_flags();
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || (each->ifa_flags & IFF_UP) == 0) continue;
        const bool ipv4 = each->ifa_addr->sa_family == AF_INET;
        if (!ipv4 && each->ifa_addr->sa_family != AF_INET6) continue;
        const std::string text = address_text(*each->ifa_addr);
        const unsigned flags = flags_of[text];
        if ((flags & IFA_F_DADFAILED) != 0) continue;  // Another machine has it.
        const std::string label = each->ifa_name;      // A second address may be on "eth0:1".
        addresses.push_back({.interface_name = label.substr(0, label.find(':')),
                             .text = text,
                             .running = (each->ifa_flags & IFF_RUNNING) != 0,
                             .hears_broadcasts = (each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) != 0,
                             .is_short_lived = (flags & (IFA_F_TEMPORARY | IFA_F_DEPRECATED)) != 0});
        if (ipv4) addresses.back().subnet = Subnet{number_of(each->ifa_addr), number_of(each->ifa_netmask)};
    }
    return addresses;
}

std::vector<DefaultRoute> default_routes() {
    std::vector<DefaultRoute> routes;
    std::ifstream table("/proc/net/route");  // Routes to one place are listed by their metric.
    for (std::string line; std::getline(table, line);) {
        std::string name;
        std::string skipped;
        std::uint32_t gateway = 0;
        std::string mask;
        std::istringstream(line) >> name >> skipped >> std::hex >> gateway >> skipped >> skipped >> skipped >>
            skipped >> mask;
        if (mask == "00000000") routes.push_back({name, ntohl(gateway)});
    }
    return routes;
}

}  // namespace gomoku::net
