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
    const Preferences preferences{
        "五目", {.rules = "renju", .size = 13, .clock = TimeControl{Millis{5000}}, .listed = false}};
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

TEST(TokenKeeper, TwoServersBehindOneProxyKeepTheirOwnTokens) {
    for (const char* certificate : {"authority", "the proxy's own"}) {
        Keyring keyring;
        const auto visit = [&](const std::string& address) {
            TokenKeeper keeper(keyring, address);
            keeper.recognise(certificate, false);
            const auto offered = keeper.offer();
            EXPECT_TRUE(keeper.keep("token of " + address, ""));
            return offered;
        };
        for (const char* address : {"site:443/a", "site:443/b", "site:443"})
            EXPECT_EQ(visit(address), std::nullopt);
        EXPECT_EQ(visit("site:443/a"), "token of site:443/a");
    }
}

TEST(TokenKeeper, AFingerprintThatIsOnlyStatedGetsNoCertificatesToken) {
    Keyring keyring{.tokens = {{"f1", "earned"}}};
    TokenKeeper keeper(keyring, "here:1");
    EXPECT_EQ(keeper.offer(), std::nullopt);
    EXPECT_TRUE(keeper.needs_proof_of("f1"));
    EXPECT_TRUE(keeper.keep("other", "f1"));
    EXPECT_EQ(keeper.offer(), "other");
    EXPECT_EQ(keyring.tokens.at("f1"), "earned");
}

TEST(TokenKeeper, ATokenFromAPlainLinkGoesToTheServerThatProvesItsFingerprint) {
    Keyring keyring;
    TokenKeeper(keyring, "here:1").keep("ours", "f1");
    for (const auto& [certificate, token] : {std::pair{"f2", ""}, {"f1", "ours"}}) {
        TokenKeeper keeper(keyring, "here:1");
        keeper.recognise(certificate, false);
        EXPECT_EQ(keeper.offer().value_or(""), token);
    }
}

TEST(TokenKeeper, WhatACertificateEarnsIsKeptFromAServerThatOnlyStatedIt) {
    Keyring keyring;
    TokenKeeper(keyring, "here:1").keep("planted", "f1");
    TokenKeeper proved(keyring, "club:1");
    proved.recognise("f1", false);
    proved.offer();
    EXPECT_TRUE(proved.keep("earned", "f1"));

    TokenKeeper plain(keyring, "here:1");
    EXPECT_EQ(plain.offer(), "planted");
    EXPECT_TRUE(plain.needs_proof_of("f1"));
    EXPECT_FALSE(keyring.tokens.contains("loopback#f1"));
    EXPECT_EQ(keyring.tokens.at("f1"), "earned");
}

class NewCertificate : public ::testing::Test {
protected:
    TokenKeeper meet(const std::string& certificate, bool is_successor) {
        TokenKeeper keeper(keyring, "club:1");
        keeper.recognise(certificate, is_successor);
        return keeper;
    }

    Keyring keyring{.tokens = {{"f1", "ours"}},
                    .certificates = {{"club:1", "f1"}},
                    .unfinished = {{.venue = Venue::Remote, .address = "club:1", .fingerprint = "f1"}}};
};

TEST_F(NewCertificate, TheTokenAndTheGamesFollowEachTrustedSuccessor) {
    meet("authority", true);  // This link dies before its welcome.
    for (const auto& [certificate, stated] : {std::pair{"authority", ""}, {"f2", "f2"}, {"f3", "f3"}}) {
        TokenKeeper keeper = meet(certificate, true);
        EXPECT_EQ(keeper.offer(), "ours");
        EXPECT_TRUE(keeper.keep("ours", stated));
        EXPECT_EQ(keyring.certificates.at("club:1"), certificate);
        // A game with no fingerprint goes by its address.
        EXPECT_EQ(keyring.unfinished[0].fingerprint, "");
    }
    EXPECT_EQ(meet("f3", false).offer(), "ours");
}

TEST_F(NewCertificate, AnotherServerAtTheAddressGetsNoToken) {
    EXPECT_TRUE(TokenKeeper(keyring, "club:1").would_leave_a_token("f2", {}));
    TokenKeeper other = meet("f2", false);
    EXPECT_EQ(other.offer(), std::nullopt);
    EXPECT_TRUE(other.keep("theirs", "f2"));
    EXPECT_EQ(keyring.unfinished[0].fingerprint, "f1");
    EXPECT_EQ(meet("f1", true).offer(), "ours");
}

TEST_F(NewCertificate, ThePlayerCanTakeBackThatItIsAnotherServer) {
    meet("f2", false).keep("a new guest's", "f2");
    const TokenKeeper before(keyring, "club:1");
    EXPECT_FALSE(before.would_leave_a_token("f2", {}));
    EXPECT_TRUE(before.would_leave_a_token("f2", keyring.unfinished[0]));
    EXPECT_EQ(meet("f2", false).offer(), "a new guest's");

    TokenKeeper keeper = meet("f2", true);
    EXPECT_EQ(keeper.offer(), "ours");
    EXPECT_TRUE(keeper.keep("ours", "f2"));
    EXPECT_FALSE(keeper.would_leave_a_token("f2", keyring.unfinished[0]));
}

