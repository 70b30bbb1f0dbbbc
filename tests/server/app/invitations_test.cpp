#include "server/app/invitations.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

class ServersLink : public ::testing::Test {
protected:
    std::optional<std::string> link(bool is_private = false) const {
        return Invitations().update(setting, reach, is_private);
    }

    std::optional<std::string> link_under(const char* url) {
        setting.public_url = parse_public_url(url);
        return link();
    }

    Invitations::Setting setting{.own_host = "192.168.1.20", .port = 15150, .fingerprint = "ab"};
    ReachStatus reach;
};

TEST_F(ServersLink, CarriesTheRoutersAddressOnlyWhileItIsOpen) {
    EXPECT_EQ(link(), std::nullopt);
    reach = {.state = ReachStatus::State::Open, .address = "198.51.100.7", .port = 15151};
    EXPECT_EQ(link(), "http://198.51.100.7:15151/#fp=ab");
    EXPECT_EQ(link(true), "https://198.51.100.7:15151/#fp=ab");
    setting.fingerprint.reset();
    setting.certified_name = "club.example";
    EXPECT_EQ(link(), "https://club.example:15151/");
    reach = {.state = ReachStatus::State::Failed, .problem = ReachProblem::NoRouter};
    EXPECT_EQ(link(), std::nullopt);
}

TEST_F(ServersLink, HasTheFingerprintOnlyWhereThatCertificateAnswers) {
    EXPECT_EQ(link_under("http://home.example:15150"), "http://home.example:15150/#fp=ab");
    EXPECT_EQ(link(true), "https://home.example:15150/#fp=ab");
    EXPECT_EQ(link_under("https://example.org/gomoku"), "https://example.org/gomoku/");
    EXPECT_EQ(link_under("https://example.org:8443"), "https://example.org:8443/");
    EXPECT_EQ(link_under("http://[2001:db8::1]"), "http://[2001:db8::1]/");
    setting.has_proxies = true;
    EXPECT_EQ(link_under("http://home.example:8080"), "http://home.example:8080/");
}

}  // namespace
}  // namespace gomoku::server
