#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/app/server.hpp"
#include "tests/client/net/peers.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::client::net {
namespace {

using ::testing::HasSubstr;

Target web_target(const char* scheme, std::uint16_t port, const char* path = "") {
    Target target =
        target_for(parse_link(fmt::format("{}://127.0.0.1:{}{}", scheme, port, path)).value(), "");
    target.first_retry = std::chrono::milliseconds(1);
    return target;
}

Down answer_with(Puppet& site, Watched& link, const std::string& status) {
    site.accept_link();
    site.hear();
    site.say("HTTP/1.1 " + status + "\r\nContent-Length: 6\r\n\r\n<html>");
    return link.next<Down>();
}

TEST(WebSocketTest, CarriesLinesWithAndWithoutTlsAndComesBackAfterARestart) {
    for (const std::string scheme : {"http", "https"}) {
        const testing::ScratchFolder folder;
        server::Config config{.host = "127.0.0.1", .port = 0, .data = folder.path()};
        std::optional<server::Server> server(config);
        config.port = server->port();
        Watched link(web_target(scheme.c_str(), config.port));
        EXPECT_EQ(link.next<Up>().certificate, scheme == "https" ? server->fingerprint() : "");
        link.send("{\"type\":\"hello\",\"protocol\":1,\"name\":\"Ana\"}\n");
        link.send("{\"type\":\"ping\",\"id\":7}\n");
        EXPECT_THAT(link.next<Line>().text, HasSubstr("\"token\""));
        EXPECT_THAT(link.next<Line>().text, HasSubstr("\"re\":7"));

        server.reset();
        EXPECT_THAT(link.next<Line>().text, HasSubstr("stopping"));
        EXPECT_EQ(link.next<Down>().why, Failure::Closed);
        server.emplace(config);
        link.wait_until_up();
        link.send("{\"type\":\"ping\",\"id\":8}\n");
        EXPECT_THAT(link.next<Line>().text, HasSubstr("\"re\":8"));
    }
}

TEST(WebSocketTest, AsksForTheSubPathAndNamesTheHost) {
    Puppet site;
    const Watched link(web_target("http", site.port, "/Club/r/ABC"));
    site.accept_link();
    const std::string request = site.hear();
    EXPECT_THAT(request, ::testing::StartsWith("GET /Club/ws HTTP/1.1\r\n"));
    EXPECT_THAT(request, HasSubstr(fmt::format("Host: 127.0.0.1:{}\r\n", site.port)));
    EXPECT_EQ(target_for(parse_link("https://example.org").value(), "").websocket->authority, "example.org");
    EXPECT_EQ(target_for(parse_link("https://[fe80::1%eth0]:9").value(), "").websocket->authority,
              "[fe80::1]:9");
}

TEST(WebSocketTest, WaitsForAServerThatIsDownBehindItsProxy) {
    Puppet proxy;
    Watched link(web_target("http", proxy.port));
    for (const char* status : {"502 Bad Gateway", "503 Service Unavailable", "504 Gateway Timeout"}) {
        const Down down = answer_with(proxy, link, status);
        EXPECT_EQ(down.why, Failure::DownBehindProxy);
        EXPECT_TRUE(down.retrying);
    }
}

TEST(WebSocketTest, AnyOtherAnswerIsFinal) {
    const std::vector<std::pair<std::string, Failure>> cases{{"200 OK", Failure::OtherSite},
                                                             {"404 Not Found", Failure::OtherSite},
                                                             {"308 Permanent Redirect", Failure::Redirected},
                                                             {"403 Forbidden", Failure::Forbidden},
                                                             {"101 Switching Protocols", Failure::Closed}};
    for (const auto& [status, why] : cases) {
        Puppet site;
        Watched link(web_target("http", site.port));
        const Down down = answer_with(site, link, status);
        EXPECT_EQ(down.why, why) << status;
        EXPECT_FALSE(down.retrying);
    }
}

TEST(WebSocketTest, AServerThatKnowsNoHttpIsGivenUp) {
    Puppet server;
    Watched link(web_target("http", server.port));
    server.accept_link();
    server.hear();
    server.say("{\"type\":\"error\",\"code\":\"bad_request\"}\n");
    const auto down = link.next<Down>();
    EXPECT_EQ(down.why, Failure::Nonsense);
    EXPECT_FALSE(down.retrying);
}

TEST(WebSocketTest, AnHttpLinkNeverGoesPlainToAServerThatHadTls) {
    Puppet site;
    Target target = web_target("http", site.port);
    target.known_certificate = by_authority;
    Watched link(target);
    site.accept_link();
    EXPECT_THAT(site.hear(), ::testing::Not(HasSubstr("GET")));
    site.say("HTTP/1.1 400 Bad Request\r\n\r\n");
    EXPECT_EQ(link.next<Down>().why, Failure::NoTls);
}

TEST(WebSocketTest, AGuessTakesNoSelfMadeCertificateOnTrust) {
    const testing::ScratchFolder folder;
    const server::Server server({.host = "127.0.0.1", .port = 0, .data = folder.path()});
    const Link guess{.host = "localhost", .port = server.port(), .scheme = Scheme::Https};
    EXPECT_EQ(Watched(target_for(guess, "", Certainty::Guess)).next<Down>().why, Failure::ChangedCertificate);
    EXPECT_EQ(Watched(target_for(guess, "")).next<Up>().certificate, server.fingerprint());
}

}  // namespace
}  // namespace gomoku::client::net
