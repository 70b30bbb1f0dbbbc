#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

TEST(Game, OneRuleSetDoesNotLeakIntoAnother) {
    const std::string before_six = "b8 a1 c8 c1 d8 e1 f8 g1 g8 i1";
    EXPECT_EQ(game_after({Rules::Freestyle}, before_six + " e8").ending().value().winner, Colour::Black);
    EXPECT_FALSE(game_after({Rules::Standard}, before_six + " e8 k1").ending());
    EXPECT_EQ(game_after({Rules::Renju}, before_six).play(Place{at("e8")}), Refusal::Forbidden);
}

TEST(Game, AFiveEndsItAtOnce) {
    Game game = game_after({}, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    EXPECT_EQ(game.ending(), (Ending{Ending::Reason::Line, Colour::Black, points("h8 i8 j8 k8 l8")}));
    EXPECT_EQ(game.play(Place{at("a5")}), Refusal::GameOver);
    game.undo();
    play(game, "o15 a5");
    EXPECT_EQ(game.ending().value().winner, Colour::White);
}

TEST(Game, AWinOnTheLastPointIsAWin) {
    const Game game = game_after({Rules::TicTacToe, 3}, "a3 b3 c3 a2 b2 c2 b1 a1 c1");
    EXPECT_TRUE(game.board().full());
    EXPECT_EQ(game.ending(), (Ending{Ending::Reason::Line, Colour::Black, points("a3 b2 c1")}));
}

TEST(Game, AFullBoardWithNoLineIsADraw) {
    EXPECT_EQ(game_after({Rules::TicTacToe, 3}, "b2 a1 a3 c1 b1 b3 a2 c2 c3").ending(),
              (Ending{Ending::Reason::FullBoard}));
}

TEST(Game, ARefusalChangesNothing) {
    Game game = game_after({}, "h8");
    const Game before = game;
    EXPECT_EQ(game.play(Place{at("h8")}), Refusal::Occupied);
    for (const char* point : {"p1", "a16", "a0"}) EXPECT_EQ(game.play(Place{at(point)}), Refusal::OffBoard);
    for (const Action& action :
         std::vector<Action>{Pass{}, TakeColour{Colour::Black}, AddTwo{}, Propose{}, Keep{}}) {
        EXPECT_EQ(game.play(action), Refusal::WrongStep);
    }
    EXPECT_EQ(game, before);
}

TEST(Passing, IsForRenjuAfterTheThirdMove) {
    EXPECT_FALSE(game_after({Rules::Renju}, "h8 i9").may_pass());
    EXPECT_TRUE(game_after({Rules::Renju}, "h8 i9 j10").may_pass());
    EXPECT_FALSE(game_after({Rules::Standard}, "h8 i9 j10").may_pass());
    EXPECT_FALSE(game_after({Rules::Renju, 15, Opening::Swap2}, "h8 i9 j10").may_pass());
}

TEST(Passing, TwiceInARowDraws) {
    Game game = game_after({Rules::Renju}, "h8 i9 j10 pass a1 pass");
    EXPECT_TRUE(game.board().has(at("a1"), Colour::Black));
    EXPECT_FALSE(game.ending());
    play(game, "pass");
    EXPECT_EQ(game.ending(), (Ending{Ending::Reason::Passes}));
    EXPECT_EQ(game.moves(), moves("h8 i9 j10 pass a1 pass pass"));
    EXPECT_FALSE(game.may_pass());
}

TEST(Game, ASetUpMayLeaveWhiteToMove) {
    Game game({.setup = {points("h8"), points("a1 a2 a3 a4"), Colour::White}});
    EXPECT_EQ(game.turn().side(), Side::Second);
    play(game, "a5");
    EXPECT_EQ(game.ending().value().winner, Colour::White);
    EXPECT_EQ(game.moves(), moves("a5"));
}

std::string objection_to(const Variant& variant) {
    const auto why = why_unplayable(variant);
    return why ? in_english(*why) : "none";
}

TEST(Variant, SaysWhyItIsUnplayable) {
    EXPECT_EQ(objection_to({Rules::Caro, 22, Opening::Swap2}), "none");
    EXPECT_EQ(objection_to({Rules::Renju, 23}), "renju is played on size 9 to 22");
    EXPECT_EQ(objection_to({Rules::TicTacToe, 15}), "tictactoe is played on size 3");
    EXPECT_EQ(objection_to({Rules::TicTacToe, 3, Opening::Swap}), "tictactoe has no opening rules");
    EXPECT_EQ(objection_to({Rules::Standard, 20, Opening::Pro}), "pro needs a board with a centre point");
    EXPECT_EQ(objection_to({.opening = Opening::Swap, .setup = {points("h8")}}),
              "an opening rule needs an empty board");
    EXPECT_EQ(objection_to({.setup = {points("h8"), points("h8")}}), "h8 is off the board or set up twice");
    EXPECT_EQ(objection_to({.setup = {points("a1 a2 a3 a4 a5")}}), "the set-up already holds a winning line");
    EXPECT_EQ(
        objection_to({Rules::TicTacToe, 3, Opening::Free, {points("b2 a3 b1 a2 c3"), points("a1 c1 b3 c2")}}),
        "the set-up fills the board");
}

}  // namespace
}  // namespace gomoku::testing
