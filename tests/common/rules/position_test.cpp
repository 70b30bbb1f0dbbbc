#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

/// The rule sets under which `colour` wins on e8.
std::string winning_rules(Colour colour, const std::string& own, const std::string& opposing = "") {
    std::string ids;
    for (const RuleSet& set : rule_sets()) {
        if (!set.allows_size(15)) continue;
        const Position position = colour == Colour::Black ? position_with(set.rules, own, opposing)
                                                          : position_with(set.rules, opposing, own);
        if (!position.winning_line(at("e8"), colour).empty())
            ids.append(ids.empty() ? "" : " ").append(set.id);
    }
    return ids;
}

constexpr const char* every_rule_set = "freestyle standard renju caro caro-overline";

TEST(WinningLine, FiveWinsEverywhereAndFourNowhere) {
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const char* own : {"c8 d8 f8 g8", "e4 e5 e6 e7", "f9 g10 h11 i12", "d9 f7 g6 h5"}) {
            EXPECT_EQ(winning_rules(colour, own), every_rule_set) << own;
        }
        EXPECT_EQ(winning_rules(colour, "c8 d8 f8 h8"), "");
    }
}

TEST(WinningLine, SixDependsOnTheRulesAndTheColour) {
    EXPECT_EQ(winning_rules(Colour::Black, "b8 c8 d8 f8 g8"), "freestyle caro-overline");
    EXPECT_EQ(winning_rules(Colour::White, "b8 c8 d8 f8 g8"), "freestyle renju caro-overline");
    EXPECT_EQ(winning_rules(Colour::Black, "b8 c8 d8 f8 g8", "a8 h8"), "freestyle caro-overline");
}

TEST(WinningLine, AFiveCountsBesideASixThatDoesNot) {
    EXPECT_EQ(winning_rules(Colour::Black, "b8 c8 d8 f8 g8 e4 e5 e6 e7"), every_rule_set);
}

TEST(WinningLine, OnlyStonesAtBothEndsBlockUnderCaro) {
    EXPECT_EQ(winning_rules(Colour::Black, "c8 d8 f8 g8", "b8 h8"), "freestyle standard renju");
    EXPECT_EQ(winning_rules(Colour::Black, "c8 d8 f8 g8", "b8 i8"), every_rule_set);
    EXPECT_EQ(winning_rules(Colour::Black, "a8 b8 c8 d8", "f8"), every_rule_set);
}

TEST(WinningLine, IsTheWholeRowPlacedOrNot) {
    Position position = position_with(Rules::Freestyle, "b8 c8 d8 f8 g8");
    EXPECT_EQ(position.winning_line(at("e8"), Colour::Black), points("b8 c8 d8 e8 f8 g8"));
    position.place(at("e8"), Colour::Black);
    EXPECT_EQ(position.winning_line(at("e8"), Colour::Black), points("b8 c8 d8 e8 f8 g8"));
    EXPECT_TRUE(position.winning_line(at("e8"), Colour::White).empty());
}

TEST(WinningLine, DoesNotWrapRoundTheEdge) {
    EXPECT_TRUE(position_with(Rules::Freestyle, "m7 n7 o7 b8").winning_line(at("a8"), Colour::Black).empty());
}

}  // namespace
}  // namespace gomoku::testing
