#include "client/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <tuple>

namespace gomoku::client::net {
namespace {

/// Bridges for containers have addresses too, but friends come in by the default route.
std::string default_route_interface() {
    std::ifstream routes("/proc/net/route");
    for (std::string line; std::getline(routes, line);) {
        std::string name;
        std::string destination;
        std::istringstream(line) >> name >> destination;
        if (destination == "00000000") return name;
    }
    return {};
}

std::string text_of(const sockaddr& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (address.sa_family == AF_INET) {
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in&>(address).sin_addr, text.data(), text.size());
    } else if (address.sa_family == AF_INET6) {
        inet_ntop(AF_INET6, &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr, text.data(),
                  text.size());
    }
    return text.data();
}

}  // namespace

std::optional<Reach> reach_of(const std::string& address) {
    std::array<unsigned char, 16> bytes{};
    if (inet_pton(AF_INET, address.c_str(), bytes.data()) == 1) {
        const int a = bytes[0];
        const int b = bytes[1];
        if (a == 127) return Reach::ThisMachine;
        if (a == 169 && b == 254) return std::nullopt;
        const bool local =
            a == 10 || (a == 172 && b / 16 == 1) || (a == 192 && b == 168) || (a == 100 && b / 64 == 1);
        return local ? Reach::LocalNetwork : Reach::Internet;
    }
    if (inet_pton(AF_INET6, address.c_str(), bytes.data()) != 1) return std::nullopt;
    if (bytes == std::array<unsigned char, 16>{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1})
        return Reach::ThisMachine;
    if (bytes[0] == 0xFE) return std::nullopt;
    return bytes[0] / 2 == 0xFC / 2 ? Reach::LocalNetwork : Reach::Internet;
}

std::vector<OwnAddress> own_addresses(const std::string& host) {
    if (host == "localhost") return {{host, Reach::ThisMachine}};
    if (!host.empty() && host != "::" && host != "0.0.0.0") {
        return {{host, reach_of(host).value_or(Reach::LocalNetwork)}};
    }
    const std::string main_interface = default_route_interface();
    std::vector<std::tuple<bool, bool, Reach, std::string>> ranked;
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) interfaces = nullptr;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || (each->ifa_flags & IFF_RUNNING) == 0) continue;
        const bool ipv6 = each->ifa_addr->sa_family == AF_INET6;
        const std::string text = text_of(*each->ifa_addr);
        const auto reach = reach_of(text);
        if (!reach || reach == Reach::ThisMachine || (ipv6 && host == "0.0.0.0")) continue;
        ranked.emplace_back(each->ifa_name != main_interface, ipv6, *reach, text);
    }
    if (interfaces != nullptr) freeifaddrs(interfaces);
    std::ranges::sort(ranked);
    std::vector<OwnAddress> addresses;
    addresses.reserve(ranked.size());
    for (const auto& [minor, ipv6, reach, text] : ranked) addresses.push_back({text, reach});
    if (addresses.empty()) addresses.push_back({"127.0.0.1", Reach::ThisMachine});
    return addresses;
}

}  // namespace gomoku::client::net
