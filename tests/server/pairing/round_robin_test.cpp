#include "server/core/tournaments/pairing/round_robin.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {
namespace {

void check_whole_round_robin(int players, bool twice) {
    SCOPED_TRACE(testing::Message() << players << " players, twice: " << twice);
    History history = event_of(TournamentFormat::RoundRobin, players, players);
    history.twice = twice;
    std::set<std::array<int, 2>> games;
    std::vector<std::string> sides(players);
    while (history.round < round_robin_rounds(players, twice)) {
        const Round round = pair_round_robin(history);
        std::set<int> seated;
        for (const Board& board : round.boards) {
            const auto [first, second] = board.players;
            EXPECT_TRUE(games.insert({first, second}).second);
            EXPECT_TRUE(twice || !games.contains({second, first}));
            seated.insert({first, second});
            sides[first] += 'x';
            sides[second] += 'o';
        }
        if (round.bye) seated.insert(round.bye->player);
        EXPECT_EQ(std::ssize(seated), players);
        add_paired_round(history, round);
    }
    EXPECT_EQ(std::ssize(games), players * (players - 1) / (twice ? 1 : 2));
    for (const std::string& had : sides) {
        EXPECT_TRUE(had.find("xxx") == std::string::npos && had.find("ooo") == std::string::npos) << had;
        EXPECT_LE(std::abs(2 * std::ranges::count(had, 'x') - std::ssize(had)), 1) << had;
    }
    for (const Row& row : standings_of(history).rows) EXPECT_EQ(row.score, 0) << "a rest scores nothing";
}

TEST(RoundRobin, EveryoneMeetsEveryoneWithBalancedSides) {
    for (int players = 2; players <= 41; ++players) {
        for (const bool twice : {false, true}) check_whole_round_robin(players, twice);
    }
}

TEST(RoundRobin, OnlyTheFieldIsPairedAndWhoIsAwayForfeits) {
    History history = event_of(TournamentFormat::RoundRobin, 5);
    history.field = {4, 1};
    Board board = pair_round_robin(history).boards.at(0);
    EXPECT_TRUE(meet({board}, 1, 4));
    EXPECT_FALSE(board.result);
    const auto [first, second] = board.players;
    history.entrants[second].status = EntrantStatus::Paused;
    EXPECT_EQ(pair_round_robin(history).boards[0].result, SecondForfeits);
    history.entrants[first].status = EntrantStatus::Withdrawn;
    EXPECT_EQ(pair_round_robin(history).boards[0].result, BothForfeit);
    history.entrants[second].status = EntrantStatus::Active;
    EXPECT_EQ(pair_round_robin(history).boards[0].result, FirstForfeits);
}

TEST(RoundRobin, WhoLeavesWithUnderHalfPlayedTakesTheirGamesOutOfTheTable) {
    History history = event_of(TournamentFormat::RoundRobin, 4);
    add_round(history, {{0, 3}, {1, 2, Draw}});
    history.entrants[0].status = EntrantStatus::Withdrawn;
    add_round(history, {{3, 2, Draw}, {0, 1, FirstForfeits}});
    const Standings standings = standings_of(history);
    EXPECT_EQ(order_of(standings), (std::vector{2, 1, 3, 0}));
    EXPECT_EQ(standings.of(0).score, 0);
    EXPECT_EQ(standings.of(1).score, 0.5);
    EXPECT_EQ(standings.of(1).rank, standings.of(3).rank);
    EXPECT_TRUE(standings.of(3).cells[0].annulled);
    EXPECT_EQ(standings.of(3).cells[0].outcome, RoundOutcome::Loss);
    EXPECT_FALSE(standings.of(3).cells[1].annulled);
}

TEST(RoundRobin, WhoLeavesWithHalfPlayedKeepsTheirGames) {
    History history = event_of(TournamentFormat::RoundRobin, 3);
    add_round(history, {{0, 1}}, 2);
    history.entrants[0].status = EntrantStatus::Removed;
    add_round(history, {{2, 0, SecondForfeits}}, 1);
    const Standings standings = standings_of(history);
    EXPECT_EQ(standings.of(0).score, 1);
    EXPECT_EQ(standings.of(2).sonneborn_berger, 1);
    EXPECT_FALSE(standings.of(1).cells[0].annulled);
}

TEST(RoundRobin, WinsByForfeitAndARunningGameAreNotHeldAgainstALeaver) {
    History history = event_of(TournamentFormat::RoundRobin, 4);
    add_round(history, {{0, 3, SecondForfeits}, {1, 2}});
    add_round(history, {{3, 2}, {0, 1, std::nullopt}});
    history.entrants[0].status = EntrantStatus::Withdrawn;
    EXPECT_FALSE(standings_of(history).of(0).cells[0].annulled);
    history.boards.back().result = SecondForfeits;
    add_round(history, {{1, 3}, {0, 2}});
    for (const bool finished : {false, true}) {
        history.finished = finished;
        EXPECT_EQ(standings_of(history).of(0).score, 3);
        EXPECT_EQ(standings_of(history).places[0], 1);
    }
}

TEST(RoundRobin, APauseCountsAsLeavingOnlyAtTheEnd) {
    History history = event_of(TournamentFormat::RoundRobin, 4);
    add_round(history, {{0, 3}, {1, 2}});
    history.entrants[0].status = EntrantStatus::NoShow;
    add_round(history, {{3, 2}, {0, 1, FirstForfeits}});
    add_round(history, {{1, 3}, {2, 0, SecondForfeits}});
    EXPECT_EQ(standings_of(history).of(0).score, 1);
    history.finished = true;
    EXPECT_EQ(standings_of(history).of(0).score, 0);
}

}  // namespace
}  // namespace gomoku::pairing
