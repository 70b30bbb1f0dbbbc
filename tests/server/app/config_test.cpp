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

}  // namespace
}  // namespace gomoku::server
