#include "common/engine/search/solver.hpp"

#include "common/engine/levels/player.hpp"
#include "common/engine/search/proof_numbers.hpp"
#include "common/engine/search/root_search.hpp"
#include "tests/common/engine/games.hpp"
#include "tests/support/public_data.hpp"
#include "tools/engine-bench/puzzle_line.hpp"

namespace gomoku::engine {
namespace {

constexpr SolveLimits modest_work{.nodes = 50'000};

TEST(Solver, FindsNothingInALevelPositionOrAFinishedGame) {
    EXPECT_FALSE(find_forced_win(game_after("h8 h7"), modest_work));
    EXPECT_FALSE(find_forced_win(game_after("h8 a1 i8 a2 j8 a3 k8 a4 l8"), modest_work));
}

TEST(Solver, TellsFoursFromThrees) {
    const Game fours = game_after("h8 a1 i8 a15 j8 o1");
    EXPECT_EQ(find_forced_win(fours, modest_work).value().by, WinBy::Fours);
    EXPECT_EQ(find_forced_win(fours, modest_work).value().line.size(), 3);

    const Game threes = game_after("h8 a1 i8 a15 j9 o1 j10 o15");
    const ForcedWin win = find_forced_win(threes, modest_work).value();
    EXPECT_EQ(win.by, WinBy::Threes);
    EXPECT_TRUE(referee_accepts(threes, win));
    EXPECT_FALSE(find_forced_win(threes, {.fours_only = true}));
}

TEST(Solver, ClaimsNoWinWhereTheDefenderIsQuicker) {
    EXPECT_FALSE(find_forced_win(game_after("h8 a1 i8 a2 j8 a3 o15 a4"), {.fours_only = true}));
}

TEST(Solver, SolvesTicTacToe) {
    EXPECT_FALSE(find_forced_win(game_after("b2 a1", Rules::TicTacToe), {}));
    const Game won = game_after("b2 a2", Rules::TicTacToe);
    EXPECT_TRUE(referee_accepts(won, find_forced_win(won, {}).value()));
}

TEST(Solver, ItsWinsHoldAgainstTheEngineUnderEveryRuleSet) {
    for (const Rules rules :
         {Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::Caro, Rules::CaroOverline}) {
        Game game({.rules = rules});
        std::optional<ForcedWin> win;
        while (!(win = find_forced_win(game, {.nodes = 3000}))) {
            ASSERT_FALSE(game.play(choose_action(game, {.level = "novice", .seed = 3}, {})));
        }
        const Colour attacker = game.turn().next_stone();
        while (!game.ending()) {
            win = find_forced_win(game, {.nodes = 1'000'000});
            ASSERT_TRUE(win && referee_accepts(game, *win)) << id_of(rules);
            game.play(Place{win->line.front()});
            if (!game.ending()) game.play(choose_action(game, {.level = "strong"}, {}));
        }
        EXPECT_EQ(game.ending()->winner, attacker);
    }
}

TEST(ProofNumbers, AgreeWithDeepeningUnderEveryRuleSet) {
    std::map<bool, int> verdicts;
    for (const Rules rules :
         {Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::Caro, Rules::CaroOverline}) {
        Game game({.rules = rules});
        while (!game.ending() && game.board().stone_count() < 30) {
            const Solution deepened = solve(game, {.nodes = 20'000});
            if (deepened.win || deepened.ruled_out == WinBy::Threes) {
                PatternBoard board = board_of(game, Knowledge::of(rules));
                Budget budget(std::nullopt, 20'000'000, {});
                Prover prover(board, budget);
                EXPECT_EQ(ProofNumberSearch(board, budget, prover).run(), deepened.win.has_value())
                    << id_of(rules) << " at " << game.board().stone_count();
                ++verdicts[deepened.win.has_value()];
            }
            ASSERT_FALSE(game.play(choose_action(game, {.level = "novice", .seed = 3}, {})));
        }
    }
    EXPECT_GT(verdicts[true], 10);
    EXPECT_GT(verdicts[false], 10);
}

class Puzzles : public testing::PublicData {};

TEST_F(Puzzles, AreSolvedWithLinesThatTheRefereeAccepts) {
    std::map<std::string, int> solved;
    for (const nlohmann::json& puzzle : json_lines("puzzles/forced_wins.jsonl")) {
        const auto win = find_forced_win(puzzle_game(puzzle), {.nodes = 50'000'000});
        ASSERT_TRUE(win) << puzzle.dump();
        EXPECT_TRUE(solves(puzzle, *win)) << puzzle.dump();
        ++solved[puzzle["kind"].get<std::string>()];
    }
    EXPECT_EQ(solved["vcf"], 260);
    EXPECT_EQ(solved["vct"], 33);
}

}  // namespace
}  // namespace gomoku::engine
