#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>
#include <string>

#include "server/core/tournaments/pairing/round_robin.hpp"
#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {
namespace {

/// A line for each player, and a word for each round. +W9 is a win over player 9 as the opener, and =B9 a
/// draw as the other. -F9 is a forfeit, +BYE and =BYE are byes of a point and a half, and -- is a missed
/// round.
History from_cross_table(TournamentFormat format, const std::vector<std::string>& lines) {
    History history = event_of(format, static_cast<int>(lines.size()));
    for (int player = 0; player < std::ssize(lines); ++player) {
        std::istringstream words(lines[player]);
        history.round = 0;
        for (std::string word; words >> word;) {
            const int round = ++history.round;
            if (word.ends_with("BYE")) {
                history.byes.push_back({round, player, word[0] == '+' ? 1 : 0.5});
            } else if (word[1] == 'W' || word.starts_with("+F")) {
                const auto played = word[0] == '+' ? FirstWins : word[0] == '-' ? SecondWins : Draw;
                history.boards.push_back({round,
                                          {player, std::stoi(word.substr(2)) - 1},
                                          word[1] == 'F' ? SecondForfeits : played});
            }
        }
    }
    return history;
}

// The Swiss of FIDE's Technical Commission's tie-break exercises
// (tec.fide.com/2024/03/18/tie-break-exercise). The table and the answers to exercises 1-4 and 12 are as
// github.com/marceljuenemann/tiebreak quotes them.
TEST(PublishedTables, FidesSwissWithUnplayedGamesGivesItsTieBreaks) {
    const Standings standings = standings_of(
        from_cross_table(TournamentFormat::Swiss,
                         {"+W9  =B13 =W2  +B15 =W4", "+B10 +W7  =B1  +W16 =B3", "=W11 +B6  +W8  =B4  =W2",
                          "+B12 =BYE +W13 =W3  =B1", "-W13 -B15 +W11 =B7  +W10", "-B14 -W3  +BYE +W10 +B8",
                          "+W15 -B2  -B16 =W5  -B11", "=B16 +W14 -B3  +W13 -W6", "-B1  -W10 =BYE -F11 +BYE",
                          "-W2  +B9  -W15 -B6  -B5", "=B3  -W16 -B5  +F9  +W7", "-W4  +BYE +F14 --   --",
                          "+B5  =W1  -B4  -B8  -W14", "+W6  -B8  -F12 --   +B13", "-B7  +W5  +B10 -W1  -B16",
                          "=W8  +B11 +W7  -B2  +W15"}));
    const std::map<int, double> buchholz{{1, 12.5}, {2, 13},   {3, 15.5},  {4, 15},
                                         {5, 8.5},  {8, 13.5}, {11, 13.5}, {16, 12.5}};
    const std::map<int, double> sonneborn_berger{{1, 8},   {2, 9.5},   {3, 10.5}, {4, 9.75}, {5, 4.25},
                                                 {6, 6.5}, {7, 3.25},  {8, 5.25}, {10, 1.5}, {11, 5.75},
                                                 {12, 4},  {13, 4.25}, {14, 4.5}, {15, 3.5}, {16, 7.25}};
    for (const auto& [player, sum] : buchholz) EXPECT_EQ(standings.of(player - 1).buchholz, sum) << player;
    for (const auto& [player, sum] : sonneborn_berger) {
        EXPECT_EQ(standings.of(player - 1).sonneborn_berger, sum) << player;
    }
}

// A real event: the final cross-table of chess-results.com/tnr437642.aspx, from a public copy. That gives the
// results but not the rounds or sides, which change no figure.
TEST(PublishedTables, ARealRoundRobinGivesItsScoresAndSonnebornBerger) {
    const Standings standings = standings_of(from_cross_table(
        TournamentFormat::RoundRobin, {"+W6 +W2 +B3 +W4 +B5", "+W5 -B1 +B6 =W3 +B4", "=W4 +B5 -W1 =B2 +B6",
                                       "=B3 +B6 +W5 -B1 -W2", "-B2 -W3 -B4 +B6 -W1", "-B1 -W4 -W2 -W5 -W3"}));
    const std::array<double, 6> scores{5, 3.5, 3, 2.5, 1, 0};
    const std::array<double, 6> sonneborn_berger{10, 5, 4, 2.5, 0, 0};
    for (int player = 0; player < 6; ++player) {
        EXPECT_EQ(standings.places[player], player + 1);
        EXPECT_EQ(standings.of(player).score, scores[player]);
        EXPECT_EQ(standings.of(player).sonneborn_berger, sonneborn_berger[player]);
    }
}

// As c.w.fox.tripod.com/chess/berger.html prints them.
TEST(PublishedTables, BergersTablesAreFollowed) {
    const std::vector<std::vector<std::string>> tables{
        {"1-4 2-3", "4-3 1-2", "2-4 3-1"},
        {"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"},
        {"1-8 2-7 3-6 4-5", "8-5 6-4 7-3 1-2", "2-8 3-1 4-7 5-6", "8-6 7-5 1-4 2-3", "3-8 4-2 5-1 6-7",
         "8-7 1-6 2-5 3-4", "4-8 5-3 6-2 7-1"},
        {"1-10 2-9 3-8 4-7 5-6", "10-6 7-5 8-4 9-3 1-2", "2-10 3-1 4-9 5-8 6-7", "10-7 8-6 9-5 1-4 2-3",
         "3-10 4-2 5-1 6-9 7-8", "10-8 9-7 1-6 2-5 3-4", "4-10 5-3 6-2 7-1 8-9", "10-9 1-8 2-7 3-6 4-5",
         "5-10 6-4 7-3 8-2 9-1"}};
    for (const auto& table : tables) {
        for (int round = 1; round <= std::ssize(table); ++round) {
            std::string line;
            for (const auto [first, second] : berger_round(static_cast<int>(table.size()) + 1, round)) {
                line += fmt::format("{}{}-{}", line.empty() ? "" : " ", first, second);
            }
            EXPECT_EQ(line, table[round - 1]);
        }
    }
}

}  // namespace
}  // namespace gomoku::pairing
