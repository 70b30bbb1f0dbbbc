#include "server/core/tournaments/pairing/swiss.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {
namespace {

History swiss_of(int players, std::uint64_t seed = 1) {
    return event_of(TournamentFormat::Swiss, players, seed);
}

TEST(Swiss, TheTopHalfMeetsTheBottomHalfAtFirst) {
    const Round round = pair_swiss(swiss_of(9)).value();
    for (int board = 0; board < 4; ++board) EXPECT_TRUE(meet({round.boards.at(board)}, board, board + 4));
    EXPECT_EQ(round.bye, (Bye{1, 8, 1}));
}

TEST(Swiss, TheSeedDecidesWhatIsLeftToLot) {
    std::set<std::array<int, 2>> top_boards;
    for (int seed = 0; seed < 200; ++seed) {
        History history = swiss_of(4, seed);
        for (Entrant& entrant : history.entrants) entrant.rating = 0;
        top_boards.insert(pair_swiss(history)->boards[0].players);
    }
    EXPECT_EQ(top_boards.size(), 12U);
}

TEST(Swiss, TheByeGoesToTheLowestScorerWhoHasHadNone) {
    History history = swiss_of(7);
    add_round(history, {{0, 3, Draw}, {1, 4, Draw}, {2, 5}}, 6);
    EXPECT_EQ(pair_swiss(history)->bye->player, 5);
    add_round(history, {{2, 6}, {3, 1}, {4, 0}}, 5);
    add_round(history, {{0, 5}, {1, 6}, {3, 4, Draw}}, 2);
    // The two who are last have had theirs.
    EXPECT_EQ(standings_of(history).of(5).score, 1);
    EXPECT_EQ(standings_of(history).of(6).score, 1);
    EXPECT_EQ(standings_of(history).of(pair_swiss(history)->bye->player).score, 1.5);
}

TEST(Swiss, ANoShowWhoIsBackGetsNoByeOverALowerScorer) {
    History history = swiss_of(6);
    add_round(history, {{0, 5, SecondForfeits}, {1, 3}, {2, 4}});
    add_round(history, {{0, 1, FirstForfeits}, {2, 3}});
    history.entrants[5].status = EntrantStatus::Withdrawn;
    EXPECT_EQ(standings_of(history).places[0], 5);
    EXPECT_EQ(standings_of(history).of(pair_swiss(history)->bye->player).score, 0);
}

TEST(Swiss, ANoShowIsNotPairedAgain) {
    History history = swiss_of(4);
    add_round(history, {{0, 2, SecondForfeits}, {1, 3}});
    history.entrants[2].status = EntrantStatus::NoShow;
    const Round round = pair_swiss(history).value();
    EXPECT_EQ(round.boards.size(), 1U);
    EXPECT_TRUE(meet(round.boards, 0, 1));
    EXPECT_EQ(round.bye->player, 3);
}

TEST(Swiss, NobodyOpensThreeGamesRunningThoughAForfeitLiesBetween) {
    History history = swiss_of(8);
    add_round(history, {{0, 4}, {1, 5}, {2, 6}, {3, 7}});
    add_round(history, {{0, 5}, {1, 4}, {6, 3}, {7, 2}});
    add_round(history, {{6, 0, FirstForfeits}, {7, 1, FirstForfeits}, {4, 2}, {5, 3}});
    const Round round = pair_swiss(history).value();
    for (const Board& board : round.boards) EXPECT_GT(board.players[0], 1);
}

TEST(Swiss, ThereIsNoRoundOnceTheFieldHasSplitIntoOddHalves) {
    History history = swiss_of(6);
    add_round(history, {{0, 3}, {1, 4}, {2, 5}});
    add_round(history, {{4, 0}, {5, 1}, {3, 2}});
    add_round(history, {{0, 5}, {1, 3}, {2, 4}});
    EXPECT_FALSE(pair_swiss(history));
    EXPECT_TRUE(too_many_rounds(6, 4));
}

TEST(Swiss, FewerThanTwoAreNotPaired) {
    EXPECT_FALSE(pair_swiss(swiss_of(0)));
    EXPECT_FALSE(pair_swiss(swiss_of(1)));
}

TEST(Swiss, RoundsThatAreNotTooManyCanAlwaysBePaired) {
    for (int seed = 0; seed < 600; ++seed) {
        const int players = 2 + seed % 15;
        History history = swiss_of(players, seed);
        for (Dice dice(seed); !too_many_rounds(players, history.round + 1);) {
            auto round = pair_swiss(history);
            ASSERT_TRUE(round) << "seed " << seed;
            for (Board& board : round->boards) board.result = dice.result();
            add_paired_round(history, *round);
        }
    }
    for (const auto [players, most] : {std::array{2, 1}, {3, 3}, {4, 3}, {5, 3}, {8, 5}, {10, 5}, {12, 7}}) {
        EXPECT_FALSE(too_many_rounds(players, most));
        EXPECT_TRUE(too_many_rounds(players, most + 1));
    }
}

}  // namespace
}  // namespace gomoku::pairing
