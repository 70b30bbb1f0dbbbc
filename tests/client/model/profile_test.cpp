#include "client/model/profile.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

namespace gomoku::client {
namespace {

namespace fs = std::filesystem;

class ProfileTest : public testing::Test {
protected:
    void SetUp() override {
        std::string name = fs::temp_directory_path() / "gomoku-profile-XXXXXX";
        root = mkdtemp(name.data());
        folders = {root / "config", root / "data"};
        fs::create_directories(folders.config);
    }
    void TearDown() override { fs::remove_all(root); }
    static std::string content(const fs::path& path) {
        std::string text;
        std::getline(std::ifstream(path), text, '\0');
        return text;
    }

    fs::path root;
    Profile::Folders folders;
};

TEST_F(ProfileTest, TwoWindowsShareANameButNoToken) {
    Profile first(folders);
    first.preferences.name = "Ana";
    first.keyring.tokens["host:1"] = "secret";
    first.save();
    const Profile second(folders);
    EXPECT_NE(second.folder(), first.folder());
    EXPECT_EQ(second.preferences.name, "Ana");
    EXPECT_TRUE(second.keyring.tokens.empty());
}

TEST_F(ProfileTest, TheNextWindowFindsEverythingInPrivateFiles) {
    const Keyring keyring{
        {{"local", "t"}}, {{"host:1", "authority"}}, {{Venue::Pair, "", "CODE", "Wei"}}, "host", 9};
    const Preferences preferences{"五目", {.rules = "renju", .size = 13, .clock = TimeControl{Millis{5000}}}};
    {
        Profile profile(folders);
        profile.keyring = keyring;
        profile.preferences = preferences;
        profile.save();
    }
    const Profile profile(folders);
    EXPECT_EQ(profile.keyring, keyring);
    EXPECT_EQ(profile.preferences, preferences);
    EXPECT_EQ(fs::status(profile.folder()).permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(profile.folder() / "profile.json").permissions(), fs::perms(0600));
}

TEST_F(ProfileTest, ADamagedFileIsReportedAndKept) {
    std::ofstream(folders.config / "client.json") << R"({"version": 1, "name": 7})";
    Profile profile(folders);
    EXPECT_THAT(profile.take_problems(), testing::ElementsAre(testing::HasSubstr("client.json.damaged")));
    EXPECT_EQ(profile.preferences, Preferences{});
    EXPECT_EQ(content(folders.config / "client.json.damaged"), R"({"version": 1, "name": 7})");
}

TEST_F(ProfileTest, ANewerFileIsLeftAlone) {
    std::ofstream(folders.config / "client.json") << R"({"version": 2})";
    Profile profile(folders);
    profile.preferences.name = "Ana";
    profile.save();
    EXPECT_EQ(profile.take_problems().size(), 1U);
    EXPECT_EQ(content(folders.config / "client.json"), R"({"version": 2})");
}

}  // namespace
}  // namespace gomoku::client
