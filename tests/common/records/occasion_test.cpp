#include "common/records/occasion.hpp"

#include "common/records/write.hpp"
#include "tests/common/records/support.hpp"

namespace gomoku::records {
namespace {

std::string sgf_on(const Occasion& occasion) {
    Record game = make_record({}, {}, {"Ana", "Bo"}, win_for(Colour::White, Result::Cause::Forfeit));
    add_occasion(game, occasion);
    return write(Format::Sgf, game).bytes;
}

TEST(Occasion, AForfeitWithNoMovesIsAGameOfACollection) {
    const std::string sgf =
        sgf_on({"Club]\nnight \\ 五子棋", 3, "2026-05-01", TimeControl{Millis{300'000}, Millis{1500}}});
    EXPECT_EQ(sgf,
              "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[freestyle]PB[Ana]PW[Bo]RE[W+F]EV[Club\\] night \\\\ 五子棋]RO[3]"
              "DT[2026-05-01]TM[300]OT[1.5 fischer]\n)\n");
    const Reading reading = read_bytes(sgf + sgf);
    ASSERT_EQ(reading.games.size(), 2U) << english(reading.error);
    EXPECT_EQ(reading.games[1].tree.notes(root_node).value_of("EV"), "Club] night \\ 五子棋");
    EXPECT_EQ(reading.games[1].result, win_for(Colour::White, Result::Cause::Forfeit));
}

TEST(Occasion, NamesEachKindOfClockAndNothingThatIsMissing) {
    EXPECT_THAT(sgf_on({}), HasSubstr("RE[W+F]\n"));
    EXPECT_THAT(sgf_on({.clock = TimeControl{Millis{60'000}}}), HasSubstr("RE[W+F]TM[60]\n"));
    EXPECT_THAT(
        sgf_on({.clock = TimeControl{.base = Millis{600'000}, .periods = 5, .period = Millis{30'000}}}),
        HasSubstr("TM[600]OT[5x30 byo-yomi]"));
    EXPECT_THAT(sgf_on({.days_per_move = 3}), HasSubstr("RE[W+F]OT[3 days a move]"));
}

}  // namespace
}  // namespace gomoku::records
