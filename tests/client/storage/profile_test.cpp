#include "client/storage/profile.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "client/storage/token_keeper.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::client {
namespace {

namespace fs = std::filesystem;

class ProfileTest : public ::testing::Test {
protected:
    void SetUp() override { fs::create_directories(folders.config); }
    static std::string content(const fs::path& path) {
        std::string text;
        std::getline(std::ifstream(path), text, '\0');
        return text;
    }

    testing::ScratchFolder root;
    Profile::Folders folders{root / "config", root / "data"};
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
        {{"local", "t"}},
        {{"host:1", "authority"}},
        {{.venue = Venue::Hosted, .code = "CODE", .opponent = "Wei", .fingerprint = "f", .port = 9}},
        "host"};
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

TEST_F(ProfileTest, EveryNewFolderAndFileIsPrivate) {
    Profile profile({root / "home/.config/gomoku", root / "home/.local/share/gomoku"});
    profile.set_name("Ana");
    profile.puzzles.solved = {"one"};
    profile.keep("0123456789abcdef", {});
    profile.save();
    ASSERT_EQ(profile.games().names().size(), 1U);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / "home"))
        EXPECT_EQ(entry.status().permissions(), fs::perms(entry.is_directory() ? 0700 : 0600)) << entry;
}

TEST_F(ProfileTest, SettingsThatAreLinkedElsewhereStayLinked) {
    std::ofstream(root / "dotfile") << R"({"version": 1})";
    fs::create_symlink(root / "dotfile", folders.config / "client.json");
    Profile profile(folders);
    profile.set_name("Ana");
    profile.save();
    EXPECT_THAT(content(root / "dotfile"), ::testing::HasSubstr("Ana"));
}

TEST_F(ProfileTest, AClosedWindowsGameIsTakenOverWithItsToken) {
    const UnfinishedGame game{
        .venue = Venue::Remote, .address = "host:1", .code = "CODE", .fingerprint = "f"};
    Profile first(folders);
    const fs::path own = first.folder();
    {
        Profile second(folders);
        second.keyring = {.tokens = {{"host:1", "guest's"}}, .unfinished = {game}};
        second.save();
        EXPECT_THAT(first.games_elsewhere(), ::testing::IsEmpty());
        EXPECT_FALSE(first.take_over(game));
    }
    EXPECT_EQ(first.game_at({"host", 1, "CODE"}), game);
    EXPECT_EQ(first.game_at({"moved", 2, "CODE", "f"}), game);
    EXPECT_EQ(first.game_at({"other", 1, "CODE"}), std::nullopt);
    ASSERT_TRUE(first.take_over(game));
    EXPECT_EQ(first.keyring.tokens.at("host:1"), "guest's");
    EXPECT_EQ(Profile(folders).folder(), own);
    first.come_back();
    EXPECT_EQ(first.folder(), own);
    EXPECT_TRUE(first.keyring.tokens.empty());
    first.forget(game);
    EXPECT_THAT(first.games_elsewhere(), ::testing::IsEmpty());
}

TEST_F(ProfileTest, AForgottenGameIsNoLongerUnfinishedInTheLibrary) {
    Profile profile(folders);
    const UnfinishedGame game{.key = GameLibrary::key_of("ROOM", "1", 0)};
    profile.keyring.unfinished = {game};
    profile.keep(game.key, {.between_people = true});
    profile.forget(game);
    EXPECT_EQ(profile.games().read(profile.games().names().at(0)).value().record.result, records::Result{});
}

TEST_F(ProfileTest, AServersFolderIsSetAsideWithItsGamesAlone) {
    Profile profile(folders);
    fs::create_directories(profile.server_folder(Venue::Computer));
    profile.keyring.unfinished = {{Venue::Computer}, {Venue::Pair}, {Venue::Hosted}, {Venue::Remote}};
    EXPECT_EQ(profile.set_server_aside(Venue::Pair), profile.folder() / "local.damaged");
    EXPECT_EQ(profile.keyring.unfinished, (std::vector<UnfinishedGame>{{Venue::Hosted}, {Venue::Remote}}));
}

