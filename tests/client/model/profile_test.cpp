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

TEST_F(ProfileTest, TwoWindowsKeepEachOthersChanges) {
    {
        Profile first(folders);
        Profile second(folders);
        first.preferences.theme = "slate";
        first.puzzles.solved = {"one"};
        first.save();
        second.preferences.name = "Bo";
        second.puzzles.solved = {"two"};
        second.save();
    }
    const Profile next(folders);
    EXPECT_EQ(next.preferences.theme, "slate");
    EXPECT_EQ(next.preferences.name, "Bo");
    EXPECT_THAT(next.puzzles.solved, testing::ElementsAre("one", "two"));
}

TEST_F(ProfileTest, AGameIsKeptInOneFileAndIsLiveUntilItEnds) {
    Profile profile(folders);
    const std::string key = GameLibrary::key_of("../ROOM", "1", 0);
    const std::vector<Move> moves{Point{7, 7}, Point{8, 8}};
    KeptGame game{records::make_record({}, moves, {"A]na", "Wei"}), Colour::White, true};
    profile.keep(key, game);
    const records::Record unfinished = game.record;
    EXPECT_TRUE(profile.games().is_live(unfinished));
    EXPECT_FALSE(profile.games().is_live(records::make_record({}, std::span(moves).first(1))));
    game.record.result = records::win_for(Colour::White);
    profile.keep(key, game);
    EXPECT_FALSE(profile.games().is_live(unfinished));
    ASSERT_EQ(profile.games().names().size(), 1U);
    const KeptGame read = profile.games().read(profile.games().name_with(key).value()).value();
    EXPECT_EQ(read.own_colour, Colour::White);
    EXPECT_EQ(read.record.names, game.record.names);
    EXPECT_EQ(main_line(read.record), main_line(game.record));
}

TEST_F(ProfileTest, ALibraryThatCannotBeWrittenIsReportedOnce) {
    Profile profile(folders);
    std::ofstream(folders.data / "games") << "in the way";
    for (int move = 0; move < 3; ++move) profile.keep("0123456789abcdef", {});
    EXPECT_TRUE(profile.games().names().empty());
    EXPECT_THAT(profile.take_problems(), testing::ElementsAre(testing::HasSubstr("My games")));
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
