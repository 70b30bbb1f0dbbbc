#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

std::optional<Foul> foul_on_h8(const std::string& black, const std::string& white = "") {
    return position_with(Rules::Renju, black, white).foul(at("h8"), Colour::Black);
}

TEST(Renju, NamesEachFoul) {
    EXPECT_EQ(foul_on_h8("e8 f8 g8 i8 j8"), Foul::Overline);
    EXPECT_EQ(foul_on_h8("e8 f8 g8 h5 h6 h7", "d8 h4"), Foul::DoubleFour);
    EXPECT_EQ(foul_on_h8("f8 g8 h6 h7"), Foul::DoubleThree);
    EXPECT_EQ(foul_on_h8("e8 g8 h5 h6"), Foul::DoubleThree);
}

TEST(Renju, TwoFoursMayShareALine) {
    for (const char* black : {"e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"}) {
        EXPECT_EQ(foul_on_h8(black), Foul::DoubleFour) << black;
    }
}

TEST(Renju, AStraightFourCountsOnceAndFourThreeIsLegal) {
    EXPECT_EQ(foul_on_h8("e8 f8 g8"), std::nullopt);
    EXPECT_EQ(foul_on_h8("e8 f8 g8 h6 h7"), std::nullopt);
}

TEST(Renju, ExactlyFiveOutranksAnyFoul) {
    EXPECT_EQ(foul_on_h8("d8 e8 f8 g8 h5 h6 h7 h9 h10"), std::nullopt);
    EXPECT_EQ(foul_on_h8("d8 e8 f8 g8 h6 h7 i9 j10"), std::nullopt);
}

TEST(Renju, ALineThatCannotReachExactlyFiveIsNoThreat) {
    EXPECT_EQ(foul_on_h8("f8 g8 h6 h7", "e8"), std::nullopt);
    EXPECT_EQ(foul_on_h8("f8 g8 h6 h7", "d8 j8"), std::nullopt);
    EXPECT_EQ(foul_on_h8("f8 g8 h6 h7 c8 k8"), std::nullopt);
    EXPECT_EQ(foul_on_h8("e8 f8 g8 j8 h5 h6 h7", "d8"), std::nullopt);
}

TEST(Renju, AThreeWhoseFourIsForbiddenIsNoThree) {
    EXPECT_EQ(foul_on_h8("e8 g8 h6 h7"), Foul::DoubleThree);
    EXPECT_EQ(foul_on_h8("e8 g8 h6 h7 f9 f10 f11"), std::nullopt);  // Now f8 would make two fours.
}

TEST(Renju, BindsNeitherWhiteNorOtherRules) {
    EXPECT_EQ(position_with(Rules::Renju, "", "f8 g8 h6 h7").foul(at("h8"), Colour::White), std::nullopt);
    EXPECT_EQ(position_with(Rules::Renju, "f8 g8 h6 h7").foul(at("h8"), Colour::White), std::nullopt);
    EXPECT_TRUE(position_with(Rules::Standard, "f8 g8 h6 h7").forbidden_points().empty());
}

TEST(Renju, BlackMayNotBlockOnAForbiddenPoint) {
    Game game = game_after({Rules::Renju}, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    EXPECT_EQ(game.play(Place{at("g7")}), Refusal::Forbidden);
    play(game, "a2 g7");
    EXPECT_EQ(game.ending().value().winner, Colour::White);
}

}  // namespace
}  // namespace gomoku::testing
