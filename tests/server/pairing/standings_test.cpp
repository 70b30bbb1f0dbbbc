#include <gtest/gtest.h>

#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {
namespace {

std::vector<double> terms_of(const Row& row, double Cell::* term) {
    std::vector<double> terms;
    terms.reserve(row.cells.size());
    for (const Cell& cell : row.cells) terms.push_back(cell.*term);
    return terms;
}

TEST(Standings, EachRoundShowsItsTermOfTheSums) {
    History history = event_of(TournamentFormat::Swiss, 5);
    add_round(history, {{0, 1, Draw}, {2, 3}}, 4);
    add_round(history, {{4, 0, FirstForfeits}, {1, 2}}, 3);
    add_round(history, {{2, 0}, {3, 1}});
    add_round(history, {{1, 4, std::nullopt}}, 0);
    const Row row = standings_of(history).of(0);
    EXPECT_EQ(terms_of(row, &Cell::points), (std::vector{0.5, 1., 0., 1.}));
    // Player 2 has 2 points, and has missed a round since.
    EXPECT_EQ(terms_of(row, &Cell::buchholz), (std::vector{1.5, 2.5, 2.5, 2.5}));
    EXPECT_EQ(terms_of(row, &Cell::sonneborn_berger), (std::vector{0.75, 2.5, 0., 2.5}));
    EXPECT_EQ(row.buchholz, 9);
    EXPECT_EQ(row.sonneborn_berger, 5.75);
    EXPECT_EQ(row.played, 2);
    EXPECT_EQ(terms_of(standings_of(history).of(4), &Cell::buchholz), (std::vector{1., 0., 0., 0.}));
}

TEST(Standings, LeavingAndRejoiningEarnsNothing) {
    History history = event_of(TournamentFormat::Swiss, 4);
    add_round(history, {{0, 1}, {2, 3}});
    add_round(history, {{1, 2}}, 3);
    history.entrants.emplace_back();
    const Standings standings = standings_of(history);
    for (const Cell& cell :
         {standings.of(0).cells.at(1), standings.of(4).cells.at(0), standings.of(4).cells.at(1)}) {
        EXPECT_EQ(cell.outcome, RoundOutcome::Missed);
        EXPECT_EQ(cell.points + cell.buchholz + cell.sonneborn_berger, 0);
    }
}

TEST(Standings, ANoShowIsBelowThoseWhoPlayedEvenWithABye) {
    History history = event_of(TournamentFormat::Swiss, 3);
    add_round(history, {{1, 2}}, 0);
    EXPECT_LT(standings_of(history).places[0], 3);
    add_round(history, {{0, 1, FirstForfeits}});
    EXPECT_EQ(order_of(standings_of(history)), (std::vector{1, 2, 0}));
}

TEST(Standings, BuchholzComesBeforeSonnebornBerger) {
    History history = event_of(TournamentFormat::Swiss, 8);
    add_round(history, {{2, 1}, {0, 4, Draw}, {3, 5, SecondWins}, {6, 7}});
    add_round(history, {{1, 3}, {0, 6, Draw}, {2, 5}, {4, 7, SecondWins}});
    add_round(history, {{2, 7}, {1, 5, SecondWins}, {0, 3, SecondWins}, {4, 6, Draw}});
    const Standings standings = standings_of(history);
    EXPECT_EQ(standings.of(1).score, standings.of(0).score);
    EXPECT_GT(standings.of(1).buchholz, standings.of(0).buchholz);
    EXPECT_LT(standings.of(1).sonneborn_berger, standings.of(0).sonneborn_berger);
    EXPECT_LT(standings.of(1).rank, standings.of(0).rank);
}

TEST(Standings, SonnebornBergerComesBeforeTheDirectResult) {
    History history = event_of(TournamentFormat::RoundRobin, 5);
    add_round(history, {{0, 1}, {2, 3}});
    add_round(history, {{1, 2}, {4, 0}});
    add_round(history, {{2, 4}, {3, 1}});
    add_round(history, {{2, 0}, {4, 3, Draw}});
    add_round(history, {{3, 0}, {4, 1}});
    const Standings standings = standings_of(history);
    EXPECT_EQ(standings.of(1).score, standings.of(0).score);
    EXPECT_EQ(standings.of(1).rank, 4);
    EXPECT_EQ(standings.of(0).rank, 5);
    EXPECT_FALSE(standings.of(0).direct);
}

TEST(Standings, TheDirectResultPartsThoseWhoAreStillTied) {
    History history = event_of(TournamentFormat::RoundRobin, 5);
    add_round(history, {{1, 0}, {2, 3}});
    add_round(history, {{2, 0}, {1, 4, Draw}});
    add_round(history, {{0, 3, Draw}, {2, 4}});
    add_round(history, {{0, 4}, {3, 1}});
    add_round(history, {{2, 1}, {3, 4, Draw}});
    const Standings standings = standings_of(history);
    EXPECT_EQ(standings.of(0).score, standings.of(1).score);
    EXPECT_EQ(standings.of(0).sonneborn_berger, standings.of(1).sonneborn_berger);
    EXPECT_EQ(standings.of(1).direct, 1);
    EXPECT_EQ(standings.of(0).direct, 0);
    EXPECT_EQ(standings.of(0).rank, standings.of(1).rank + 1);
}

TEST(Standings, ThoseWhomNothingPartsShareARank) {
    History history = event_of(TournamentFormat::Swiss, 4);
    EXPECT_EQ(standings_of(history).rows.back().rank, 1);
    add_round(history, {{3, 0}, {2, 1}});
    const Standings standings = standings_of(history);
    EXPECT_EQ(order_of(standings), (std::vector{2, 3, 0, 1}));
    for (int place = 0; place < 4; ++place) {
        EXPECT_EQ(standings.rows[place].rank, place < 2 ? 1 : 3);
        EXPECT_FALSE(standings.rows[place].direct);
    }
}

}  // namespace
}  // namespace gomoku::pairing
