#include "client/session/tournaments/wall.hpp"

#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

TEST(Wall, EveryBoardHasAPlaceThatFitsAndIsLargeEnoughToRead) {
    for (const auto& [width, height] : {std::pair{648.0, 536.0}, {1050.0, 680.0}, {2000.0, 1200.0}}) {
        for (int boards = 1; boards <= 500; ++boards) {
            const WallGrid grid = wall_grid(boards, width, height);
            const int lines = (grid.per_page - 1) / grid.columns + 1;
            EXPECT_GE(grid.pages * grid.per_page, boards);
            EXPECT_LT((grid.pages - 1) * grid.per_page, boards);
            EXPECT_GE(grid.side, WallGrid::least_side);
            EXPECT_LE(grid.columns * (grid.side + WallGrid::gap) - WallGrid::gap, width + 0.01);
            EXPECT_LE(lines * (grid.side + WallGrid::names_height + WallGrid::gap) - WallGrid::gap,
                      height + 0.01);
        }
    }
    EXPECT_EQ(wall_grid(1, 1050, 680).side, 680 - WallGrid::names_height);
    EXPECT_EQ(wall_grid(11, 1050, 680).per_page, 6);
}

TEST(Wall, PagesTurnByThemselvesAndByHand) {
    constexpr Millis each = PageTurner::interval;
    PageTurner turner;
    EXPECT_EQ(turner.page(1, 0s), 0);
    EXPECT_EQ(turner.page(1, 10 * each), 0);
    EXPECT_EQ(turner.page(3, 11 * each - 1ms), 0);
    EXPECT_EQ(turner.page(3, 11 * each), 1);
    EXPECT_EQ(turner.page(3, 12 * each), 2);
    EXPECT_EQ(turner.page(3, 13 * each), 0);
    turner.turn(-1, 3, 13 * each + 1s);
    EXPECT_EQ(turner.page(3, 14 * each), 2);
    EXPECT_EQ(turner.page(2, 14 * each), 0);
}

TEST(Wall, ABoardShowsItsStonesAndOnlyTheClockThatRuns) {
    proto::TournamentBoard board{.moves = {Point{7, 7}, pass_move, Point{8, 8}, Point{20, 20}, Point{7, 7}},
                                 .to_act = 1,
                                 .clock = std::array<Millis, 2>{60s, 5s}};
    const BoardPosition position = position_on(board, {.size = 15});
    EXPECT_EQ(position.board.stone_count(), 2);
    EXPECT_EQ(position.board.at({8, 8}), Colour::Black);
    EXPECT_EQ(position.last_move, (Point{8, 8}));
    EXPECT_EQ(clock_on(board, 0, 2s), 60s);
    EXPECT_EQ(clock_on(board, 1, 2s), 3s);
    EXPECT_EQ(clock_on(board, 1, 9s), 0s);
    board.result = proto::BoardResult::Draw;
    EXPECT_EQ(clock_on(board, 1, 2s), std::nullopt);
}

TEST(Medallists, AreAllWhoShareTheFirstThreeRanksAndTookPart) {
    std::vector<proto::Standing> rows(5);
    for (proto::Standing& row : rows) row.rank = 1;
    EXPECT_TRUE(medallists(rows).empty());
    for (int i = 0; const int rank : {1, 2, 3, 3, 5}) {
        rows[i].rank = rank;
        rows[i].score = 5 - rank;
        rows[i++].played = 4;
    }
    EXPECT_EQ(medallists(rows).size(), 4U);
    rows[3].status = proto::EntrantStatus::Removed;
    rows[2].score = rows[2].played = 0;
    EXPECT_EQ(medallists(rows).size(), 2U);
}

}  // namespace
}  // namespace gomoku::client
