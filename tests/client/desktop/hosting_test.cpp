#include <gmock/gmock.h>

#include "client/desktop/hosting/internet_hosting.hpp"
#include "client/desktop/hosting/invitations.hpp"

namespace gomoku::client {
namespace {

using gomoku::net::Reach;
using server::ReachStatus;
using ::testing::ElementsAre;

std::vector<std::string> links_of(const std::vector<Invitation>& invitations) {
    std::vector<std::string> links(invitations.size());
    std::ranges::transform(invitations, links.begin(), &Invitation::link);
    return links;
}

TEST(InvitationsTest, TheServersOwnLinkComesFirstAndGetsNoFingerprintOfOurs) {
    const Link room{"10.0.0.2", 15150, "ABC", std::string(64, 'a')};
    const auto links = [&](const char* servers) {
        return links_of(invitations_to(room, {{"10.0.0.2", Reach::LocalNetwork}}, servers, false));
    };
    const std::string near = "http://10.0.0.2:15150/r/ABC#fp=" + room.fingerprint;
    EXPECT_THAT(links("https://example.org/gomoku/"), ElementsAre("https://example.org/gomoku/r/ABC", near));
    EXPECT_THAT(links("no link"), ElementsAre(near));
}

TEST(InvitationsTest, KeepTheWayThroughAProxyAndOfferItOnce) {
    const Link room = parse_link("https://example.org/gomoku/r/ABC").value();
    for (const auto& servers : {std::optional<std::string>(), {"https://example.org/gomoku/"}}) {
        EXPECT_THAT(links_of(invitations_to(room, {{"example.org", Reach::Internet}}, servers, true)),
                    ElementsAre("https://example.org/gomoku/r/ABC"));
    }
}

TEST(InternetHostingTest, AsksUntilBothTheRouterAndTheLinkHaveCome) {
    const ReachStatus open{ReachStatus::State::Open, "198.51.100.7", 15150};
    InternetHosting hosting("http://198.51.100.7:15150/");
    EXPECT_FALSE(hosting.is_chosen());
    hosting.choose(true);
    hosting.follow(open, std::nullopt);
    EXPECT_TRUE(hosting.is_asking());
    EXPECT_TRUE(hosting.follow(open, "https://198.51.100.7:15150/"));
    EXPECT_FALSE(hosting.is_asking());
    EXPECT_EQ(hosting.take_news(), std::nullopt);

    hosting.follow(open, "http://198.51.100.7:20000/");
    EXPECT_EQ(hosting.take_news(), InternetHosting::News::LinkChanged);
    hosting.choose(false);
    hosting.follow(open, "http://198.51.100.7:20000/");
    EXPECT_EQ(hosting.link(), std::nullopt);
}

TEST(InternetHostingTest, AFailureIsToldOnceAndOffersIpv6) {
    const ReachStatus failed{.state = ReachStatus::State::Failed,
                             .problem = server::ReachProblem::SharedAddress,
                             .ipv6 = "2001:db8::2"};
    InternetHosting hosting;
    hosting.choose(true);
    EXPECT_TRUE(hosting.follow(failed, "http://198.51.100.7:15150/"));
    EXPECT_EQ(hosting.link(), std::nullopt);
    EXPECT_EQ(hosting.ipv6(), "2001:db8::2");
    EXPECT_EQ(hosting.take_news(), InternetHosting::News::Failed);
    EXPECT_FALSE(hosting.follow(failed, std::nullopt));
    EXPECT_EQ(hosting.take_news(), std::nullopt);
}

}  // namespace
}  // namespace gomoku::client
