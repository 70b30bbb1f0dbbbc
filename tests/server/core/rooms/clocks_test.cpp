#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Clocks = HubTest;

TEST_F(Clocks, AMoveCostsItsTimeAndEarnsTheIncrement) {
    start_timed(60'000, 2000);
    pass_time(5s);
    move(black, "h8");
    EXPECT_EQ(last(white, "moved")["turn"]["clock_ms"], json({57'000, 60'000}));
    pass_time(3s);
    EXPECT_EQ(game()["turn"]["clock_ms"], json({57'000, 57'000}));
}

TEST_F(Clocks, TheServerFlagsOnceNoMoveCanStillBeOnItsWay) {
    start_timed(10'000);
    move(black, "h8");
    pass_time(10'999ms);
    EXPECT_TRUE(last(black, "game_over").is_null());
    pass_time(1ms);
    EXPECT_EQ(last(black, "game_over")["result"]["reason"], "time");
    EXPECT_EQ(last(black, "game_over")["result"]["seat"], 0);
}

TEST_F(Clocks, ALateMoveCountsOnlyIfTheNetworkMadeItLate) {
    start_timed(10'000);
    move(black, "h8");
    pass_time(10'300ms);
    EXPECT_EQ(act(white, "move", {{"at", "i9"}, {"think_ms", 9900}}), "ok");
    EXPECT_EQ(game()["turn"]["clock_ms"], json({10'000, 100}));
    pass_time(10'300ms);
    EXPECT_EQ(move(black, "j10"), "game_over");
    EXPECT_EQ(game()["result"]["seat"], 1);
    EXPECT_EQ(game()["moves"].size(), 2);
}

TEST_F(Clocks, ClaimedLagIsForgivenOnlyUpToTheQuota) {
    start_timed(60'000);
    for (const std::string column : {"a", "c", "e"}) {
        pass_time(5s);
        act(black, "move", {{"at", column + "1"}, {"think_ms", -1'000'000}});
        move(white, column + "3");
    }
    EXPECT_EQ(game()["turn"]["clock_ms"][0], 45'000 + 1000 + 150 + 150);
}

TEST_F(Clocks, AGameWhoseFirstMoveNeverComesIsVoid) {
    start_timed(300'000);
    EXPECT_EQ(game()["turn"]["abort_in_ms"], 30'000);
    pass_time(31s);
    EXPECT_EQ(game()["result"]["outcome"], "void");
    EXPECT_EQ(game()["result"]["reason"], "aborted");
    EXPECT_EQ(snapshot(black)["score"]["wins"], json({0, 0}));
}

TEST_F(Clocks, GrantingATakebackCostsNoTime) {
    start_timed(60'000, 1000);
    move(black, "h8");
    pass_time(2s);
    move(white, "i9");
    const json before = game()["turn"]["clock_ms"];
    pass_time(4s);
    move(black, "a1");
    offer(black, "takeback");
    pass_time(20s);
    answer(white, "takeback", true);
    EXPECT_EQ(game()["turn"]["clock_ms"], before);
}

TEST_F(Clocks, ATakebackToTheStartLeavesTheGameToAbort) {
    start_timed(60'000);
    move(black, "h8");
    offer(black, "takeback");
    answer(white, "takeback", true);
    pass_time(62s);
    EXPECT_EQ(game()["result"]["reason"], "aborted");
}

TEST_F(Clocks, WhoeverFailsToChooseInASwapLosesThoughWithoutAColour) {
    start_timed(60'000, 1000, "swap2");
    for (const char* at : {"h8", "h9", "i9"}) move(black, at);
    pass_time(61s);
    const json result = game()["result"];
    EXPECT_EQ(result["reason"], "time");
    EXPECT_EQ(result["seat"], 0);
    EXPECT_TRUE(result["winner"].is_null());
    EXPECT_EQ(result["clock_ms"], json({61'000, 0}));
}

TEST_F(Clocks, DowntimeIsChargedToNobody) {
    start_timed(60'000);
    pass_time(7s);
    move(black, "h8");
    restart();
    now += 5h;
    black = again(black);
    EXPECT_EQ(game()["turn"]["clock_ms"], json({53'000, 60'000}));
    pass_time(61s);
    EXPECT_EQ(game()["result"]["reason"], "time");
}

TEST_F(Clocks, AfterATakeoverNeitherClockRunsUntilBothPlayersAreBack) {
    limits.return_grace = 15s;
    start_timed(10'000);
    move(black, "h8");
    move(white, "i9");
    restart();
    black = again(black);
    pass_time(4s);
    EXPECT_EQ(move(black, "h9"), "ok");
    pass_time(10500ms);
    white = again(white);
    EXPECT_EQ(game()["turn"]["clock_ms"], json({10'000, 10'000}));
    pass_time(3s);
    EXPECT_EQ(game()["turn"]["clock_ms"], json({10'000, 7000}));
}

TEST_F(Clocks, APlayerWhoStaysAwayAfterATakeoverIsWaitedForOnlyBriefly) {
    limits.return_grace = 15s;
    start_timed(10'000);
    move(black, "h8");
    move(white, "i9");
    restart();
    white = again(white);
    pass_time(16s);
    EXPECT_EQ(last(white, "room")["snapshot"]["game"]["turn"]["clock_ms"], json({10'000, 10'000}));
    pass_time(10s);
    EXPECT_EQ(last(white, "game_over")["result"]["reason"], "time");
}

TEST_F(Clocks, PlayersWhomAProxyDroppedForTheServersTroubleLoseNoTime) {
    start_timed(10'000);
    move(black, "h8");
    move(white, "i9");
    leave(black);
    leave(white);
    pass_time(1s);
    hub->note_interruption();
    pass_time(20s);
    black = again(black);
    EXPECT_EQ(game()["turn"]["clock_ms"], json({10'000, 10'000}));
}

TEST_F(Clocks, ADatabaseThatKeepsPlayersOutIsOnNobodysClock) {
    limits.failure_stops_time = true;
    restart();
    start_timed(10'000);
    move(black, "h8");
    move(white, "i9");
    pass_time(2s);
    for (const bool is_down : {true, false}) {
        disk_is_full = is_down;
        hub->store_running_time();
        settle();
        now += is_down ? 60s : 1s;
        hub->wake(now);
    }
    EXPECT_EQ(game()["turn"]["clock_ms"], json({7000, 10'000}));
}

TEST_F(Clocks, LeavingDoesNotStopAClock) {
    start_timed(10'000);
    move(black, "h8");
    leave(black);
    leave(white);
    pass_time(11s);
    EXPECT_EQ(hub->census().rooms, 0);
    black = again(black);
    EXPECT_EQ(game()["result"]["reason"], "time");
}

TEST_F(Clocks, AStoredDeadlineFallsForARoomThatIsNotInMemory) {
    start_timed(10'000);
    move(black, "h8");
    pass_time(4s);
    leave(black);
    leave(white);
    EXPECT_EQ(hub->census().rooms, 0);
    black = again(black);
    EXPECT_EQ(game()["turn"]["clock_ms"], json({10'000, 6000}));
    leave(black);

    pass_time(6999ms);
    EXPECT_TRUE(archive->games({.most = 1}).empty());
    pass_time(1ms);
    ASSERT_EQ(archive->games({.most = 1}).size(), 1);
    EXPECT_EQ(archive->games({.most = 1})[0].ended.reason, proto::Reason::Time);
    EXPECT_TRUE(archive->earliest_deadlines(1).empty());
}

TEST_F(Clocks, ADeadlineThatCouldNotBeStoredFallsLater) {
    start_timed(10'000);
    move(black, "h8");
    leave(black);
    leave(white);
    disk_is_full = true;
    pass_time(20s);
    disk_is_full = false;
    pass_time(13s);
    EXPECT_EQ(archive->games({.most = 1}).size(), 1);
}

TEST_F(Clocks, ADeadlineWhoseRoomCouldNotBeReadFallsLater) {
    start_timed(10'000);
    move(black, "h8");
    leave(black);
    leave(white);
    unreadable = subject::room(room);
    pass_time(20s);
    unreadable.clear();
    pass_time(2s);
    EXPECT_EQ(archive->games({.most = 1}).size(), 1);
}

TEST_F(Clocks, AfterARestartOnlyAPlayersReturnStartsTheClock) {
    start_timed(10'000);
    move(black, "h8");
    restart();
    act(come_back(white), "peek_room");
    const ConnectionId spectator = guest();
    snapshot(spectator);
    pass_time(100s);
    EXPECT_EQ(snapshot(spectator)["game"]["turn"]["clock_ms"], json({10'000, 10'000}));

    again(black);
    pass_time(11s);
    EXPECT_EQ(last(spectator, "game_over")["result"]["reason"], "time");
}

TEST_F(Clocks, APlayerWhoFollowsFromElsewhereHearsTheEndButIsStillAway) {
    start();
    move(black, "h8");
    act(white, "leave_room");
    act(white, "peek_room", {{"follow", true}});
    const ConnectionId stranger = guest();
    EXPECT_EQ(act(stranger, "peek_room", {{"follow", true}}), "not_seated");
    EXPECT_EQ(snapshot(black)["spectators"], 0);
    pass_time(60s);
    EXPECT_EQ(act(black, "claim"), "ok");
    EXPECT_EQ(last(white, "game_over")["result"]["reason"], "abandoned");

    act(white, "peek_room");
    act(black, "chat", {{"text", "gone?"}});
    EXPECT_EQ(count(white, "chat"), 0);
}

TEST_F(Clocks, APeekShowsAGameToItsPlayerWithoutEndingTheirAbsence) {
    start({{"listed", false}});
    move(black, "h8");
    act(black, "chat", {{"text", "hello"}});
    act(white, "leave_room");
    const ConnectionId stranger = guest();
    pass_time(60s);
    const json playing = ask(white, {{"type", "peek_room"}});
    EXPECT_EQ(playing["seat"], 1);
    EXPECT_TRUE(playing["room"]["game"]["result"].is_null());
    EXPECT_TRUE(playing["room"]["chat"].empty());
    EXPECT_EQ(act(stranger, "peek_room"), "not_seated");
    EXPECT_EQ(act(black, "claim"), "ok");
    EXPECT_TRUE(last(white, "game_over").is_null());
    leave(black);
    for (const ConnectionId who : {white, stranger})
        EXPECT_EQ(ask(who, {{"type", "peek_room"}})["room"]["game"]["result"]["reason"], "abandoned");
    EXPECT_EQ(hub->census().rooms, 0);
}

TEST_F(Clocks, AGameStandsStillOnceTheDiskHasPutItsPlayersOut) {
    start_timed(10'000);
    move(black, "h8");
    disk_is_full = true;
    unreadable = subject::room(room);
    EXPECT_EQ(move(white, "i9"), "unavailable");
    pass_time(2s);
    ASSERT_TRUE(closed.contains(white));

    disk_is_full = false;
    unreadable.clear();
    pass_time(20s);
    EXPECT_EQ(move(again(white), "i9"), "ok");
}

TEST_F(Clocks, AGameCanBeClaimedOnlyAfterTheWholeGrace) {
    start();
    move(black, "h8");
    EXPECT_EQ(act(black, "claim"), "not_allowed");
    leave(white);
    pass_time(40s);
    leave(again(white));
    pass_time(59s);
    EXPECT_EQ(ask(black, {{"type", "claim"}})["retry_ms"], 1000);
    pass_time(1s);
    EXPECT_EQ(act(black, "claim"), "ok");
    EXPECT_EQ(game()["result"]["reason"], "abandoned");
    EXPECT_EQ(game()["result"]["seat"], 0);
}

}  // namespace
}  // namespace gomoku::server
