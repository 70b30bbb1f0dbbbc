#include "tests/server/core/rooms/long_games_fixture.hpp"

namespace gomoku::server {
namespace {

class SlowGames : public LongGamesTest {
protected:
    void start_slow(int days = 3) {
        start({{"days_per_move", days}});
        move(black, "h8");
    }

    void both_leave() {
        leave(black);
        leave(white);
    }

    Millis due_in() { return Millis{my_games(come_back(white)).at(0).at("due_in_ms").get<Millis::rep>()}; }

    const json create_slow{{"type", "create_room"},
                           {"settings", {{"days_per_move", 1}, {"colour", "black"}}}};
};

TEST_F(SlowGames, TheDeadlineFallsWithNobodyConnectedAndNothingInMemory) {
    start_slow();
    both_leave();
    leap(3 * day - 1ms);
    EXPECT_EQ(hub->census().rooms, 0);
    EXPECT_FALSE(stored_ending());
    leap(1ms);
    EXPECT_EQ(stored_ending().value().reason, proto::Reason::Time);
    EXPECT_EQ(stored_ending().value().winner_seat, 0);
    EXPECT_EQ(hub->census().rooms, 0);
}

TEST_F(SlowGames, ARestartKeepsTheUsedTimeAndChargesNoDowntime) {
    start_slow();
    leap(day);
    now += 40 * day;
    crash();
    EXPECT_EQ(hub->census().rooms, 0);
    EXPECT_EQ(due_in(), 2 * day - 1ms);
    leap(2 * day);
    EXPECT_EQ(stored_ending().value().reason, proto::Reason::Time);
}

TEST_F(SlowGames, ACrashRightAfterAMoveGivesNoMoreThanTheDays) {
    start({{"days_per_move", 1}});
    leap(5min);
    move(black, "h8");
    crash();
    EXPECT_EQ(due_in(), day - 1ms);
}

TEST_F(SlowGames, AMoveNeedsTheSeatButNoVisitToTheRoom) {
    start_slow();
    crash();
    EXPECT_EQ(move(come_back(white), "i9"), "ok");
    EXPECT_EQ(my_games(come_back(black)).at(0).at("moves"), json::array({"h8", "i9"}));
}

TEST_F(SlowGames, BeingAwayLosesNothing) {
    start({{"days_per_move", 3}});
    EXPECT_FALSE(game()["turn"].contains("abort_in_ms"));
    leap(day);
    move(black, "h8");
    offer(white, "draw");
    leave(white);
    leap(2 * day);
    EXPECT_EQ(act(black, "claim"), "not_allowed");
    EXPECT_FALSE(snapshot(black)["seats"][1].contains("claim_in_ms"));
    EXPECT_EQ(game()["turn"]["due_in_ms"], day.count());
    EXPECT_EQ(answer(black, "draw", true), "ok");
}

TEST_F(SlowGames, AFirstMoveThatNeverComesMakesItVoid) {
    start({{"days_per_move", 1}});
    leap(day);
    EXPECT_EQ(game()["result"]["outcome"], "void");
}

TEST_F(SlowGames, ItIsNeverClosedAsIdle) {
    limits.keep_days = 1;
    restart();
    start_slow(14);
    both_leave();
    leap(13 * day);
    EXPECT_EQ(due_in(), day);
}

TEST_F(SlowGames, ARefusedMoveNeitherRestartsTheTurnNorCostsTheGame) {
    start_slow();
    const auto fail_to_move = [&] {
        disk_is_full = true;
        EXPECT_EQ(move(white, "i9"), "unavailable");
        disk_is_full = false;
        return game()["turn"]["due_in_ms"];
    };
    leap(day);
    EXPECT_EQ(fail_to_move(), (2 * day).count());
    leap(2 * day - 1s);
    EXPECT_EQ(fail_to_move(), 3'600'000);
}

TEST_F(SlowGames, AnOpenRoomAndARematchStartWhileTheOtherIsOffline) {
    black = member("Ana");
    white = member("Wei");
    json create = create_slow;
    create["settings"]["rated"] = true;
    room = ask(black, create)["room"]["code"];
    leave(black);
    crash();
    EXPECT_TRUE(my_games(black = come_back(black)).at(0)["seats"][1].is_null());
    white = again(white);
    EXPECT_EQ(last(black, "paired"), json({{"type", "paired"}, {"room", room}, {"slow", true}}));
    EXPECT_EQ(rooms_in_welcome(white), json::array());

    act(black, "resign");
    EXPECT_EQ(offer(black, "rematch"), "ok");
    both_leave();
    EXPECT_EQ(rooms_in_welcome(white), json::array({room}));
    EXPECT_EQ(answer(white = come_back(white), "rematch", true), "ok");
    EXPECT_EQ(my_games(white).size(), 1);
    EXPECT_EQ(rooms_in_welcome(white), json::array());
}

TEST_F(SlowGames, APeekStepsOutAndKeepsTheSeat) {
    black = guest();
    room = ask(black, create_slow)["room"]["code"];
    act(black, "peek_room");
    EXPECT_EQ(hub->census().rooms, 0);
    EXPECT_EQ(my_games(black).size(), 1);
    act(black, "leave_room");
    EXPECT_TRUE(my_games(black).empty());
}

TEST_F(SlowGames, ItKeepsNoTimedGameFromStarting) {
    start_slow();
    const json timed{{"settings", {{"clock", {{"base_ms", 60'000}}}}}, {"type", "create_room"}};
    room = ask(white, timed)["room"]["code"];
    leave(white);
    white = again(white);
    EXPECT_EQ(act(guest(), "join_room"), "ok");
}

TEST_F(SlowGames, TheAiAnswersThoughNobodyIsThereAndAfterACrash) {
    start({{"days_per_move", 1}, {"bot", "classic"}});
    move(black, "h8");
    leave(black);
    EXPECT_TRUE(stopped.empty());
    crash();
    leap(30s);
    ASSERT_EQ(searches.size(), 2);
    ai_plays("i9");
    EXPECT_EQ(hub->census().rooms, 0);
    EXPECT_EQ(my_games(come_back(black)).at(0)["my_turn"], true);
}

TEST_F(SlowGames, APlayerMayHaveTwoHundredAndTheyFallDueInSlices) {
    limits.requests = limits.new_rooms = limits.work = {1'000'000, 60};
    restart();
    black = guest();
    white = guest();
    for (int i = 0; i < GameStarter::most_slow_games; ++i) {
        room = ask(black, create_slow).at("room").at("code");
        ASSERT_EQ(act(white, "join_room"), "ok");
    }
    EXPECT_EQ(ask(black, create_slow)["code"], "not_allowed");
    room = ask(guest(), create_slow)["room"]["code"];
    EXPECT_EQ(act(white, "join_room"), "not_allowed");
    EXPECT_EQ(act(white, "create_room"), "ok");

    crash();
    black = come_back(black);
    EXPECT_EQ(my_games(black).size(), GameStarter::most_slow_games);
    EXPECT_EQ(hub->census().rooms, 0);
    const int commits_before = commits;
    leap(day);
    EXPECT_GE(commits - commits_before, 4);
    EXPECT_TRUE(my_games(black).empty());
    EXPECT_EQ(ask(black, create_slow)["type"], "ok");
}

}  // namespace
}  // namespace gomoku::server
