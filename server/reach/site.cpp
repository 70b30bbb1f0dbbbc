#include "server/reach/site.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "common/net/own_addresses.hpp"

namespace gomoku::server::reach {
namespace {

bool listens_on(const std::string& bound, const net::InterfaceAddress& address) {
    return bound.empty() || bound == "::" || bound == address.text || (bound == "0.0.0.0" && address.subnet);
}

bool is_global(const net::InterfaceAddress& address) {
    return net::reach_of(address.text) == net::Reach::Internet;
}

Ipv4 gateway_of(const net::InterfaceAddress& address, const std::vector<net::DefaultRoute>& routes) {
    for (const net::DefaultRoute& route : routes) {
        if (route.interface_name == address.interface_name && address.subnet &&
            address.subnet->contains(route.gateway)) {
            return route.gateway;
        }
    }
    return 0;
}

}  // namespace

Site site_of(const std::string& bound, const std::vector<net::InterfaceAddress>& addresses,
             const std::vector<net::DefaultRoute>& routes) {
    if (net::reach_of(bound) == net::Reach::ThisMachine) return {.is_loopback = true};

    const auto route_of = [&](const net::InterfaceAddress& address) {
        return std::ranges::find(routes, address.interface_name, &net::DefaultRoute::interface_name);
    };
    std::vector<net::InterfaceAddress> ranked = addresses;
    std::ranges::stable_sort(ranked, {}, [&](const net::InterfaceAddress& address) {
        return std::tuple(route_of(address), !is_global(address), address.is_short_lived,
                          gateway_of(address, routes) == 0);
    });

    Site site;
    for (const net::InterfaceAddress& each : ranked) {
        if (!each.running || !listens_on(bound, each)) continue;
        if (!each.subnet) {
            if (site.ipv6.empty() && is_global(each)) site.ipv6 = each.text;
        } else if (site.address == 0 && (route_of(each) != routes.end() || each.text == bound)) {
            site.address = each.subnet->own_address;
            site.gateway = gateway_of(each, routes);
        }
    }
    return site;
}

Ipv4 parse_ipv4(const std::string& text) {
    in_addr address{};
    return inet_pton(AF_INET, text.c_str(), &address) == 1 ? ntohl(address.s_addr) : 0;
}

std::string ipv4_text(Ipv4 address) {
    const in_addr packed{htonl(address)};
    std::array<char, INET_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET, &packed, text.data(), text.size());
}

}  // namespace gomoku::server::reach
