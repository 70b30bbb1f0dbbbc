#include "common/net/subnets.hpp"

#include <arpa/inet.h>

#include "common/net/interfaces.hpp"

namespace gomoku::net {

std::vector<Subnet> subnets_of(const std::string& host) {
    in_addr wanted{};
    if (!host.empty() && host != "::" &&
        inet_pton(AF_INET, host == "localhost" ? "127.0.0.1" : host.c_str(), &wanted) != 1) {
        return {};
    }
    std::vector<Subnet> subnets;
    for (const InterfaceAddress& each : interface_addresses()) {
        if (!each.subnet || !each.hears_broadcasts) continue;
        if (wanted.s_addr == 0 || ntohl(wanted.s_addr) == each.subnet->own_address)
            subnets.push_back(*each.subnet);
    }
    return subnets;
}

}  // namespace gomoku::net
