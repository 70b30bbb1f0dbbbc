#include "server/reach/site.hpp"

#include <gtest/gtest.h>

namespace gomoku::server::reach {
namespace {

net::InterfaceAddress on(const char* interface, const char* text, bool is_short_lived = false) {
    net::InterfaceAddress address{
        .interface_name = interface, .text = text, .running = true, .is_short_lived = is_short_lived};
    if (const Ipv4 number = parse_ipv4(text)) address.subnet = net::Subnet{number, 0xFFFFFF00};
    return address;
}

/// The server's address, its gateway and its IPv6 address, on a laptop with a cable and a radio.
std::string laptop_site(const std::string& bound) {
    const Site site =
        site_of(bound,
                {on("lo", "127.0.0.1"), on("docker", "172.17.0.1"), on("docker", "2001:db8:d::1"),
                 on("radio", "10.0.0.5"), on("cable", "10.9.9.9"), on("cable", "192.168.1.20"),
                 on("cable", "fe80::1"), on("cable", "fd00::1"), on("cable", "2001:db8::7e", true),
                 on("cable", "2001:db8::5")},
                {{"cable", parse_ipv4("192.168.1.1")}, {"radio", parse_ipv4("10.0.0.1")}});
    return site.is_loopback ? "loopback"
                            : ipv4_text(site.address) + " " + ipv4_text(site.gateway) + " " + site.ipv6;
}

TEST(Site, OfAWildcardIsOnTheDefaultRouteWithAStableGlobalAddress) {
    EXPECT_EQ(laptop_site(""), "192.168.1.20 192.168.1.1 2001:db8::5");
    EXPECT_EQ(laptop_site("::"), "192.168.1.20 192.168.1.1 2001:db8::5");
    EXPECT_EQ(laptop_site("0.0.0.0"), "192.168.1.20 192.168.1.1 ");
}

TEST(Site, HasOnlyTheBoundAddress) {
    EXPECT_EQ(laptop_site("10.0.0.5"), "10.0.0.5 10.0.0.1 ");
    EXPECT_EQ(laptop_site("172.17.0.1"), "172.17.0.1 0.0.0.0 ");
    EXPECT_EQ(laptop_site("2001:db8::7e"), "0.0.0.0 0.0.0.0 2001:db8::7e");
    EXPECT_EQ(laptop_site("127.0.0.1"), "loopback");
    EXPECT_EQ(laptop_site("::1"), "loopback");
}

TEST(Site, PrefersAPublicAddressAndSettlesForATemporaryOne) {
    const Site site =
        site_of("", {on("cable", "10.0.0.5"), on("cable", "203.0.113.7"), on("cable", "2001:db8::7e", true)},
                {{"cable", parse_ipv4("10.0.0.1")}});
    EXPECT_EQ(ipv4_text(site.address), "203.0.113.7");
    EXPECT_EQ(site.ipv6, "2001:db8::7e");
}

TEST(Site, AnAddressIsTheWholeText) {
    for (const char* text : {"", "203.0.113.7\n", "203.0.113.7/x", "203.0.113", "example.org"})
        EXPECT_EQ(parse_ipv4(text), 0U) << text;
}

}  // namespace
}  // namespace gomoku::server::reach