TEST_F(NewCertificate, AStaleTokenOfItsOwnGivesWayToTheOneThatHoldsTheSeat) {
    keyring.tokens["club:1"] = "stale";
    TokenKeeper keeper = meet("authority", true);
    EXPECT_EQ(keeper.offer(), "stale");
    EXPECT_FALSE(keeper.keep("a new guest's", ""));
    EXPECT_EQ(keeper.offer(), "ours");
    EXPECT_TRUE(keeper.keep("ours", ""));
    EXPECT_EQ(keyring.unfinished[0].fingerprint, "");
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

TEST_F(ProfileTest, RemembersEveryKindOfClock) {
    using namespace std::chrono_literals;
    const TimeControl clock{.base = 3min, .periods = 5, .period = 20s, .opponent_base = 10min};
    {
        Profile profile(folders);
        profile.preferences.game.clock = clock;
        profile.preferences.game.days_per_move = 7;
        profile.save();
    }
    const Profile next(folders);
    EXPECT_EQ(next.preferences.game.clock, clock);
    EXPECT_EQ(next.preferences.game.days_per_move, 7);
}

TEST_F(ProfileTest, AFetchedGameIsAddedUnderItsOwnDateUnlessItWasPlayedHere) {
    Profile profile(folders);
    const std::vector<Move> moves{Point{7, 7}, Point{8, 8}};
    SavedGame game{records::make_record({}, moves, {"Ana", "Wei"}), Colour::White, true};
    profile.keep(GameLibrary::key_of("ROOM", "1", 0), game);
    game.record.names.black = "Renamed";
    const Millis mid_2020{1'593'000'000'000};
    profile.add_missing({{GameLibrary::key_of("", "1", 0), mid_2020, game},
                         {GameLibrary::key_of("", "2", 0), mid_2020, game}});
    const auto names = profile.games().names();
    ASSERT_EQ(names.size(), 2U);
    EXPECT_THAT(names[1], ::testing::StartsWith("2020-06-2"));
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

TEST_F(ProfileTest, EveryFailedSaveIsToldOnceAndWrittenByTheNext) {
    const std::string key = GameLibrary::key_of("ROOM", "1", 0);
    const std::string next_key = GameLibrary::key_of("ROOM", "2", 0);
    {
        Profile profile(folders);
        const std::vector<fs::path> files{folders.config / "client.json", profile.folder() / "profile.json",
                                          folders.data / "puzzles.json"};
        // A link to itself can be neither read nor written, even by root.
        for (const fs::path& file : files) fs::create_symlink(file, file);
        std::ofstream(folders.data / "games") << "in the way";
        profile.set_name("Ana");
        profile.keyring.tokens["host:1"] = "secret";
        profile.puzzles.solved = {"one"};
        profile.keep(key, {.own_colour = Colour::White});
        profile.keep(next_key, {});
        for (int attempt = 0; attempt < 3; ++attempt) EXPECT_FALSE(profile.save_and_wait());
        EXPECT_EQ(profile.take_problems().size(), 4U);
        EXPECT_EQ(profile.kept(key).value().own_colour, Colour::White);

        for (const fs::path& file : files) fs::remove(file);
        fs::remove(folders.data / "games");
        EXPECT_TRUE(profile.save_and_wait());
    }
    Profile next(folders);
    EXPECT_EQ(next.name(), "Ana");
    EXPECT_EQ(next.keyring.tokens["host:1"], "secret");
    EXPECT_THAT(next.puzzles.solved, ::testing::ElementsAre("one"));
    EXPECT_EQ(next.kept(key).value().own_colour, Colour::White);
    EXPECT_TRUE(next.kept(next_key));
}

TEST_F(ProfileTest, AWindowStaysInAFolderWhoseTokensAreUnsaved) {
    const UnfinishedGame game{.code = "CODE"};
    Profile first(folders);
    {
        Profile second(folders);
        second.keyring.unfinished = {game};
        second.save();
    }
    ASSERT_TRUE(first.take_over(game));
    const fs::path file = first.folder() / "profile.json";
    fs::remove(file);
    fs::create_directory(file);
    first.keyring.tokens["host:1"] = "secret";
    first.come_back();
    fs::remove(file);
    first.come_back();
    EXPECT_TRUE(first.keyring.tokens.empty());
    EXPECT_THAT(content(file), ::testing::HasSubstr("secret"));
}

TEST_F(ProfileTest, AGameThatItsServerClosedStaysUnfinishedButIsNotLive) {
    const std::string key = GameLibrary::key_of("ROOM", "1", 0);
    Profile profile(folders);
    profile.keep(key, {.between_people = true, .closed = true});
    const SavedGame read = profile.games().recent().at(0);
    EXPECT_TRUE(read.closed && !read.record.result && !read.is_live());
}

}  // namespace
}  // namespace gomoku::client
