#include "common/net/own_addresses.hpp"

#include <gtest/gtest.h>

namespace gomoku::net {
namespace {

TEST(AddressesTest, KnowsWhoCanReachAnAddress) {
    for (const char* text : {"10.1.2.3", "172.31.0.1", "192.168.1.9", "100.64.0.1", "fd12::1", "200::1"}) {
        EXPECT_EQ(reach_of(text), Reach::LocalNetwork) << text;
    }
    for (const char* text : {"172.32.0.1", "203.0.113.7", "2001:db8::1"})
        EXPECT_EQ(reach_of(text), Reach::Internet) << text;
    for (const char* text : {"127.0.0.2", "::1"}) EXPECT_EQ(reach_of(text), Reach::ThisMachine) << text;
    for (const char* text : {"169.254.3.4", "fe80::1", "example.org"})
        EXPECT_EQ(reach_of(text), std::nullopt) << text;
}

TEST(AddressesTest, OffersTheBoundAddressAndNeverAWildcard) {
    EXPECT_EQ(own_addresses("192.168.1.9"), (std::vector<OwnAddress>{{"192.168.1.9", Reach::LocalNetwork}}));
    const auto all = own_addresses("0.0.0.0");
    ASSERT_FALSE(all.empty());
    for (const OwnAddress& address : all) {
        EXPECT_NE(address.text, "0.0.0.0");
        EXPECT_EQ(address.text.find(':'), std::string::npos);
    }
}

}  // namespace
}  // namespace gomoku::net
