#include <gtest/gtest.h>

#include "server/net/proxies/peer.hpp"

namespace gomoku::server {
namespace {

using namespace std::string_literals;
using Status = ProxyHeader::Status;

std::string version_2(std::initializer_list<std::string> parts) {
    std::string header = "\r\n\r\n\0\r\nQUIT\n"s;
    for (const std::string& part : parts) header += part;
    return header;
}

IpAddress address(std::string_view text) {
    return IpAddress::parse(text).value();
}

TrustedProxies trusting(std::initializer_list<std::string_view> ranges) {
    TrustedProxies proxies;
    for (const std::string_view range : ranges) EXPECT_TRUE(proxies.add(range)) << range;
    return proxies;
}

TEST(TrustedProxies, HoldAddressesAndRangesOfBothFamilies) {
    const TrustedProxies proxies =
        trusting({"127.0.0.1", "172.16.5.5/12", "2001:db8::/33", "::ffff:10.0.0.0/104"});
    for (const char* text :
         {"127.0.0.1", "::ffff:127.0.0.1", "172.16.0.0", "172.31.255.255", "10.9.9.9", "2001:db8:7fff::1"})
        EXPECT_TRUE(proxies.contains(address(text))) << text;
    for (const char* text :
         {"127.0.0.2", "::1", "172.32.0.0", "172.15.255.255", "11.0.0.0", "2001:db8:8000::"})
        EXPECT_FALSE(proxies.contains(address(text))) << text;
    EXPECT_FALSE(trusting({"::/0"}).contains(address("192.0.2.1")));
    EXPECT_FALSE(trusting({"0.0.0.0/0"}).contains(address("2001:db8::1")));
}

TEST(TrustedProxies, RefuseAllElse) {
    TrustedProxies proxies;
    for (const char* text : {"", "localhost", "10.0.0", "010.0.0.1", "10.0.0.0/", "10.0.0.0/33",
                             "10.0.0.0/-1", "10.0.0.0/8x", "::/129", "10.0.0.1:80", "[::1]", " ::1", "/8"})
        EXPECT_FALSE(proxies.add(text)) << text;
    EXPECT_TRUE(proxies.empty());
}

TEST(Peer, BelievesEachEntryThatATrustedProxyWrote) {
    const TrustedProxies proxies = trusting({"10.0.0.0/8"});
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "10.0.0.1"},
        {"192.0.2.66,\t192.0.2.1 , 10.0.0.2", "192.0.2.1"},
        {"::ffff:192.0.2.1", "192.0.2.1"},
        {"192.0.2.1, [::ffff:10.0.0.2]:80", "192.0.2.1"},
        {"2001:db8:1:2:3::4", "2001:db8:1:2::/64"},
        {"10.0.0.3, 10.0.0.2", "10.0.0.3"},
        {"192.0.2.66, _hidden, 10.0.0.2", "10.0.0.2"},
        {"192.0.2.66,", "10.0.0.1"},
        {",10.0.0.2", "10.0.0.2"},
        {"[", "10.0.0.1"},
        {"192.0.2.66\0x"s, "10.0.0.1"}};
    for (const auto& [entries, client] : cases) {
        const Forwarding forwarding{.has_proxy_headers = true, .forwarded_for = entries};
        EXPECT_EQ(Peer(address("10.0.0.1")).caller(false, forwarding, proxies).address.limit_group(), client)
            << entries;
    }
}

TEST(ProxyHeader, NeedsEveryByteAndTakesNoMore) {
    const std::string ipv6 = "\x20\x01\x0d\xb8"s + std::string(11, '\0') + "\x01";
    const std::string fields = "\x04\0\x02\0\0\x20\0\x05\x07\0\0\0\0"s;
    for (const std::string& whole : {"PROXY TCP6 2001:db8::1 ::1 65535 0\r\n"s,
                                     version_2({"\x21\x21\0\x31"s, ipv6, std::string(20, '\0'), fields})}) {
        for (std::size_t length = 0; length < whole.size(); ++length)
            EXPECT_EQ(ProxyHeader::parse(whole.substr(0, length)).status, Status::NeedsMore) << length;
        const ProxyHeader header = ProxyHeader::parse(whole + "GET /\r\n");
        EXPECT_EQ(header.status, Status::Whole);
        EXPECT_EQ(header.length, whole.size());
        EXPECT_EQ(header.client, address("2001:db8::1"));
        EXPECT_EQ(header.client_has_tls, whole.starts_with(version_2({})));
    }
}

TEST(ProxyHeader, RefusesWhatBreaksTheFormat) {
    const std::string ends(12, '\1');
    for (const std::string& bad :
         {"PROXY \r\n"s, "PROXY \n"s, "PROXY TCP4 192.0.2.1 192.0.2.2 1 2\n"s,
          "PROXY TCP4 192.0.2.1 192.0.2.2 1 65536\r\n"s, "PROXY TCP4 name 192.0.2.2 1 2\r\n"s,
          "PROXY UDP4 192.0.2.1 192.0.2.2 1 2\r\n"s, "PROXY " + std::string(101, 'x'),
          version_2({"\x11\x11\0\x0c"s, ends}), version_2({"\x21\x21\0\x0c"s, ends}),
          version_2({"\x21\x11\x10\0"s}), version_2({"\x21\x11\0\x0e"s, ends, "\x20\0"s}),
          version_2({"\x21\x11\0\x10"s, ends, "\x20\0\x05\x01"s})})
        EXPECT_EQ(ProxyHeader::parse(bad).status, Status::Malformed) << bad;
}

}  // namespace
}  // namespace gomoku::server
