#include "server/core/tournaments/pairing/arena.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {
namespace {

History arena_of(int players) {
    return event_of(TournamentFormat::Arena, players);
}

std::vector<Board> boards_for(const History& history, const std::vector<int>& free, int present) {
    return pair_arena(standings_of(history), free, present <= 2, history.seed);
}

TEST(Arena, GamesCountDoubleAfterTwoWinsRunning) {
    struct Step {
        std::optional<BoardResult> result;
        double points;
        bool streak;
    };
    const std::vector<Step> steps{
        {FirstWins, 2, false},      {FirstWins, 2, true},  {FirstWins, 4, true},
        {Draw, 2, false},           {Draw, 1, false},      {FirstWins, 2, false},
        {SecondForfeits, 2, false}, {FirstWins, 2, true},  {SecondForfeits, 2, true},
        {SecondWins, 0, false},     {FirstWins, 2, false}, {FirstWins, 2, true},
        {FirstForfeits, 0, false},  {FirstWins, 2, false}, {FirstWins, 2, true},
        {std::nullopt, 0, true}};
    History history = arena_of(2);
    double score = 0;
    for (const Step& step : steps) {
        add_round(history, {{0, 1, step.result}});
        const Row row = standings_of(history).of(0);
        SCOPED_TRACE(row.cells.size());
        EXPECT_EQ(row.cells.back().round, std::ssize(history.boards));
        EXPECT_EQ(row.score, score += step.points);
        EXPECT_EQ(row.streak, step.streak);
    }
}

TEST(Arena, TwoAloneReplayAndTakeTurnsToOpen) {
    History history = arena_of(5);
    add_round(history, {{3, 1}});
    EXPECT_EQ(boards_for(history, {1, 3}, 2), (std::vector<Board>{{.players = {1, 3}}}));
    EXPECT_TRUE(boards_for(history, {1}, 1).empty());
}

TEST(Arena, TwoWhoJustMetWaitWhileOthersArePresent) {
    History history = arena_of(4);
    add_round(history, {{0, 1}, {2, 3, std::nullopt}});
    EXPECT_TRUE(boards_for(history, {0, 1}, 4).empty());
    history.boards.back().result = FirstWins;
    EXPECT_TRUE(meet(boards_for(history, {0, 1, 2, 3}, 4), 0, 2));
    EXPECT_TRUE(meet(boards_for(history, {0, 1, 2}, 3), 0, 2));
}

TEST(Arena, NeighboursMeetAndTheLatestToComeWaits) {
    const auto boards = boards_for(arena_of(9), {8, 0, 5, 1, 7, 4, 2}, 9);
    EXPECT_EQ(boards.size(), 3U);
    EXPECT_TRUE(meet(boards, 0, 1) && meet(boards, 4, 5) && meet(boards, 7, 8));
}

TEST(Arena, TwoWhoOpenedTwiceRunningAreKeptApart) {
    History history = arena_of(6);
    add_round(history, {{0, 2}, {1, 3}});
    add_round(history, {{0, 3}, {1, 2}});
    const auto boards = boards_for(history, {0, 1, 4, 5}, 6);
    ASSERT_EQ(boards.size(), 2U);
    for (const Board& board : boards) EXPECT_GE(board.players[0], 4);
}

TEST(Arena, TwoThousandAreAllPaired) {
    std::vector<int> everyone(2000);
    std::iota(everyone.begin(), everyone.end(), 0);
    EXPECT_EQ(boards_for(arena_of(2000), everyone, 2000).size(), 1000U);
}

TEST(ArenaProperties, NobodyWaitsWithoutCauseOrRepeatsAtOnce) {
    for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const int players = 2 + (seed % 10 == 0 ? seed / 2 : seed % 12);
        History history = arena_of(players);
        std::vector<int> free(players);
        std::iota(free.begin(), free.end(), 0);
        std::vector<int> last_met(players, -1);
        const auto repeats = [&](int one, int other) {
            return players > 2 && last_met[one] == other && last_met[other] == one;
        };
        for (int wave = 0; wave < 15; ++wave) {
            for (const Board& board : boards_for(history, free, players)) {
                const auto [first, second] = board.players;
                EXPECT_EQ(std::erase(free, first) + std::erase(free, second), 2U);
                EXPECT_FALSE(repeats(first, second));
                last_met[first] = second;
                last_met[second] = first;
                history.boards.push_back(board);
            }
            EXPECT_TRUE(free.size() < 2 || (free.size() == 2 && repeats(free[0], free[1])));
            for (Board& board : history.boards) {
                if (board.result || dice.one_in(2)) continue;
                board.result = dice.result();
                free.insert(free.end(), board.players.begin(), board.players.end());
            }
        }
    }
}

}  // namespace
}  // namespace gomoku::pairing
