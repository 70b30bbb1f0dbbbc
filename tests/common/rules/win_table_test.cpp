#include <set>

#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

std::size_t windows_on(int size, int length) {
    const WinTable table(size, length);
    std::set<int> all;
    for (const Point point : Board(size).free_points()) {
        for (const int index : table.windows_through(point)) all.insert(index);
    }
    return all.size();
}

TEST(WinTable, HasEveryWindow) {
    EXPECT_EQ(windows_on(15, 5), 572U);
    EXPECT_EQ(windows_on(3, 3), 8U);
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
