#include "client/storage/link.hpp"

#include <gtest/gtest.h>

namespace gomoku::client {
namespace {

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
         {"10.0.0.2", 15150, "K7QX2M", std::string(64, 'c')}},
        {"HTTP://Host/r/ABC/", {"host", 80, "ABC"}},
        {"https://host/", {"host", 443}},
        {"https://[fd00::2]:9", {"fd00::2", 9}},
        {"Rules: https://example.org/rules\nPlay (http://host:9/r/ABC?from=chat)!", {"host", 9, "ABC"}},
        {"http://host:9/r/ABC\nsee you", {"host", 9, "ABC"}},
        {"Come and play: gomoku://host:9/ABC.", {"host", 9, "ABC"}},
        {"<gomoku://host#new=1&fp=" + std::string(64, 'A') + ">", {"host", 15150, "", std::string(64, 'a')}}};
    for (const auto& [text, link] : cases) {
        EXPECT_EQ(parse_link(text), link) << text;
        for (const bool https : {false, true}) EXPECT_EQ(parse_link(browser_link(link, https)), link) << text;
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
                             "https://host/ABC",
                             "http://host/r/a/b",
                             "http://ana@host/r/ABC",
                             "See https://example.org and http://host/r/ABC#fp=abc123",
                             "host/a/b",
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
    EXPECT_EQ(browser_link({"::1", 9, "ABC", fingerprint}, false), "http://[::1]:9/r/ABC#fp=" + fingerprint);
    EXPECT_EQ(browser_link({"club.example.org"}, true), "https://club.example.org:15150/");
}

TEST(LinkTest, TellsAnInvitationFromAGameThatNamesItsSource) {
    EXPECT_EQ(invitation_in("Join me: https://host/r/ABC."), "https://host/r/abc");
    EXPECT_EQ(invitation_in("We meet at http://host:9/ tonight"), "http://host:9/");
    EXPECT_EQ(invitation_in("We meet at gomoku://host"), "gomoku://host");
    EXPECT_EQ(invitation_in(" https://host/\n"), "https://host/");
    for (const char* text : {"h8", "h8 i9 from https://example.org/", "(;GM[4]SO[http://example.org/];B[hh])",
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