TEST_F(ProfileTest, ANameForOneRunIsNotSaved) {
    Profile profile(folders);
    profile.set_name("Ana");
    profile.name_for_this_run = "Bo";
    profile.save();
    EXPECT_EQ(profile.name(), "Bo");
    EXPECT_EQ(Profile(folders).name(), "Ana");
}

TEST(TokenKeeper, AnotherServerAtThePortCostsNoToken) {
    Keyring keyring;
    EXPECT_TRUE(TokenKeeper(keyring, "here:1").keep("ours", "f1"));
    TokenKeeper interlude(keyring, "here:1");
    interlude.offer();
    EXPECT_TRUE(interlude.keep("theirs", "f2"));
    TokenKeeper back(keyring, "here:1");
    EXPECT_EQ(back.offer(), "theirs");
    EXPECT_FALSE(back.keep("a new guest's", "f1"));
    EXPECT_EQ(back.offer(), "ours");
    EXPECT_TRUE(back.keep("renewed", "f1"));
    back.drop();
    EXPECT_EQ(back.offer(), std::nullopt);
}

TEST(TokenKeeper, AFingerprintThatIsOnlyStatedGetsNoCertificatesToken) {
    Keyring keyring{.tokens = {{"f1", "earned"}}};
    TokenKeeper keeper(keyring, "here:1");
    keeper.expect("f1");
    EXPECT_EQ(keeper.offer(), std::nullopt);
    EXPECT_TRUE(keeper.keep("other", "f1"));
    EXPECT_EQ(keyring.tokens.at("f1"), "earned");
}

TEST(Job, WorkThatThrowsHasNoAnswerAndLeavesItsCause) {
    Job<int> job;
    job.start([](const std::stop_token&) -> int { throw std::runtime_error("no memory"); });
    job.wait();
    EXPECT_EQ(job.take(), std::nullopt);
    EXPECT_FALSE(job.running());
    EXPECT_EQ(job_failure(), "no memory");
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
    EXPECT_THAT(next.puzzles.solved, ::testing::ElementsAre("one", "two"));
}

TEST_F(ProfileTest, AGameIsKeptInOneFileAndIsLiveUntilItEnds) {
    Profile profile(folders);
    const std::string key = GameLibrary::key_of("../ROOM", "1", 0);
    const std::vector<Move> moves{Point{7, 7}, Point{8, 8}};
    SavedGame game{records::make_record({}, moves, {"A]na", "Wei"}), Colour::White, true};
    profile.keep(key, game);
    EXPECT_TRUE(profile.games().recent().at(0).is_live());
    game.record.result = records::win_for(Colour::White);
    profile.keep(key, game);
    EXPECT_FALSE(profile.games().recent().at(0).is_live());
    ASSERT_EQ(profile.games().names().size(), 1U);
    const SavedGame read = profile.games().read(profile.games().name_with(key).value()).value();
    EXPECT_EQ(read.own_colour, Colour::White);
    EXPECT_EQ(read.record.names, game.record.names);
    EXPECT_EQ(main_line(read.record), main_line(game.record));
}

TEST_F(ProfileTest, ALibraryThatCannotBeWrittenIsReportedOnce) {
    Profile profile(folders);
    std::ofstream(folders.data / "games") << "in the way";
    for (int move = 0; move < 3; ++move) profile.keep("0123456789abcdef", {});
    EXPECT_TRUE(profile.games().names().empty());
    EXPECT_THAT(profile.take_problems(), ::testing::ElementsAre(::testing::HasSubstr("My games")));
}

TEST_F(ProfileTest, ADamagedFileIsReportedAndKept) {
    std::ofstream(folders.config / "client.json") << R"({"version": 1, "name": 7})";
    Profile profile(folders);
    EXPECT_THAT(profile.take_problems(), ::testing::ElementsAre(::testing::HasSubstr("client.json.damaged")));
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
