#include "common/files/save_file.hpp"

#include <sys/resource.h>

#include <csignal>

#include "tests/common/records/support.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::records {
namespace {

TEST(SaveFile, ReplacesThroughALinkAndKeepsPermissions) {
    namespace fs = std::filesystem;
    const testing::ScratchFolder folder;
    ASSERT_FALSE(files::save_file(folder / "game", "a1"));
    fs::permissions(folder / "game", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("game", folder / "link");
    ASSERT_FALSE(files::save_file(folder / "link", "h8"));
    EXPECT_EQ(line_of(only_game(files::read_file(folder / "game"))), "h8");
    EXPECT_EQ(fs::status(folder / "game").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(english(files::save_file(folder / "none" / "game", "h8")), "No such file or directory");
    EXPECT_EQ(english(files::save_file(folder.path(), "h8")), "it is not an ordinary file");
}

TEST(SaveFile, CanKeepOthersOutOfANewFileAndOfOneThatTheyCouldRead) {
    namespace fs = std::filesystem;
    const testing::ScratchFolder folder;
    ASSERT_FALSE(files::save_file(folder / "old", "a1"));
    fs::permissions(folder / "old", fs::perms{0644});
    for (const char* name : {"new", "old"}) {
        ASSERT_FALSE(files::save_file(folder / name, "h8", files::Readers::OwnerOnly));
        EXPECT_EQ(fs::status(folder / name).permissions(), fs::perms{0600}) << name;
    }
}

TEST(SaveFile, AFailureHalfwayLeavesTheOldFileAlone) {
    const testing::ScratchFolder folder;
    ASSERT_FALSE(files::save_file(folder / "game", "a1"));
    rlimit before{};
    ::getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{4, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tiny);
    const std::optional<Notice> failure = files::save_file(folder / "game", "h8 i9 j10");
    ::setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(english(failure), HasSubstr("File too large"));
    EXPECT_EQ(line_of(only_game(files::read_file(folder / "game"))), "a1");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace gomoku::records
