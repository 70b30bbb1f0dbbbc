#include "server/app/config.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "tests/support/scratch_folder.hpp"

namespace gomoku::server {
namespace {

class ConfigFile : public ::testing::Test {
protected:
    /// Returns the complaint, if there is one.
    std::string read(const std::string& text) {
        std::ofstream(folder / "server.toml", std::ios::binary) << text;
        try {
            read_config_file(folder / "server.toml", config);
            return "";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    testing::ScratchFolder folder;
    Config config;
};

TEST_F(ConfigFile, SetsWhatItNamesEvenAsWindowsSavesIt) {
    EXPECT_EQ(read("\xEF\xBB\xBFversion = 1\r\nport = 7\r\ndata = 'games'\r\n[limits]\r\nchat_burst = 2\r\n"
                   "claim_after_ms = 5_000\r\n"),
              "");
    EXPECT_EQ(config.port, 7);
    EXPECT_EQ(config.data, folder / "games");
    EXPECT_EQ(config.limits.chat.burst, 2);
    EXPECT_EQ(config.limits.chat.per_minute, Limits{}.chat.per_minute);
    EXPECT_EQ(config.limits.claim_after, Millis{5000});
}

TEST_F(ConfigFile, AMistakeIsNamedWithItsLineAndChangesNothing) {
    using ::testing::HasSubstr;
    EXPECT_THAT(read("port = 7\n[limits]\nchat_brust = 2"),
                HasSubstr("line 3: unknown key limits.chat_brust"));
    EXPECT_THAT(read("port = 70000"), HasSubstr("port must be a whole number from 0 to 65535"));
    EXPECT_THAT(read("port = 7.0"), HasSubstr("whole number"));
    EXPECT_THAT(read("trusted = 'no'"), HasSubstr("true or false"));
    EXPECT_THAT(read("data = '~/games'"), HasSubstr("line 1: data must be a path from /"));
    EXPECT_THAT(read("\nport = "), HasSubstr("line 2"));
    EXPECT_THAT(read("version = 2\nlater = 1"), HasSubstr("newer release"));
    EXPECT_THAT(read("[tls]\nkey = 'k'"), HasSubstr("both certificate and key"));
    EXPECT_EQ(config.port, proto::default_port);
}

TEST_F(ConfigFile, NamesMistakesInHowItIsReached) {
    using ::testing::HasSubstr;
    EXPECT_THAT(read("reach = true"), HasSubstr(R"(reach must be "network" or "internet")"));
    EXPECT_THAT(read("public_url = 'example.org'"), HasSubstr("public_url must be an address such as"));
    EXPECT_THAT(read("trusted_proxies = '127.0.0.1'"), HasSubstr("must be a list"));
    EXPECT_THAT(read("trusted_proxies = ['10.0.0.0/33']"), HasSubstr("must be a list of addresses"));
    EXPECT_THAT(read("[backups]\nkeep = 0"), HasSubstr("backups.keep must be a whole number from 1"));
    EXPECT_THAT(read("[limits]\nreach = 'internet'"), HasSubstr("line 2: reach must stand above the first"));
    EXPECT_EQ(config.reach, Reach::Network);
}

TEST(PublicUrl, IsKeptAsABrowserWritesIt) {
    const std::string digits(64, 'a');
    EXPECT_EQ(parse_public_url("HTTPS://Play.Example.org:443/"), (PublicUrl{"https://play.example.org"}));
    EXPECT_EQ(parse_public_url("http://[2001:db8::1]:15150"), (PublicUrl{"http://[2001:db8::1]:15150"}));
    EXPECT_EQ(parse_public_url("https://example.org/Club//x/../go/"),
              (PublicUrl{"https://example.org", "/Club/go"}));
    EXPECT_EQ(parse_public_url("https://example.org/#fp=" + digits),
              (PublicUrl{"https://example.org", "", digits}));
}

TEST(PublicUrl, HoldsNothingThatWouldNeedEscaping) {
    for (const char* text :
         {"", "example.org", "ftp://example.org", "https://", "https://me@example.org",
          "https://example.org:0", "https://example.org:70000", "https://example.org/?a=1",
          "https://example.org/a%22b", "https://example.org/a b", "https://a'b.example.org",
          "https://example.org/#top", "https://example.org/#fp=12", "https://bücher.example"})
        EXPECT_EQ(parse_public_url(text), std::nullopt) << text;
}

}  // namespace
}  // namespace gomoku::server
