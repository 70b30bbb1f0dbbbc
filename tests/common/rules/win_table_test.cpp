#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

TEST(WinTable, HasEveryWindow) {
    EXPECT_EQ(WinTable(15, 5).window_count(), 572);
    EXPECT_EQ(WinTable(3, 3).window_count(), 8);
    EXPECT_EQ(WinTable(15, 5).windows_through(at("h8")).size(), 20U);
    EXPECT_EQ(WinTable(15, 5).windows_through(at("a1")).size(), 3U);
    EXPECT_EQ(WinTable(3, 3).windows_through(at("b2")).size(), 4U);
}

TEST(WinTable, CountsEachSideApartAndForgets) {
    WinTable table(3, 3);
    table.place(at("b2"), Colour::White);
    for (const int index : table.windows_through(at("b2"))) {
        EXPECT_EQ(table.count(index, Colour::White), 1);
        EXPECT_EQ(table.count(index, Colour::Black), 0);
    }
    table.remove(at("b2"), Colour::White);
    EXPECT_EQ(table, WinTable(3, 3));
}

}  // namespace
}  // namespace gomoku::testing
