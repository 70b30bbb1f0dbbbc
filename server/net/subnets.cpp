#include "server/net/subnets.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace gomoku::server {
namespace {

std::uint32_t number_of(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

}  // namespace

std::vector<Subnet> subnets_of(const std::string& host) {
    in_addr wanted{};
    if (!host.empty() && host != "::" &&
        inet_pton(AF_INET, host == "localhost" ? "127.0.0.1" : host.c_str(), &wanted) != 1) {
        return {};
    }
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) return {};
    std::vector<Subnet> subnets;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & IFF_UP) == 0 || (each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) == 0)
            continue;
        const Subnet subnet{number_of(each->ifa_addr), number_of(each->ifa_netmask)};
        if (wanted.s_addr == 0 || ntohl(wanted.s_addr) == subnet.own_address) subnets.push_back(subnet);
    }
    freeifaddrs(interfaces);
    return subnets;
}

}  // namespace gomoku::server
