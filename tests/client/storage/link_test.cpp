#include "client/storage/link.hpp"

#include <gtest/gtest.h>

#include "client/storage/known_servers.hpp"

namespace gomoku::client {
namespace {

using enum Scheme;

TEST(LinkTest, ReadsWhatPeopleTypeAndPaste) {
    const std::vector<std::pair<std::string, Link>> cases{
        {"  Club.Example.org \n", {"club.example.org"}},
        {"localhost:4000", {"localhost", 4000}},
        {"[::1]:4000", {"::1", 4000}},
        {"::1", {"::1"}},
        {"fd00::", {"fd00::"}},
        {"fe80::1%eth0/abc", {"fe80::1%eth0", 15150, "ABC"}},
        {"gomoku://[fe80::1%wlan0]:4000", {"fe80::1%wlan0", 4000}},
        {"[fe80::1%253]", {"fe80::1%253"}},
        {"[10.0.0.2]:0080", {"10.0.0.2", 80}},
        {"my_host:65535/a-b_c?note=100% sure", {"my_host", 65535, "A-B_C"}},
        {"host?x&fp=" + std::string(64, 'b') + "#y#z", {"host", 15150, "", std::string(64, 'b')}},
        {"10.0.0.2/k7qx2m", {"10.0.0.2", 15150, "K7QX2M"}},
        {"GOMOKU://[fd00::2]/K7QX2M/?x=1#y=2", {"fd00::2", 15150, "K7QX2M"}},
        {"http://10.0.0.2:15150/r/k7qx2m#fp=" + std::string(64, 'c'),
         {"10.0.0.2", 15150, "K7QX2M", std::string(64, 'c'), Http}},
        {"HTTP://Host/r/ABC/", {"host", 80, "ABC", "", Http}},
        {"https://host/", {"host", 443, "", "", Https}},
        {"https://[fd00::2]:9", {"fd00::2", 9, "", "", Https}},
        {"Rules: https://example.org/rules\nPlay (http://host:9/r/ABC?from=chat)!",
         {"host", 9, "ABC", "", Http}},
        {"http://host:9/r/ABC\nsee you", {"host", 9, "ABC", "", Http}},
        {"HTTPS://Example.org/Games/go-moku/r/k7qx2m",
         {"example.org", 443, "K7QX2M", "", Https, "/Games/go-moku"}},
        {"https://example.org/gomoku", {"example.org", 443, "", "", Https, "/gomoku"}},
        {"Meet me at https://example.org:8443/gomoku/.", {"example.org", 8443, "", "", Https, "/gomoku"}},
        {"https://example.org/gomoku/g/abc123", {"example.org", 443, "", "", Https, "/gomoku"}},
        {"https://example.org/r/", {"example.org", 443, "", "", Https}},
        {"example.org/gomoku/r/ABC", {"example.org", 443, "ABC", "", Https, "/gomoku"}},
        {"example.org:443", {"example.org", 443, "", "", Https}},
        {"gomoku://example.org:443/", {"example.org", 443}},
        {"fd00::443", {"fd00::443"}},
        {"host/abc/?next=/a/b", {"host", 15150, "ABC"}},
        {"Come and play: gomoku://host:9/ABC.", {"host", 9, "ABC"}},
        {"<gomoku://host#new=1&fp=" + std::string(64, 'A') + ">", {"host", 15150, "", std::string(64, 'a')}}};
    for (const auto& [text, link] : cases) {
        EXPECT_EQ(parse_link(text), link) << text;
        for (Link written = link; const Scheme scheme : {Http, Https}) {
            written.scheme = scheme;
            EXPECT_EQ(parse_link(browser_link(written)), written) << text;
        }
    }
}

TEST(LinkTest, RefusesWhatIsNoAddress) {
    for (const char* text : {"",
                             "  ",
                             "gomoku://",
                             "host:",
                             "host:0",
                             "host:65536",
                             "host:12x",
                             "[::1",
                             "[::1]x",
                             "two words",
                             "ftp://host/",
                             "http://",
                             "https://host//r/ABC",
                             "https://host/a;b/r/ABC",
                             "https://host/r/A.B",
                             "http://ana@host/r/ABC",
                             "See https://example.org and http://host/r/ABC#fp=abc123",
                             "gomoku://host/a/b",
                             "ana@host",
                             "host;x",
                             "五目",
                             "host:-1",
                             "[::1]:",
                             "host?fp=",
                             "gomoku://host/ABC#fp=abc123"}) {
        EXPECT_EQ(parse_link(text), std::nullopt) << text;
    }
}

TEST(LinkTest, WritesWhatABrowserOpens) {
    const std::string fingerprint(64, 'a');
    EXPECT_EQ(browser_link({"::1", 9, "ABC", fingerprint}), "http://[::1]:9/r/ABC#fp=" + fingerprint);
    EXPECT_EQ(browser_link({.host = "club.example.org", .scheme = Https}), "https://club.example.org:15150/");
    EXPECT_EQ(browser_link({"example.org", 443, "ABC", "", Https, "/gomoku"}),
              "https://example.org/gomoku/r/ABC");
    EXPECT_EQ(browser_link({"example.org", 443, "", "", Http}), "http://example.org:443/");
}

TEST(LinkTest, OnlyABrowsersLinkThatMayPassAProxyUsesWebSocket) {
    const std::string pin = "#fp=" + std::string(64, 'a');
    for (const std::string& text : std::vector<std::string>{"https://host", "https://host:9/" + pin,
                                                            "http://host:9/r/ABC", "http://host/a/" + pin})
        EXPECT_TRUE(uses_websocket(parse_link(text).value())) << text;
    for (const std::string& text :
         std::vector<std::string>{"host", "host:9/ABC", "gomoku://host:443", "http://host:9/r/ABC" + pin})
        EXPECT_FALSE(uses_websocket(parse_link(text).value())) << text;
}

TEST(LinkTest, ANameWithNoPortMayMeanHttps) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Play.example.org", "https://play.example.org/"},
        {"play.example.org/k7qx2m", "https://play.example.org/r/K7QX2M"},
        {"example.org/gomoku", "https://example.org/gomoku/"},
        {"http://example.org/gomoku/r/K7QX2M", "https://example.org/gomoku/r/K7QX2M"}};
    for (const auto& [text, guess] : cases) EXPECT_EQ(browser_link(https_guess(text).value()), guess);
    for (const std::string& text :
         std::vector<std::string>{"host:15150", "10.0.0.2", "::1", "gomoku://host", "https://host",
                                  "http://host:80/", "two words", "host#fp=" + std::string(64, 'a')})
        EXPECT_EQ(https_guess(text), std::nullopt) << text;
}

