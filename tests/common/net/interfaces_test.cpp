#include "common/net/interfaces.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace gomoku::net {
namespace {

TEST(Interfaces, IncludeLoopbackWithItsSubnet) {
    const auto addresses = interface_addresses();
    const auto loopback = std::ranges::find(addresses, "127.0.0.1", &InterfaceAddress::text);
    ASSERT_NE(loopback, addresses.end());
    EXPECT_TRUE(loopback->running && loopback->hears_broadcasts);
    EXPECT_EQ(loopback->subnet.value().broadcast(), 0x7FFFFFFFU);
    EXPECT_EQ(subnets_of("localhost").size(), 1U);
}

}  // namespace
}  // namespace gomoku::net
