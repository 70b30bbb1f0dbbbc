#include <gmock/gmock.h>

#include "client/storage/profile.hpp"
#include "common/coach/puzzle_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::client {
namespace {

/// A copy of the files that release 0.1 wrote. They must never be edited.
class VersionOneFiles : public ::testing::Test {
protected:
    VersionOneFiles() {
        std::filesystem::copy(RECORDED_FILES "/version-1", root.path(),
                              std::filesystem::copy_options::recursive);
    }

    static std::string key(const std::string& room) { return GameLibrary::key_of(room, "1", 0); }

    testing::ScratchFolder root;
    Profile::Folders folders{root / "config", root / "data"};
};

TEST_F(VersionOneFiles, KeepEveryPreference) {
    Preferences wanted{.name = "Ana 五目",
                       .level = "expert",
                       .folder = "/home/ana/games",
                       .theme = "slate",
                       .background = "/home/ana/sea.jpg",
                       .language = "fr",
                       .scale_percent = 125,
                       .sound = false,
                       .move_numbers = true,
                       .confirm_moves = true,
                       .reduced_motion = true,
                       .show_threats = true};
    wanted.game.rules = "renju";
    wanted.game.size = 13;
    wanted.game.opening = "swap2";
    wanted.game.colour = proto::ColourChoice::White;
    wanted.game.clock = TimeControl{Millis{180'000}, Millis{2000}};
    wanted.game.listed = false;
    wanted.game.rated = true;
    Profile profile(folders);
    EXPECT_EQ(profile.preferences, wanted);
    EXPECT_THAT(profile.take_problems(), ::testing::IsEmpty());
}

TEST_F(VersionOneFiles, KeepTokensCertificatesAndUnfinishedGames) {
    const std::string fingerprint(64, 'c');
    const Keyring wanted{
        {{fingerprint, "token-of-the-club"}, {"local", "token-of-the-own-server"}},
        {{"club.example.org:15150", fingerprint}, {"[fd00::2]:4000", "authority"}},
        {{Venue::Remote, "club.example.org:15150", "K7QX2M", "Wei", "", "renju", key("K7QX2M"), fingerprint},
         {.venue = Venue::Hosted, .code = "H2H2H2", .opponent = "Bo", .rules = "standard", .port = 40123},
         {.venue = Venue::Computer, .code = "C3C3C3", .bot = "expert", .rules = "freestyle"},
         {.venue = Venue::Pair, .code = "P4P4P4", .rules = "caro"}},
        "club.example.org"};
    const Profile profile(folders);
    EXPECT_EQ(profile.keyring, wanted);
    EXPECT_EQ(profile.game_at(parse_link("gomoku://club.example.org/K7QX2M").value()), wanted.unfinished[0]);
}

TEST_F(VersionOneFiles, KeepPuzzles) {
    Profile profile(folders);
    ASSERT_EQ(profile.puzzles.own.size(), 1U);
    const coach::Puzzle puzzle = coach::parse_puzzle(profile.puzzles.own[0]).value();
    EXPECT_THAT(profile.puzzles.solved, ::testing::ElementsAre(coach::position_text(puzzle)));
    EXPECT_THAT(profile.puzzles.searched,
                ::testing::ElementsAre(profile.games().name_with(key("WON")).value()));
}

TEST_F(VersionOneFiles, KeepEveryKindOfGame) {
    using records::Result;
    const std::vector<Move> moves{Point{7, 7}, Point{8, 8}, Point{6, 7}, Point{9, 9}};
    const auto record = [&](Rules rules, int size, records::Names names, std::optional<Result> result) {
        return records::make_record({.rules = rules, .size = size}, moves, std::move(names), result);
    };
    const Result resigned = records::win_for(Colour::Black, Result::Cause::Resignation);
    const Result flagged = records::win_for(Colour::Black, Result::Cause::Time);
    const std::vector<std::pair<std::string, SavedGame>> games{
        {"WON", {record(Rules::Freestyle, 15, {"Ana 五目", "W]ei\\"}, resigned), Colour::Black, true}},
        {"PAIR",
         {record(Rules::Caro, 19, {"Ana", "Friend"}, Result{Result::Outcome::Draw}), {}, false, true}},
        {"AI", {record(Rules::Standard, 15, {"Expert", "Ana"}, flagged), Colour::White}},
        {"K7QX2M", {record(Rules::Renju, 13, {"Wei", "Ana"}, {}), Colour::White, true}}};

    Profile profile(folders);
    EXPECT_EQ(profile.games().names().size(), games.size());
    for (auto [room, wanted] : games) {
        wanted.record.tree.edit_notes(records::root_node).other.push_back({"DT", {"2026-12-29"}});
        const std::string name = profile.games().name_with(key(room)).value();
        EXPECT_EQ(profile.games().read(name), wanted) << room;
        EXPECT_THAT(GameLibrary::date_in(name), ::testing::StartsWith("2026-12-29 22:"));
    }
}

TEST_F(VersionOneFiles, AreClosedToOtherUsers) {
    namespace fs = std::filesystem;
    for (const fs::path& folder : {folders.config, folders.data}) fs::permissions(folder, fs::perms(0755));
    const Profile profile(folders);
    for (const fs::path& folder : {folders.config, folders.data})
        EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all) << folder;
}

}  // namespace
}  // namespace gomoku::client
