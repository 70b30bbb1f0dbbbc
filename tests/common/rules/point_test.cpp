#include <set>

#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

TEST(Point, IsALetterAndARowFromTheBottom) {
    EXPECT_EQ(parse_point("a1"), (Point{0, 0}));
    EXPECT_EQ(parse_point("I10"), (Point{8, 9}));
    EXPECT_EQ(to_text(Point{21, 21}), "v22");
    EXPECT_EQ(to_text(pass_move), "pass");
    for (const char* text : {"", "h", "8", "8h", "hh8", "h8 ", "h-1", "h+8", "h4294967304", "é8"}) {
        EXPECT_EQ(parse_point(text), std::nullopt) << text;
    }
}

TEST(Point, HasEightImages) {
    std::set<Point> images;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry)
        images.insert(transformed(at("b1"), symmetry, 15));
    EXPECT_EQ(std::vector(images.begin(), images.end()), points("a2 a14 b1 b15 n1 n15 o2 o14"));
    EXPECT_EQ(transformed(at("b1"), 0, 15), at("b1"));
}

TEST(Ids, ReadBackAsWhatTheyName) {
    for (const RuleSet& set : rule_sets()) EXPECT_EQ(parse_rules(id_of(set.rules)), set.rules);
    for (const Opening opening : openings()) EXPECT_EQ(parse_opening(id_of(opening)), opening);
    EXPECT_EQ(parse_rules("caro-overline"), Rules::CaroOverline);
    EXPECT_EQ(parse_opening("taraguchi-10"), Opening::Taraguchi10);
    EXPECT_EQ(parse_foul("double-four"), Foul::DoubleFour);
    EXPECT_EQ(parse_rules("go"), std::nullopt);
    EXPECT_EQ(parse_opening("swap3"), std::nullopt);
}

}  // namespace
}  // namespace gomoku::testing
