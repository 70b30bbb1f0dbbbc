#include "common/net/own_addresses.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "common/net/interfaces.hpp"

namespace gomoku::net {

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
    return bytes[0] >> 5 == 1 ? Reach::Internet : Reach::LocalNetwork;  // Only 2000::/3 is routed there.
}

std::vector<OwnAddress> own_addresses(const std::string& host) {
    if (host == "localhost") return {{host, Reach::ThisMachine}};
    if (!host.empty() && host != "::" && host != "0.0.0.0") {
        return {{host, reach_of(host).value_or(Reach::LocalNetwork)}};
    }
    // Bridges for containers have addresses too, but friends come in by the default route.
    const auto routes = default_routes();
    const std::string main_interface = routes.empty() ? "" : routes.front().interface_name;
    std::vector<std::tuple<bool, bool, Reach, bool, std::string>> ranked;
    for (const InterfaceAddress& each : interface_addresses()) {
        const bool ipv6 = !each.subnet;
        const auto reach = reach_of(each.text);
        if (!each.running || !reach || reach == Reach::ThisMachine || (ipv6 && host == "0.0.0.0")) continue;
        ranked.emplace_back(each.interface_name != main_interface, ipv6, *reach, each.is_short_lived,
                            each.text);
    }
    std::ranges::sort(ranked);
    std::vector<OwnAddress> addresses;
    addresses.reserve(ranked.size());
    for (const auto& [minor, ipv6, reach, short_lived, text] : ranked) addresses.push_back({text, reach});
    if (addresses.empty()) addresses.push_back({"127.0.0.1", Reach::ThisMachine});
    return addresses;
}

}  // namespace gomoku::net
