#include "tests/common/records/support.hpp"

namespace gomoku::records {
namespace {

std::string psq_file(const std::string& lines) {
    return "Piskvorky 15x15, 11:11, 0\r\n" + lines;
}

TEST(Psq, ReadsAsPeopleSaveIt) {
    const Record expected = clean(psq_file("8,8,0\r\n1,2,35\r\none.zip\r\ntwo.zip\r\n-1\r\n"));
    EXPECT_EQ(line_of(expected), "h8 a14");
    EXPECT_EQ(expected.names, (Names{"one.zip", "two.zip"}));
    for (const std::string_view text : {
             "\uFEFFPiskvorky final\n\nPISKVORKY 15X15\n8,8\n\n 1, 2, 35 \none.zip\ntwo.zip",
             "Piskvorky 15x15;11:11;0\r8;8;0\r1;2;35\rone.zip;;\rtwo.zip;;\r-1;;",
             "\"Piskvorky 15x15\",\"0\"\n\"8\",\"8\",\"0\"\n\"1\",\"2\",\"35\"\n\"one.zip\"\n\"two.zip\"\n",
         }) {
        EXPECT_EQ(clean(text), expected) << text;
    }
}

TEST(Psq, TheLeagueLineIsNoMoveAndItsNumberNoColour) {
    const std::string white_five = "1,1\n1,2\n3,1\n2,2\n5,1\n3,2\n7,1\n4,2\n9,1\n5,2\n";
    const Record game = clean(psq_file(white_five + "one\ntwo\n-1\n1,Renju\n"));
    EXPECT_EQ(main_line(game).size(), 10U);
    EXPECT_EQ(game.rules, Rules::Renju);
    EXPECT_EQ(game.names, (Names{"two", "one"}));
    EXPECT_EQ(game.result, win_for(Colour::White));
    EXPECT_EQ(line_of(clean(psq_file("8,8,0\n1,Renju\n"))), "h8");
}

TEST(Psq, GuessesNoColoursForAGameDecidedOffTheBoard) {
    const Record game = clean(psq_file("8,8,0\none\ntwo\n-1\n2,Standard1\n"));
    EXPECT_EQ(game.names, Names{});
    EXPECT_FALSE(game.result);
    EXPECT_EQ(game.tree.notes(root_node).comment, "Played by one and two; two won");
}

TEST(Psq, KeepsThinkingTimesAndTheRestOfTheTrailer) {
    const Record game = clean(psq_file("8,8,120\n9,9\none\ntwo\nclub night\n-1\n0,Standard2\n"));
    EXPECT_EQ(game.tree.notes(1).value_of(thinking_time_id), "120");
    EXPECT_EQ(game.tree.notes(2), Notes{});
    EXPECT_EQ(game.tree.notes(root_node).value_of("EV"), "Standard2");
    EXPECT_EQ(game.tree.notes(root_node).comment, "club night\nPlayed by one and two");
    EXPECT_EQ(clean(psq_file("8,8,0\none\n-1\n")).tree.notes(root_node).comment, "one");
}

TEST(Psq, OnlyTheLastMoveMayBeOnAStone) {
    const Reading reading = read_bytes(psq_file("8,8,0\n8,8,0\n-1\n"));
    EXPECT_EQ(line_of(only_game(reading)), "h8");
    EXPECT_THAT(only_game(reading).tree.notes(1).comment, HasSubstr("the last move is on h8"));
    EXPECT_THAT(english(reading.warnings),
                ElementsAre(HasSubstr("line 3, column 1: the last move is on h8")));
    EXPECT_EQ(error_of(psq_file("8,8\n8,8\n9,9\n")),
              "line 3, column 1: move 2 is on h8, which is already taken");
}

TEST(Psq, ABrokenMoveIsNeverTakenForTheTrailer) {
    for (const std::string line : {"8,x,0", "x,8,0", "8,,5", "12", "8,", "8.5,8,0", "oops\n9,9,0"}) {
        EXPECT_THAT(error_of(psq_file("1,1,0\n" + line + "\n")), ::testing::StartsWith("line 3, column 1: "))
            << line;
    }
    EXPECT_EQ(error_of(psq_file("16,1,0\n")), "line 2, column 1: 16,1 is off the 15x15 board");
    EXPECT_THAT(error_of("Piskvorky 20x15, 1:1, 0\n"), HasSubstr("the board is 20x15"));
}

TEST(Psq, JoinedFilesAreSeveralGames) {
    EXPECT_EQ(read_bytes(psq_file("8,8,0\n-1\n") + psq_file("8,8,0\n-1\n")).games.size(), 2U);
}

TEST(Offsets, AFaultInTheFirstRowIsTold) {
    const Reading reading = read_bytes("n/a,0, 1,-1, 2,0\n0,0, -1,1\n");
    EXPECT_EQ(reading.games.size(), 1U);
    EXPECT_THAT(english(reading.warnings),
                ElementsAre(HasSubstr("line 1, column 1: \"n/a,0, 1,-1, 2,0\" is taken for a title")));
    EXPECT_EQ(error_of("0,, 1,-1, 2,0\n0,0, -1,1\n"),
              "line 1, column 1: \"0,, 1,-1, 2,0\" is not a list of x,y offsets");
    EXPECT_EQ(line_of(clean("1, h8, 2, i9, 3, j10")), "h8 i9 j10");
}

TEST(Offsets, AreAGameALineFromTheCentre) {
    const Reading reading = read_bytes("Openings\n0,0, 1,-1\n\n-7,7, 0,0\n");
    ASSERT_EQ(reading.games.size(), 2U);
    EXPECT_EQ(line_of(reading.games[0]), "h8 i9");
    EXPECT_EQ(line_of(reading.games[1]), "a1 h8");
    EXPECT_EQ(reading.games[0].tree.notes(root_node).comment, "Openings");
    EXPECT_EQ(line_of(clean("-10,9, 0,0")), "a1 k10");
    EXPECT_THAT(error_of("0,0, 1,1\n2,2, 3"), HasSubstr("line 2, column 1: \"2,2, 3\" is not a list"));
}

}  // namespace
}  // namespace gomoku::records
