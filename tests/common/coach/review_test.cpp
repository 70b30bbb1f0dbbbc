#include "common/coach/review.hpp"

#include <gmock/gmock.h>

#include "common/coach/threats.hpp"
#include "tests/common/coach/games.hpp"

namespace gomoku::coach {
namespace {

using ::testing::AnyOf;
using ::testing::ElementsAre;

Review review_of(std::string_view text, std::optional<Rules> rules = {}) {
    Analyst analyst(few_nodes);
    return review(plies_from(text, rules), {}, analyst);
}

std::vector<std::string> blacks_threats(std::string_view moves, Rules rules) {
    std::vector<std::string> points;
    for (const Threat& threat : threats_of(game_after(moves, rules).position(), Colour::Black))
        points.push_back((threat.kind == Threat::Kind::Four ? "four " : "three ") + to_text(threat.at));
    return points;
}

TEST(Threats, FollowTheRules) {
    EXPECT_THAT(blacks_threats("h8 a1 i8 a3 j8", Rules::Freestyle), ElementsAre("three g8", "three k8"));
    EXPECT_THAT(blacks_threats("h8 a1 i8 a3 k8", Rules::Freestyle), ElementsAre("three j8"));
    EXPECT_THAT(blacks_threats("h8 g8 i8 a3 j8", Rules::Freestyle), ElementsAre());
    EXPECT_THAT(blacks_threats("b8 a8 c8 a1 d8 a3 f8 h8 g8", Rules::Freestyle), ElementsAre("four e8"));
    EXPECT_THAT(blacks_threats("b8 a8 c8 a1 d8 a3 f8 h8 g8", Rules::Standard), ElementsAre());
}

TEST(Chance, CountsOnlyAClearLeadInFullUnderCaro) {
    const Board empty(15);
    for (const Rules rules : {Rules::Caro, Rules::CaroOverline}) {
        EXPECT_NEAR(chance_of(200, empty, rules), 0.60, 0.005);
        EXPECT_NEAR(chance_of(-200, empty, rules), 0.40, 0.005);
        EXPECT_EQ(chance_of(500, empty, rules), chance_of(500, empty, Rules::Freestyle));
    }
}

TEST(Chance, FadesTowardsADrawAsTheBoardFillsUnlessItIsForced) {
    const Board empty(15);
    Board crowded(15);
    for (int i = 0; i < 150; ++i)
        crowded.place(crowded.point_at(i), i % 2 == 0 ? Colour::Black : Colour::White);
    EXPECT_NEAR(chance_of(200, empty, Rules::Freestyle), 0.71, 0.005);
    EXPECT_NEAR(chance_of(-200, empty, Rules::Freestyle), 0.29, 0.005);
    EXPECT_NEAR(chance_of(200, crowded, Rules::Freestyle), 0.53, 0.005);
    EXPECT_EQ(chance_of(engine::likely_win, empty, Rules::Freestyle), 0.99);
    EXPECT_EQ(chance_of(engine::win_score - 9, crowded, Rules::Freestyle), 1);
    EXPECT_EQ(chance_of(9 - engine::win_score, crowded, Rules::Freestyle), 0);
}

TEST(Review, AnOpenThreeLeftUnansweredLosesTheGame) {
    const Review done = review_of("h8 h9 i8 i9 j8 a1 k8 g8 l8");
    ASSERT_EQ(done.moves.size(), 9U);
    const auto& [found, judged] = done.moves[5];
    EXPECT_EQ(judged.reason, Reason::LeavesOpenThree);
    EXPECT_EQ(judged.verdict, Verdict::Blunder);
    EXPECT_THAT(to_text(found.best), AnyOf("g8", "k8"));
    EXPECT_EQ(found.win_chance, 0);
    EXPECT_EQ(moves_in(found.allowed.value()), 2);
    EXPECT_EQ(done.decisive_move, 5U);
    EXPECT_TRUE(done.was_lost);
    EXPECT_EQ(done.moves[6].judged.reason, Reason::MakesOpenFour);
    EXPECT_EQ(done.moves[6].judged.verdict, Verdict::Best);
    EXPECT_EQ(done.moves[7].judged.reason, Reason::AlreadyLost);
    EXPECT_EQ(done.moves[8].judged.reason, Reason::Wins);
    EXPECT_EQ(done.moves[8].judged.verdict, Verdict::Best);
}

TEST(Review, WhiteStillHasAGameToLoseAfterFreestylesUnevenStart) {
    Analyst analyst;
    const Review done = review(plies_from("h8 h9 i8 g10 j8 a1 k8"), {}, analyst);
    EXPECT_LT(done.moves[5].found.best_chance, 0.1);
    EXPECT_EQ(done.decisive_move, 5U);
}

TEST(Review, AGameIsNotLostWhileADefenceIsUntried) {
    // The search's first five hopes for move 6 are all refuted.
    const Review done = review_of("j7 h7 i8 g7 i6 f8 g9");
    EXPECT_GT(done.moves[5].found.best_chance, 0);
    EXPECT_NE(done.moves[5].judged.reason, Reason::AlreadyLost);
    EXPECT_LT(done.moves[4].found.win_chance, 1);
}

TEST(Review, OnlyTheSideThatLostHasALosingMove) {
    using records::Result;
    const auto plies = plies_from("h8 h9 i8 i9 j8 a1");
    const auto ending_in = [&](std::optional<Result> result) {
        Analyst analyst(few_nodes / 8);
        const Review done = review(plies, result, analyst);
        return std::tuple(done.decisive_move, done.was_lost, done.unrewarded);
    };
    using ::testing::FieldsAre;
    EXPECT_THAT(ending_in(records::win_for(Colour::Black)), FieldsAre(5U, true, std::nullopt));
    EXPECT_THAT(ending_in(std::nullopt), FieldsAre(5U, false, std::nullopt));
    for (const Result upset :
         {records::win_for(Colour::White, Result::Cause::Time), Result{Result::Outcome::Draw}})
        EXPECT_THAT(ending_in(upset), FieldsAre(std::nullopt, false, Colour::Black));
}

TEST(Review, AVariationDoesNotHaveTheGamesResult) {
    const records::Record record = files::read_bytes("(;GM[4]RE[W+R](;B[hh])(;B[ii]))").games.at(0);
    const auto first_moves = record.tree.children(records::root_node);
    EXPECT_EQ(result_of(record, first_moves.at(0)), record.result);
    EXPECT_EQ(result_of(record, first_moves.at(1)), std::nullopt);
}

TEST(Judge, SaysWhyWhereThereIsNoProof) {
    const auto reason = [](std::string_view moves, double chance, const char* best, const char* reply) {
        const Findings found{.win_chance = chance,
                             .best_chance = 0.5,
                             .best = parse_point(best),
                             .expected = {parse_point(reply).value()}};
        return judge(plies_from(moves).back(), found).reason;
    };
    EXPECT_EQ(reason("h8 g8 i8 a1 j8 a3", 0, "k8", "k8"), Reason::FarFromPlay);
    EXPECT_EQ(reason("h8 h9 i8 i10 j8 g8", 0.2, "k8", "j9"), Reason::BlocksWrongEnd);
    EXPECT_EQ(reason("h8 h9 i8 i9", 0, "g8", "j8"), Reason::LosesByForce);
    EXPECT_EQ(reason("h8 h9 i8 i9", 0.2, "g8", "g8"), Reason::LeavesKeyPoint);
    EXPECT_EQ(reason("h8 h9 i8 i9", 0.2, "g8", "j8"), Reason::AllowsAttack);
}

TEST(Judge, FaultsASideThatThrowsAwayTheLittleThatItHad) {
    const auto verdict = [](std::string_view moves, double chance) {
        const Findings found{.win_chance = chance, .best_chance = 0.06, .best = parse_point("g9")};
        return judge(plies_from(moves).back(), found).verdict;
    };
    EXPECT_EQ(verdict("h8 j9 i7 a15", 0.02), Verdict::Mistake);
    EXPECT_EQ(verdict("h8 j9 i7 j6", 0), Verdict::Mistake);
    EXPECT_EQ(verdict("h8 j9 i7 j6", 0.02), Verdict::Good);
}

TEST(Review, AMissedWinComesWithItsLine) {
    const Review done = review_of("(;GM[4]SZ[15]AB[hh][ih][jh][kf][kg]AW[gh][dd][ed][fd][ee];B[oo])");
    const auto& [found, judged] = done.moves.at(0);
    EXPECT_EQ(judged.reason, Reason::MissesWin);
    EXPECT_EQ(to_text(found.best), "k8");
    EXPECT_EQ(found.had.value().by, engine::WinBy::Fours);
    EXPECT_EQ(moves_in(*found.had), 3);
}

TEST(Review, AFourLeftAndAFiveMissed) {
    const Review done = review_of("h8 g8 i8 g9 j8 h9 k8 a1 a15");
    EXPECT_EQ(done.moves[7].judged.reason, Reason::LeavesFour);
    EXPECT_EQ(done.moves[8].judged.reason, Reason::MissesFive);
    for (const int i : {7, 8}) EXPECT_EQ(to_text(done.moves[i].found.best), "l8");
}

TEST(Review, AForbiddenMoveEndsIt) {
    const Review done = review_of("g8 a1 i8 a15 h7 o1 h9 o15 h8 b2", Rules::Renju);
    ASSERT_EQ(done.moves.size(), 9U);
    EXPECT_EQ(done.moves[8].judged.reason, Reason::Forbidden);
    EXPECT_EQ(done.moves[8].found.win_chance, 0);
    EXPECT_EQ(done.decisive_move, 8U);
}

TEST(Review, TicTacToeIsJudgedExactly) {
    const Review done = review_of("b2 b3 a3 c1 a1 a2 c3", Rules::TicTacToe);
    EXPECT_EQ(done.moves[0].found.win_chance, 0.5);
    EXPECT_EQ(done.moves[1].judged.reason, Reason::AllowsWin);
    EXPECT_EQ(done.decisive_move, 1U);
    EXPECT_EQ(review_of("b2 a1 c3 a3 a2 c2 b1 b3 c1", Rules::TicTacToe).decisive_move, std::nullopt);
}

TEST(Review, StonesLaidForASwapAreNoFaults) {
    records::Record record = files::read_bytes("a1 h8 o15 i9").games.at(0);
    record.opening = Opening::Swap;
    Analyst analyst(few_nodes);
    const Review done = review(plies_of(record), {}, analyst);
    for (int i = 0; i < 4; ++i) EXPECT_EQ(done.moves[i].judged.reason == Reason::Opening, i < 3);
}

TEST(Review, TakesPassesSetUpsAndTwoMovesRunning) {
    const auto plies = plies_from("(;GM[4]SZ[15];B[hh];B[ih];W[];AW[aa]B[jh](;W[gh])(;W[kh]))");
    ASSERT_EQ(plies.size(), 5U);
    EXPECT_EQ(plies[1].colour(), Colour::Black);
    EXPECT_EQ(plies[3].before.board().stone_count(), 3);
    Analyst analyst(few_nodes);
    for (const auto& [found, judged] : review(plies, {}, analyst).moves)
        EXPECT_LE(found.win_chance, found.best_chance);
}

TEST(Review, ReportsProgressAndStopsWhenAsked) {
    std::stop_source source;
    Analyst analyst(few_nodes, source.get_token());
    std::vector<std::size_t> told;
    const Review done = review(plies_from("h8 h9 i8 i9"), {}, analyst, [&](std::size_t count) {
        told.push_back(count);
        if (count == 2) source.request_stop();
    });
    EXPECT_THAT(told, ElementsAre(1, 2));
    EXPECT_TRUE(done.moves.empty());
}

}  // namespace
}  // namespace gomoku::coach
