#include "server/app/backups/backup_shelf.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "tests/support/scratch_folder.hpp"

namespace gomoku::server {
namespace {

class Shelf : public ::testing::Test {
protected:
    static Date day(int number) { return Date{std::chrono::days(20'000 + number)}; }

    void add(int number, bool is_damaged = false) {
        std::filesystem::create_directories(shelf.draft());
        std::ofstream(shelf.draft() / "gomoku.db") << "games";
        shelf.shelve_draft(day(number), is_damaged);
        shelf.keep_newest(3, day(number));
    }

    std::vector<int> days_kept() const {
        std::vector<int> numbers;
        for (const auto& backup : shelf.newest_first(day(10'000)))
            numbers.push_back(static_cast<int>((backup.date - day(0)) / std::chrono::days(1)));
        return numbers;
    }

    testing::ScratchFolder folder;
    BackupShelf shelf{folder / "backups"};
};

TEST_F(Shelf, KeepsTheNewestAndLeavesWhatIsNotItsOwn) {
    const auto own = folder / "backups" / (folder_name_for(day(0)) + " before the upgrade");
    std::filesystem::create_directories(own);
    std::ofstream(own / "gomoku.db") << "games";
    for (int number = 1; number <= 5; ++number) add(number);
    EXPECT_THAT(days_kept(), ::testing::ElementsAre(5, 4, 3));
    EXPECT_TRUE(std::filesystem::exists(own / "gomoku.db"));
    EXPECT_FALSE(std::filesystem::exists(shelf.draft()));
}

TEST_F(Shelf, DamagedBackupsNeverPushOutTheLastSoundOne) {
    for (int number = 1; number <= 9; ++number) add(number, number > 2);
    EXPECT_THAT(days_kept(), ::testing::ElementsAre(9, 8, 7, 2));
    EXPECT_EQ(shelf.newest_sound(day(9)).value().date, day(2));
}

TEST_F(Shelf, ADateThatWasWrongNeitherStopsBackupsNorKeepsItsOwn) {
    for (const int number : {900, 901, 902}) add(number);
    EXPECT_TRUE(shelf.has_one_within(std::chrono::hours(24), day(902) + std::chrono::hours(23)));
    EXPECT_FALSE(shelf.has_one_within(std::chrono::hours(24), day(903)));
    EXPECT_FALSE(shelf.has_one_within(std::chrono::hours(24), day(1)));
    for (const int number : {1, 2, 3}) add(number);
    EXPECT_THAT(days_kept(), ::testing::ElementsAre(3, 2, 1));
}

}  // namespace
}  // namespace gomoku::server