TEST(LinkTest, PutsARoomIntoAServersLinkAndPassesOnNothingElse) {
    const std::string pin = "#fp=" + std::string(64, 'a');
    EXPECT_EQ(room_link("https://example.org/gomoku/", {.code = "ABC"}), "https://example.org/gomoku/r/ABC");
    EXPECT_EQ(room_link("http://198.51.100.7:15150/" + pin, {.code = "ABC"}),
              "http://198.51.100.7:15150/r/ABC" + pin);
    for (const char* text :
         {"", "example.org", "javascript:alert(1)//https://a/", "https://a/ https://b/", "https://a@b/"})
        EXPECT_EQ(room_link(text, {.code = "ABC"}), std::nullopt) << text;
}

TEST(LinkTest, ReadsAndWritesATournamentsLink) {
    for (const char* text : {"https://example.org/gomoku/t/abc234", "gomoku://example.org/t/ABC234/",
                             "See https://other.example and come to http://example.org/t/ABC234."}) {
        EXPECT_EQ(parse_link(text).value().tournament, "ABC234") << text;
        EXPECT_EQ(parse_link(text).value().code, "") << text;
    }
    EXPECT_EQ(invitation_in("Come to https://example.org/t/ABC234!"), "https://example.org/t/ABC234");
    EXPECT_EQ(invitation_in("See https://example.org/t/topic"), std::nullopt);
    EXPECT_EQ(parse_link("gomoku://example.org/t/a/b"), std::nullopt);
    EXPECT_EQ(room_link("https://example.org/gomoku/", {.tournament = "ABC"}),
              "https://example.org/gomoku/t/ABC");
}

TEST(LinkTest, PassesOverASeatToken) {
    const std::string plain = "http://198.51.100.7:15150/r/ABC";
    EXPECT_EQ(with_seat_token(plain, "t0k"), plain + "#seat=t0k");
    for (const std::string& link : {plain, plain + "#fp=" + std::string(64, 'a')})
        EXPECT_EQ(parse_link(with_seat_token(link, "t0k")).value(), parse_link(link).value());
}

TEST(KnownServersTest, LeadBackTheWayThatWasLastTaken) {
    Keyring keyring;
    const Link club = parse_link("https://example.org:8443/Club").value();
    const Link school = parse_link("https://example.org:8443/school").value();
    remember_server(keyring, club);
    remember_server(keyring, parse_link("https://example.org:8443/school/r/ABC").value());
    EXPECT_EQ(link_to(keyring, address_of(club)), club);
    EXPECT_EQ(link_to(keyring, keyring.recent_address), school);

    remember_server(keyring, parse_link("https://example.org").value());
    EXPECT_EQ(link_to(keyring, "example.org:443").value().scheme, Https);
    remember_server(keyring, parse_link("gomoku://example.org:443").value());
    EXPECT_EQ(link_to(keyring, "example.org:443"), (Link{"example.org", 443}));
    EXPECT_EQ(link_to(keyring, ""), std::nullopt);
}

TEST(LinkTest, TellsAnInvitationFromAGameThatNamesItsSource) {
    EXPECT_EQ(invitation_in("Join me: https://host/r/ABC."), "https://host/r/ABC");
    EXPECT_EQ(invitation_in("We meet at http://host:9/ tonight"), "http://host:9/");
    EXPECT_EQ(invitation_in("We meet at gomoku://host"), "gomoku://host");
    EXPECT_EQ(invitation_in(" https://host/\n"), "https://host/");
    for (const char* text :
         {"h8", "h8 i9 from https://example.org/", "h8 i9 from http://example.org:8080/games",
          "(;GM[4]SO[http://example.org/];B[hh])",
          "(;GM[4]C[see https://example.org/r/gomoku for more];B[hh])"})
        EXPECT_EQ(invitation_in(text), std::nullopt) << text;
}

TEST(FileUrl, GivesThePathWithItsEscapesUndone) {
    EXPECT_EQ(path_in_url("file:///games/a%20b%C3%A9.sgf"), "/games/a bé.sgf");
    EXPECT_EQ(path_in_url("file://localhost/100%/%2"), "/100%/%2");
    EXPECT_EQ(path_in_url("file:///latin%E9#1.sgf"), "/latin\xE9#1.sgf");
    EXPECT_EQ(path_in_url("file://elsewhere/a.sgf"), std::nullopt);
}

}  // namespace
}  // namespace gomoku::client
