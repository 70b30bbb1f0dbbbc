#include "common/engine/engine.hpp"

#include <thread>

#include "common/engine/levels/opening_play.hpp"
#include "common/engine/search/pace.hpp"
#include "common/engine/search/timing.hpp"
#include "tests/common/engine/games.hpp"

namespace gomoku::engine {
namespace {

const char* const level_game = "h8 h7 k11 g9";

TEST(Engine, RepeatsItselfForASeedAndANodeCount) {
    const Game game = game_after(level_game);
    const Limits limits{.nodes = 5000, .noise = 30, .seed = 4};
    Engine engine(1 << 20);
    const Analysis first = engine.analyse(game, limits);
    engine.forget();
    const Analysis again = engine.analyse(game, limits);
    EXPECT_EQ(first.line, again.line);
    EXPECT_EQ(first.score, again.score);
    EXPECT_EQ(first.nodes, again.nodes);
    EXPECT_NEAR(static_cast<double>(first.nodes), 5000, 100);
}

TEST(Engine, KeepsToADepth) {
    EXPECT_EQ(Engine().analyse(game_after(level_game), {.depth = 3}).depth, 3);
}

TEST(Engine, HasALegalMoveEvenWhenStoppedBeforeItStarts) {
    const Game game = game_after(level_game);
    std::stop_source stop;
    stop.request_stop();
    const Analysis analysis = Engine().analyse(game, {}, stop.get_token());
    EXPECT_FALSE(game.check(action_for(analysis.best)));
    EXPECT_LT(analysis.nodes, 100);
}

TEST(Engine, EndsAnEndlessSearchOnSeveralThreadsWhenTold) {
    const Game game = game_after(level_game);
    Analysis analysis;
    std::jthread thinker(
        [&](const std::stop_token& stop) { analysis = Engine().analyse(game, {.threads = 3}, stop); });
    thinker.request_stop();
    thinker.join();
    EXPECT_FALSE(game.check(action_for(analysis.best)));
}

TEST(Engine, FindsAWinByThreesOnOneThreadOrSeveral) {
    for (const int threads : {1, 3}) {
        Game game = game_after("h8 a1 i8 a15 i9 o1");
        const Analysis analysis = Engine().analyse(game, {.nodes = 200'000, .threads = threads});
        EXPECT_TRUE(is_win(analysis.score)) << analysis.score;
        for (const Point at : analysis.line) EXPECT_FALSE(game.play(Place{at}));
    }
}

TEST(Engine, ThreadsThatSearchAheadKeepToTheDepthAndTheChoices) {
    const Game game = game_after(level_game);
    const std::array choices{Point{0, 0}, Point{1, 0}};
    for (const int depth : {1, 2, 6}) {
        const Analysis analysis = Engine().analyse(game, {.depth = depth, .threads = 4}, {}, choices);
        EXPECT_EQ(analysis.depth, depth);
        EXPECT_TRUE(analysis.best == choices[0] || analysis.best == choices[1]);
    }
}

TEST(Engine, AnswersAForcedMoveWithoutThinking) {
    const Analysis analysis = Engine().analyse(game_after("h8 g8 i8 h9 j8 i10 k8"), {.move_only = true});
    EXPECT_EQ(to_text(analysis.best), "l8");
    EXPECT_LT(analysis.nodes, 200);
}

TEST(Engine, KnowsThatAnOpenFourIsLostAndStillBlocks) {
    const Analysis analysis = Engine().analyse(game_after("h8 a1 i8 a15 j8 o1 k8"), {});
    EXPECT_EQ(analysis.score, 2 - win_score);
    EXPECT_TRUE(to_text(analysis.best) == "g8" || to_text(analysis.best) == "l8");
}

TEST(Engine, WinsAsWhiteByAFourThatBlackMayNotBlock) {
    const Game game = game_after("h8 g6 f6 g5 f7 g4 h7 a1 g2", Rules::Renju);
    EXPECT_TRUE(is_win(Engine().analyse(game, {.nodes = 2000}).score));
}

TEST(Engine, KeepsToTheChoicesGiven) {
    const std::array choices{Point{0, 0}, Point{14, 14}};
    const Move best = Engine().analyse(game_after("h8 a2 i8 a15 j8 o1"), {.nodes = 500}, {}, choices).best;
    EXPECT_EQ(std::ranges::count(choices, *best), 1);
}

TEST(HashTable, KeepsToItsMemoryAndGivesBackWhatItWasGiven) {
    HashTable table(100'000);
    EXPECT_LE(table.bytes(), 100'000);
    constexpr std::uint64_t hash = 0xfedcba9876543210;
    EXPECT_FALSE(table.find(hash));
    table.store(hash, {.move = 693, .score = -win_score, .depth = 200, .bound = Bound::Upper});
    const HashTable::Entry entry = table.find(hash).value();
    EXPECT_EQ(std::tuple(entry.move, entry.score, entry.depth, entry.bound),
              std::tuple(693, -win_score, 200, Bound::Upper));
    table.clear();
    EXPECT_FALSE(table.find(hash));
}

TEST(Timing, LastsALongGameOnAShortClock) {
    Millis left{60'000};
    for (int move = 0; move < 100; ++move) left -= share_of_clock(left, Millis{0}) + Millis{2};
    EXPECT_GT(left, Millis{0});
    EXPECT_LT(share_of_clock(Millis{100}, Millis{60'000}), Millis{50});
}

TEST(Timing, LetsAHardMoveTakeLongerButNeverHalfOfTheClock) {
    EXPECT_EQ(most_of_clock(Millis{15'000}, Millis{0}), 4 * share_of_clock(Millis{15'000}, Millis{0}));
    for (const int left : {-5, 0, 3, 100, 2000, 180'000}) {
        for (const Millis increment : {Millis{0}, Millis{60'000}}) {
            EXPECT_GE(most_of_clock(Millis{left}, increment), share_of_clock(Millis{left}, increment));
            EXPECT_LE(most_of_clock(Millis{left}, increment), Millis{std::max(left, 0) / 2});
        }
    }
}

TEST(Timing, BeginsNoFurtherDepthOnceAMoveHasHadItsUsualTime) {
    const auto depth_in = [](Millis usual) {
        return Engine()
            .analyse(game_after(level_game), {.depth = 4, .move_only = true, .usual_time = usual})
            .depth;
    };
    EXPECT_EQ(depth_in(Millis{0}), 1);
    EXPECT_EQ(depth_in(std::chrono::hours{100}), 4);
}

TEST(Pace, IsMorePatientWithAChangedMoveAFallingScoreOrStubbornRivals) {
    const auto patience_after = [](Cell best, int score, double share) {
        Pace pace;
        for (int depth = 0; depth < 5; ++depth) pace.note_depth(7, 50, 0.8);
        pace.note_depth(best, score, share);
        return pace.patience();
    };
    const double steady = patience_after(7, 50, 0.8);
    EXPECT_GT(patience_after(8, 50, 0.8), steady);
    EXPECT_GT(patience_after(7, 0, 0.8), steady);
    EXPECT_GT(patience_after(7, 50, 0.4), steady);
    EXPECT_GT(patience_after(7, max_evaluation, 1), 0);
}

TEST(Corrections, FollowTheErrorsAfterTheSameMovesAndNoOthers) {
    Corrections corrections;
    const Corrections::Recent recent{100, 101, 102};
    corrections.learn(Colour::Black, recent, 8 * ply_depth, -100);
    const int once = corrections.of(Colour::Black, recent, network_tuning);
    EXPECT_LT(once, 0);
    for (int i = 0; i < 10'000; ++i) corrections.learn(Colour::Black, recent, 60 * ply_depth, -win_score);
    EXPECT_LT(corrections.of(Colour::Black, recent, network_tuning), once);
    EXPECT_GT(corrections.of(Colour::Black, recent, network_tuning), -3 * score_per_logit);
    EXPECT_EQ(corrections.of(Colour::White, recent, network_tuning), 0);
    EXPECT_EQ(corrections.of(Colour::Black, {200, 201, no_cell}, network_tuning), 0);
}

Action opening_step(const Game& game, std::uint64_t seed = 1) {
    Engine engine(1 << 20);
    Random random(seed);
    return opening_action(game, engine, {.nodes = 20'000}, random, {});
}

Game swap_game_after(const std::string& moves) {
    Game game({.opening = Opening::Swap2});
    for (const Move& move : game_after(moves).moves()) game.play(action_for(move));
    return game;
}

TEST(OpeningPlay, TakesTheColourThatStandsBetter) {
    EXPECT_EQ(opening_step(swap_game_after("h8 a1 i9")), Action{TakeColour{Colour::Black}});
    EXPECT_EQ(opening_step(swap_game_after("a1 h8 o15")), Action{TakeColour{Colour::White}});
}

TEST(OpeningPlay, LaysAStartThatIsNearLevel) {
    for (int seed = 0; seed < 3; ++seed) {
        Game game({.opening = Opening::Swap});
        while (game.turn().step() == Step::Lay) ASSERT_FALSE(game.play(opening_step(game, seed)));
        EXPECT_NEAR(win_chance(Engine().analyse(game, {.nodes = 20'000}).score), 0.5, 0.15);
    }
}

TEST(OpeningPlay, KnowsALostColourWhereverItsSearchIsCutShort) {
    const Game game = game_after("h8 a15 i7 o15 h7");
    for (int nodes = 1000; nodes <= 30'000; nodes += 1000)
        EXPECT_LT(Engine().analyse(game, {.nodes = nodes}).score, 0) << nodes;
}

TEST(OpeningPlay, TakesWhiteWhenBlackMustOfferMoreFifthMovesThanItHasGoodOnes) {
    for (const auto& [count, colour] : {std::pair{1, Colour::Black}, {most_proposals, Colour::White}}) {
        Game game({.rules = Rules::Renju, .opening = Opening::Yamaguchi});
        for (const Move& move : game_after("h8 i9 h6").moves()) ASSERT_FALSE(game.play(action_for(move)));
        ASSERT_FALSE(game.play(Declare{count}));
        EXPECT_EQ(opening_step(game), Action(TakeColour{colour})) << count;
    }
}

TEST(OpeningPlay, KeepsTheWorstOfTenFifthMoves) {
    Game game({.rules = Rules::Renju, .opening = Opening::Taraguchi10});
    for (const Move& move : game_after("h8 h9 i9 e5").moves()) {
        if (game.turn().step() == Step::PickColour) game.play(TakeColour{game.turn().next_stone()});
        ASSERT_FALSE(game.play(action_for(move)));
    }
    Propose proposal;
    for (const Move& move : game_after("i8 i7 j8 j9 j10 a15 g8 g7 i10 h7").moves())
        proposal.points.push_back(*move);
    ASSERT_FALSE(game.play(proposal));
    EXPECT_EQ(to_text(stone_of(opening_step(game))), "a15");
}

}  // namespace
}  // namespace gomoku::engine
