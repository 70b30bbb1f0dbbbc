#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "common/coach/puzzle_file.hpp"
#include "tests/common/coach/games.hpp"

namespace gomoku::coach {
namespace {

TEST(StarterPuzzles, AreManyGradedAndEachProved) {
    std::string text;
    std::getline(std::ifstream(STARTER_PUZZLES), text, '\0');
    const std::vector<Puzzle> puzzles = parse_puzzle_file(text).value();
    std::set<std::string> positions;
    std::multiset<int> grades;
    for (const Puzzle& puzzle : puzzles) {
        positions.insert(position_text(puzzle));
        grades.insert(grade_of(puzzle.win));
        const auto proof = engine::find_forced_win(Game(puzzle.position), {.nodes = 1'000'000});
        ASSERT_TRUE(proof) << puzzle_text(puzzle);
        EXPECT_EQ(proof->by, puzzle.win.by) << puzzle_text(puzzle);
    }
    EXPECT_GE(positions.size(), 100U);
    for (int grade = 1; grade <= grade_count; ++grade) EXPECT_GE(grades.count(grade), 25U);
}

TEST(PuzzleText, ReadsBackAndRefusesWhatDoesNotWin) {
    const std::string text = "standard 15 black h8,i8,j8 - fours k8,l8,g8";
    EXPECT_EQ(puzzle_text(parse_puzzle(text).value()), text);
    for (const char* wrong : {"", "go 15 black h8,i8,j8 - fours k8,l8,g8", "standard 99 black - - fours h8",
                              "standard 15 black h8,i8,j8 - fours k8,l8", "standard 15 black z99 - fours h8",
                              "standard 15 black h8,i8,j8 h8 fours k8,l8,g8"})
        EXPECT_FALSE(parse_puzzle(wrong)) << wrong;
    EXPECT_FALSE(parse_puzzle_file("gomoku-puzzles 2\n" + text));
}

TEST(MissedWins, AreThePlayersOwnAndOnlyThoseMissed) {
    const auto plies = plies_from("h8 h9 i8 i9 j8 a1 a15 k8 o1 j9");
    const auto missed = missed_wins(plies, Colour::Black);
    ASSERT_EQ(missed.size(), 1U);
    EXPECT_EQ(Game(missed[0].position).board(), plies[6].before.board());
    EXPECT_EQ(moves_in(missed[0].win), 2);
    EXPECT_TRUE(missed_wins(plies, Colour::White).empty());
    for (const char* won : {"h8 h9 i8 i9 j8 a1 k8 g8 l8", "h8 h9 i8 i9 j8 a1 g8 k8 f8"})
        EXPECT_TRUE(missed_wins(plies_from(won), Colour::Black).empty()) << won;
}

TEST(Defence, AcceptsAnyWinAndRefutesTheRest) {
    const Puzzle puzzle = parse_puzzle("freestyle 15 black h8,i8,j8 h9,i9,i10 fours k8,l8,g8").value();
    const Game game(puzzle.position);
    Analyst analyst(few_nodes);
    EXPECT_EQ(to_text(defend(game, puzzle.win, *parse_point("k8"), analyst).reply), "l8");
    EXPECT_EQ(moves_in(defend(game, puzzle.win, *parse_point("g8"), analyst).win.value()), 1);
    const Defence refutation = defend(game, puzzle.win, *parse_point("a1"), analyst);
    EXPECT_TRUE(refutation.reply);
    EXPECT_FALSE(refutation.win);
}

}  // namespace
}  // namespace gomoku::coach
