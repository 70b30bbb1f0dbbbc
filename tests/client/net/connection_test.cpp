#include <gmock/gmock.h>

#include "server/app/server.hpp"
#include "tests/client/net/peers.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::client::net {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

void expect_an_answer(const std::string& bound, const std::string& typed) {
    const testing::ScratchFolder folder;
    const server::Server server({.host = bound, .port = 0, .data = folder.path()});
    Watched link({typed, server.port()});
    EXPECT_EQ(link.next<Up>().certificate, "");
    link.send(R"({"type":"hello","protocol":1,"name":"Ana"})"
              "\n");
    EXPECT_THAT(link.next<Line>().text, HasSubstr("\"token\""));
}

TEST(ConnectionTest, ReachesLocalhostWhereTheServerHasOnlyIpv4) {
    expect_an_answer("127.0.0.1", "localhost");
}

TEST(ConnectionTest, ReachesIpv6) {
    const int probe = socket(AF_INET6, SOCK_STREAM, 0);
    const sockaddr_in6 loopback{.sin6_family = AF_INET6, .sin6_addr = in6addr_loopback};
    const bool available = bind(probe, reinterpret_cast<const sockaddr*>(&loopback), sizeof loopback) == 0;
    close(probe);
    if (!available) GTEST_SKIP() << "this machine has no IPv6 loopback";
    expect_an_answer("::1", "::1");
}

TEST(ConnectionTest, AFirstRefusalIsFinal) {
    const std::uint16_t closed = Puppet().port;
    const Down down = Watched({"127.0.0.1", closed}).next<Down>();
    EXPECT_EQ(down.why, Failure::Refused);
    EXPECT_FALSE(down.retrying);
}

TEST(ConnectionTest, NoticesSilenceAndComesBackWithoutTheOldLinksLines) {
    EXPECT_LT(Target{}.patience, 10s);
    Puppet server;
    Watched link(
        {.host = "127.0.0.1", .port = server.port, .heartbeat = 100ms, .patience = 1s, .first_retry = 1ms});
    server.accept_link();
    link.next<Up>();
    EXPECT_THAT(server.hear(), HasSubstr("ping"));

    server.accept_link();
    link.send("meant for the old link\n");
    const Down down = link.next<Down>();
    EXPECT_EQ(down.why, Failure::Silent);
    EXPECT_TRUE(down.retrying);
    link.next<Up>();
    link.send("new\n");
    std::string heard;
    while (heard.find("new\n") == std::string::npos) heard += server.hear();
    EXPECT_THAT(heard, ::testing::Not(HasSubstr("old")));
}

TEST(ConnectionTest, PassesOnAnyLineButDropsAnEndlessOne) {
    Puppet server;
    Watched link({"127.0.0.1", server.port});
    server.accept_link();
    link.next<Up>();
    server.say("\r\n\n\xff\"heartbeat\" {{");
    server.say("{\n");
    EXPECT_EQ(link.next<Line>().text, "\xff\"heartbeat\" {{{");
    server.say(std::string(std::size_t{5} << 20, '['));
    EXPECT_EQ(link.next<Down>().why, Failure::Nonsense);
}

}  // namespace
}  // namespace gomoku::client::net
