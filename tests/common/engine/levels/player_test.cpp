#include "common/engine/levels/player.hpp"

#include <set>

#include "common/engine/engine.hpp"
#include "common/engine/levels/oversight.hpp"
#include "common/engine/levels/simple_players.hpp"
#include "tests/common/engine/games.hpp"

namespace gomoku::engine {
namespace {

Action action_of(std::string_view level, const Game& game, std::uint64_t seed = 1) {
    return choose_action(game, {.level = level, .seed = seed, .think_time = Millis{5}}, {});
}

std::string point_of(std::string_view level, const Game& game, std::uint64_t seed = 1) {
    return to_text(stone_of(action_of(level, game, seed)));
}

class EveryRealLevel : public ::testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(Player, EveryRealLevel,
                         ::testing::ValuesIn(level_ids().begin() + 1, level_ids().end()),
                         [](const auto& level) { return std::string(level.param); });

TEST_P(EveryRealLevel, WinsRatherThanBlocks) {
    EXPECT_EQ(point_of(GetParam(), game_after("a1 o1 a2 o2 a3 o3 a4 o4")), "a5");
    EXPECT_EQ(point_of(GetParam(), game_after("a1 o1 a2 o2 a3 o3 h8 o4 a4")), "o5");
    EXPECT_EQ(point_of(GetParam(), game_after("a1 c1 a2 c2", Rules::TicTacToe)), "a3");
}

TEST_P(EveryRealLevel, BlocksAPlainFour) {
    const Game game = game_after("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
    for (int seed = 0; seed < 5; ++seed) EXPECT_EQ(point_of(GetParam(), game, seed), "e7");
}

TEST_P(EveryRealLevel, ActsLegallyWhenItsOnlyDefenceIsForbidden) {
    const Game game = game_after("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", Rules::Renju);
    ASSERT_EQ(game.check(Place{*parse_point("g7")}), Refusal::Forbidden);
    EXPECT_FALSE(game.check(action_of(GetParam(), game)));
}

TEST_P(EveryRealLevel, VariesItsRepliesToTheSameMoves) {
    const Game game = game_after("h8");
    // `master` thinks by the clock, which a test cannot repeat, so its search gets nodes instead.
    Engine master;
    const auto reply = [&](std::uint64_t seed) {
        if (GetParam() != "master") return point_of(GetParam(), game, seed);
        const Limits limits{.nodes = 5000, .noise = noise_for_variety(game), .seed = seed};
        return to_text(master.analyse(game, limits).best.value());
    };
    std::set<std::string> replies;
    for (int seed = 0; seed < 10 && replies.size() < 3; ++seed) replies.insert(reply(seed));
    EXPECT_EQ(replies.size(), 3);
}

TEST(Player, PlaysWholeGamesLegallyUnderEveryRuleSet) {
    for (const RuleSet& rules : rule_sets()) {
        Game game({.rules = rules.rules, .size = rules.min_size});
        for (std::size_t turn = 0; !game.ending(); ++turn) {
            const std::string_view level = level_ids()[turn % level_ids().size()];
            const TurnRequest hurried{.level = level, .seed = turn, .time_left = Millis{200}};
            ASSERT_FALSE(game.play(choose_action(game, hurried, {}))) << rules.id << ' ' << level;
        }
    }
}

TEST(Player, TakesEveryStepOfEveryOpening) {
    for (const Opening opening : openings()) {
        for (const std::string_view level : level_ids()) {
            Game game({.rules = Rules::Renju, .size = level == "master" ? 15 : 9, .opening = opening});
            const TurnRequest hurried{.level = level, .seed = level.size(), .time_left = Millis{200}};
            while (game.board().stone_count() < 7) {
                ASSERT_FALSE(game.play(choose_action(game, hurried, {}))) << id_of(opening) << ' ' << level;
            }
        }
    }
}

TEST(Player, ProposesNoTwoPointsThatMirrorEachOtherBesideTheCentre) {
    int proposals = 0;
    for (const auto& stones : {std::array{"h8", "h9", "h7", "h6"}, std::array{"h8", "g9", "i7", "j6"},
                               std::array{"h8", "g8", "i8", "j8"}, std::array{"h8", "h9", "i7", "j7"},
                               std::array{"h8", "g9", "i8", "j9"}, std::array{"h8", "g7", "i8", "j9"}}) {
        Game game({.opening = Opening::Taraguchi10});
        for (const char* stone : stones) {
            if (game.turn().step() == Step::PickColour) game.play(TakeColour{Colour::Black});
            ASSERT_FALSE(game.play(Place{parse_point(stone).value()}));
        }
        const Action action = choose_action(game, {.level = "club"}, {});
        EXPECT_FALSE(game.check(action)) << stones[3];
        proposals += std::holds_alternative<Propose>(action) ? 1 : 0;
    }
    EXPECT_GT(proposals, 0);
}

TEST(Player, ProposesAsManyFifthMovesAsCanBeDeclaredOnTheSmallestBoard) {
    for (const char* level : {"random", "beginner", "club"}) {
        Game game({.rules = Rules::Renju, .size = RuleSet{}.min_size, .opening = Opening::Yamaguchi});
        for (const Action& action :
             std::vector<Action>{Place{{4, 4}}, Place{{4, 5}}, Place{{4, 3}}, Declare{most_proposals},
                                 TakeColour{Colour::White}, Place{{4, 2}}})
            ASSERT_FALSE(game.play(action));
        EXPECT_FALSE(game.check(choose_action(game, {.level = level}, {}))) << level;
    }
}

TEST(Player, PlaysFromASetUpPositionOnTheLargestBoard) {
    const gomoku::Setup setup{.white = {{21, 21}, {20, 21}, {19, 21}, {18, 21}}, .to_move = Colour::White};
    EXPECT_EQ(point_of("master", Game({.size = max_board_size, .setup = setup})), "r22");
}

/// Takes fives, blocks fours, and else extends its longest row.
Point scripted_novice(const Game& game, Random& random) {
    const std::vector<Point> legal = legal_points(game);
    if (const auto urgent = win_or_block(game, legal)) return *urgent;
    std::vector<Point> best{game.board().is_free({7, 7}) ? Point{7, 7} : legal.front()};
    int longest = 0;
    for (const Point at : legal) {
        for (const Point step : line_directions) {
            const Colour own = game.turn().next_stone();
            const int row =
                game.board().run_after(at, step, own) + game.board().run_after(at, step * -1, own);
            if (row > longest) best.clear();
            longest = std::max(longest, row);
            if (row == longest && row > 0) best.push_back(at);
        }
    }
    return random.pick(best);
}

TEST(Player, AScriptedNoviceWinsAThirdOfItsGamesAgainstBeginner) {
    constexpr int games = 200;
    Random random(7);
    int wins = 0;
    // Games that can no longer change the verdict are not played.
    for (int round = 0; round < games && wins * 3 < games; ++round) {
        const Colour novice = round % 2 == 0 ? Colour::Black : Colour::White;
        Game game;
        while (!game.ending()) {
            const bool novices_turn = game.turn().next_stone() == novice;
            ASSERT_FALSE(game.play(novices_turn ? Place{scripted_novice(game, random)}
                                                : action_of("beginner", game, round)));
        }
        if (game.ending()->winner == novice) ++wins;
    }
    EXPECT_GE(wins * 3, games);
}

TEST(Player, ALevelThatGoesByWorkIgnoresTheThinkingTimeAndEarlierGames) {
    const Game game = game_after("h8 h7 k11 g9");
    const Action first = choose_action(game, {.level = "strong", .think_time = Millis{0}}, {});
    action_of("master", game);
    EXPECT_EQ(choose_action(game, {.level = "strong", .think_time = Millis{60'000}}, {}), first);
}

TEST(Oversight, HidesTheLastStoneUnlessItIsGlaringOrADefence) {
    const Game three = game_after("h8 c3 i8 c4 j8");
    const Game seen = overlooking_last_stone(three, Threat::Five).value();
    EXPECT_TRUE(seen.board().is_free(*parse_point("j8")));
    EXPECT_EQ(seen.board().stone_count(), 4);
    EXPECT_EQ(seen.turn().next_stone(), Colour::White);
    EXPECT_FALSE(overlooking_last_stone(three, Threat::OpenFour));
    EXPECT_FALSE(overlooking_last_stone(game_after("h8 c3 i8 c4 j8 k8"), Threat::Five));
    EXPECT_FALSE(overlooking_last_stone(game_after("h8 g8 i8 c4 j8 c5 k8"), Threat::Five));
}

TEST(Player, StrongNowAndThenMissesAThreeAndExpertNever) {
    const Game game = game_after("h8 c3 i8 c4 j8");
    const auto misses_in_a_hundred = [&](std::string_view level) {
        int count = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const TurnRequest at_once{.level = level, .seed = seed, .time_left = Millis{0}};
            const std::string reply = to_text(stone_of(choose_action(game, at_once, {})));
            count += reply != "g8" && reply != "k8" ? 1 : 0;
        }
        return count;
    };
    EXPECT_NEAR(misses_in_a_hundred("strong"), 14, 10);
    EXPECT_EQ(misses_in_a_hundred("expert"), 0);
}

TEST(Player, MasterBeatsClassicWithEitherColour) {
    for (const Colour master : {Colour::Black, Colour::White}) {
        Game game = game_after("h8 h7 k11 g9");
        Engine engine;
        while (!game.ending()) {
            const bool masters_turn = game.turn().next_stone() == master;
            game.play(masters_turn ? action_for(engine.analyse(game, {.nodes = 5000}).best)
                                   : action_of("classic", game));
        }
        EXPECT_EQ(game.ending()->winner, master);
    }
}

TEST(Player, BeginnerFallsForAForkAtTicTacToe) {
    EXPECT_EQ(point_of("beginner", game_after("a3", Rules::TicTacToe)), "b2");
    EXPECT_EQ(point_of("beginner", game_after("a3 b2 c1", Rules::TicTacToe)), "a1");
}

TEST(Player, ClassicOpensInTheCentreAndBlocksAnOpenThree) {
    EXPECT_EQ(point_of("classic", Game()), "h8");
    const std::string reply = point_of("classic", game_after("h8 a1 i8 a15 j8"));
    EXPECT_TRUE(reply == "g8" || reply == "k8") << reply;
}

void expect_no_loss_from(Game& game, Colour master) {
    if (game.ending()) {
        EXPECT_NE(game.ending()->winner, other(master));
        return;
    }
    std::vector<Point> tries = game.board().free_points();
    if (game.turn().next_stone() == master) tries = {*stone_of(action_of("master", game))};
    for (const Point at : tries) {
        ASSERT_FALSE(game.play(Place{at}));
        expect_no_loss_from(game, master);
        game.undo();
    }
}

TEST(Player, MasterNeverLosesAtTicTacToe) {
    Game game = game_after("", Rules::TicTacToe);
    expect_no_loss_from(game, Colour::Black);
    expect_no_loss_from(game, Colour::White);
}

}  // namespace
}  // namespace gomoku::engine
