#include "tests/server/core/rooms/long_games_fixture.hpp"

namespace gomoku::server {
namespace {

class ByoYomiAndOdds : public LongGamesTest {
protected:
    json clocks() { return game()["turn"]["clock_ms"]; }

    const json byo_yomi{{"base_ms", 10'000}, {"periods", 3}, {"period_ms", 5000}};
    const json odds{{"base_ms", 180'000}, {"opponent_base_ms", 600'000}};
};

TEST_F(ByoYomiAndOdds, APeriodIsSpentOnlyByATurnThatUsesAllOfIt) {
    start({{"clock", byo_yomi}});
    pass_time(12s);
    move(black, "h8");
    pass_time(16s);
    move(white, "i9");
    EXPECT_EQ(clocks(), json({15'000, 10'000}));
    pass_time(16s);
    EXPECT_EQ(game()["result"]["reason"], "time");
    EXPECT_EQ(game()["result"]["clock_ms"], json({0, 10'000}));
}

TEST_F(ByoYomiAndOdds, ForgivenLagSavesAPeriodAndATakebackGivesOneBack) {
    start({{"clock", byo_yomi}});
    pass_time(15'300ms);
    act(black, "move", {{"at", "h8"}, {"think_ms", 14'900}});
    pass_time(21s);
    move(white, "i9");
    EXPECT_EQ(clocks(), json({15'000, 5000}));
    offer(white, "takeback");
    answer(black, "takeback", true);
    EXPECT_EQ(clocks(), json({15'000, 25'000}));
}

TEST_F(ByoYomiAndOdds, PeriodsOutlastARestartAndStayWithTheFinishedGame) {
    start({{"clock", byo_yomi}});
    pass_time(16s);
    move(black, "h8");
    crash();
    black = again(black);
    EXPECT_EQ(clocks(), json({10'000, 25'000}));
    act(black, "resign");
    EXPECT_EQ(archive->games({.most = 1}).at(0).settings.clock, (TimeControl{10s, 0s, 3, 5s}));
}

TEST_F(ByoYomiAndOdds, TheAiPlansWithOnePeriodAtATime) {
    start({{"clock", byo_yomi}, {"bot", "master"}});
    move(black, "h8");
    EXPECT_EQ(searches.back().request.time_left, 15s);
    pass_time(11s);
    ai_plays("i9");
    move(black, "j10");
    EXPECT_EQ(searches.back().request.time_left, 5s);
    EXPECT_EQ(searches.back().request.increment, 5s);
}

TEST_F(ByoYomiAndOdds, OddsStayWithThePersonThroughARestartAndARematch) {
    start({{"clock", odds}});
    act(black, "resign");
    crash();
    black = again(black);
    white = again(white);
    offer(black, "rematch");
    offer(white, "rematch");
    EXPECT_EQ(game()["turn"]["seat"], 1);
    EXPECT_EQ(clocks(), json({180'000, 600'000}));
}

TEST_F(ByoYomiAndOdds, BadTimingIsRefusedWithItsReason) {
    const auto with = [](json clock, const json& more) {
        clock.update(more);
        return json{{"clock", clock}};
    };
    const std::vector<std::pair<json, std::string>> cases{
        {with(byo_yomi, {{"periods", 31}}), "1 to 30 periods"},
        {with(byo_yomi, {{"periods", 0}}), "1 to 30 periods"},
        {with(byo_yomi, {{"period_ms", 999}}), "1 s to 1 h"},
        {with(byo_yomi, {{"period_ms", 3'600'001}}), "1 s to 1 h"},
        {with(byo_yomi, {{"increment_ms", 1}}), "not both"},
        {with(odds, {{"opponent_base_ms", 86'400'001}}), "1 s to 24 h"},
        {{{"clock", odds}, {"rated", true}}, "odds is not rated"},
        {{{"days_per_move", 15}}, "14"},
        {{{"days_per_move", 0}}, "1"},
        {{{"days_per_move", 1}, {"clock", odds}}, "not both"},
        {{{"days_per_move", 1}, {"one_screen", true}}, "one screen"}};
    const ConnectionId who = member("Ana");
    for (const auto& [settings, reason] : cases) {
        const json reply = ask(who, {{"type", "create_room"}, {"settings", settings}});
        EXPECT_NE(reply.value("message", "").find(reason), std::string::npos) << reply;
    }
}

}  // namespace
}  // namespace gomoku::server
