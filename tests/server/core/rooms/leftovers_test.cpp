#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Leftovers : public HubTest {
protected:
    static json timed() { return {{"clock", {{"base_ms", 300'000}}}, {"colour", "black"}}; }

    void open_a_room(const json& settings = timed()) {
        room = ask(black, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
    }

    /// Black accepts a stranger's challenge, and does not join it.
    void start_another_game(const json& settings = timed()) {
        const json sent =
            ask(guest(), {{"type", "challenge"}, {"player", ids[black]}, {"settings", settings}});
        ASSERT_EQ(act(black, "answer_challenge", {{"challenge", sent["challenge"]}, {"accept", true}}), "ok");
    }

    void offer_a_rematch() {
        start(timed());
        act(white, "resign");
        ASSERT_EQ(offer(black, "rematch"), "ok");
    }

    void SetUp() override { black = guest(); }
};

TEST_F(Leftovers, AnOfferEndsWithItsSendersLastLink) {
    offer_a_rematch();
    const ConnectionId second_link = again(black);
    leave(black);
    EXPECT_EQ(count(white, "offer_ended"), 0);
    leave(second_link);
    EXPECT_EQ(last(white, "offer_ended")["why"], "lapsed");
    EXPECT_EQ(answer(white, "rematch", true), "not_allowed");

    EXPECT_EQ(offer(again(black), "rematch"), "ok");
    EXPECT_EQ(answer(white, "rematch", true), "ok");
}

TEST_F(Leftovers, RematchOffersThatLapseAreBounded) {
    offer_a_rematch();
    leave(black);
    const ConnectionId outside = connect();
    act(outside, "hello", {{"token", tokens[black]}});
    EXPECT_EQ(offer(outside, "rematch"), "not_allowed");
    for (int i = 0; i < 20; ++i) {
        const ConnectionId back = again(black);
        offer(back, "rematch");
        leave(back);
    }
    EXPECT_EQ(count(white, "offered"), 10);
}

TEST_F(Leftovers, AHeldGameWaitsForTheHost) {
    start(timed());
    act(black, "become_host", {{"host_key", host_key}});
    move(black, "h8");
    limits.held_rooms = {room};
    restart();
    const ConnectionId early = connect();
    act(early, "hello", {{"token", tokens[white]}});
    EXPECT_EQ(act(early, "join_room"), "not_allowed");
    EXPECT_EQ(move(early, "i9"), "not_allowed");
    again(black);
    EXPECT_EQ(move(again(white), "i9"), "ok");
}

TEST_F(Leftovers, AHeldGameStandsStillUntilBothAreBack) {
    start(timed());
    act(black, "become_host", {{"host_key", host_key}});
    move(black, "h8");
    move(white, "a1");
    limits.held_rooms = {room};
    limits.idle = 24h;
    restart();
    // The room leaves memory in between.
    leave(again(black));
    black = again(black);
    pass_time(1h);
    EXPECT_EQ(move(black, "i8"), "ok");
    pass_time(1h);
    const json waiting = snapshot(black);
    EXPECT_EQ(waiting["paused"], true);
    EXPECT_EQ(waiting["game"]["turn"]["clock_ms"], json({300'000, 300'000}));
    EXPECT_FALSE(waiting["seats"][1].contains("claim_in_ms"));
    EXPECT_EQ(act(black, "claim"), "not_allowed");

    const auto told = count(black, "room");
    white = again(white);
    EXPECT_EQ(count(black, "room"), told + 1);
    leave(white);
    pass_time(70s);
    EXPECT_FALSE(snapshot(black).contains("paused"));
    EXPECT_EQ(game()["turn"]["clock_ms"], json({300'000, 230'000}));
    EXPECT_EQ(act(black, "claim"), "ok");
}

TEST_F(Leftovers, AHeldGameIsNotAbortedForWantOfAFirstMoveButCanBeResigned) {
    start(timed());
    act(black, "become_host", {{"host_key", host_key}});
    limits.held_rooms = {room};
    limits.idle = 24h;
    restart();
    black = again(black);
    pass_time(1h);
    EXPECT_FALSE(game().at("turn").contains("abort_in_ms"));
    EXPECT_EQ(act(black, "resign"), "ok");
    EXPECT_FALSE(snapshot(black).contains("paused"));
}

TEST_F(Leftovers, AHeldGameWithNoClockIsToldToGoOn) {
    start();
    act(black, "become_host", {{"host_key", host_key}});
    limits.held_rooms = {room};
    restart();
    black = again(black);
    again(white);
    EXPECT_EQ(events[black].back()["type"], "room");
    EXPECT_FALSE(events[black].back().at("snapshot").contains("paused"));
}

TEST_F(Leftovers, TheHostInvitesBackOnlyAGuestWhoIsAwayFromTheirTable) {
    start();
    leave(white);
    EXPECT_EQ(act(black, "invite_back"), "not_allowed");
    const ConnectionId other_host = guest();
    for (const ConnectionId who : {black, other_host}) act(who, "become_host", {{"host_key", host_key}});
    EXPECT_EQ(act(other_host, "invite_back"), "not_seated");
    hub->connected(++last_connection, "here", now);
    act(last_connection, "hello", {{"token", tokens[black]}});
    EXPECT_EQ(act(last_connection, "invite_back"), "insecure");

    tokens[white] = ask(black, {{"type", "invite_back"}}).at("token");
    white = come_back(white);
    EXPECT_EQ(ask(white, {{"type", "join_room"}})["seat"], 1);
    EXPECT_EQ(act(black, "invite_back"), "not_allowed");
    act(white, "rename", {{"name", "Zoe"}});
    EXPECT_TRUE(ask(white, {{"type", "register"}, {"password", "long enough"}}).contains("token"));
    hub->connected(++last_connection, "here", now);
    EXPECT_EQ(act(last_connection, "hello", {{"token", tokens[white]}}), "bad_token");
    leave(white);
    EXPECT_EQ(act(black, "invite_back"), "not_allowed");

    start();
    for (const ConnectionId who : {black, white}) act(who, "become_host", {{"host_key", host_key}});
    leave(white);
    EXPECT_EQ(act(black, "invite_back"), "not_allowed");
}

TEST_F(Leftovers, AGuestKeepsTheirOwnTokenAndTheLatestFifteenOfTheHosts) {
    start();
    act(black, "become_host", {{"host_key", host_key}});
    leave(white);
    std::vector<std::string> given{tokens[white]};
    for (int i = 0; i < 20; ++i) {
        pass_time(1s);
        given.push_back(ask(black, {{"type", "invite_back"}}).at("token"));
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        const ConnectionId who = connect();
        EXPECT_EQ(act(who, "hello", {{"token", given[i]}}), i == 0 || i > 5 ? "ok" : "bad_token") << i;
        leave(who);
    }
}

TEST_F(Leftovers, NoRematchWaitsThroughARestart) {
    offer_a_rematch();
    restart();
    EXPECT_EQ(answer(again(white), "rematch", true), "not_allowed");
}

TEST_F(Leftovers, ADrawOfferEndsWithItsSendersLastLinkToo) {
    start();
    offer(black, "draw");
    leave(black);
    EXPECT_EQ(answer(white, "draw", true), "not_allowed");
}

TEST_F(Leftovers, NoTimedGameStartsAgainstSomeoneAbsent) {
    open_a_room();
    leave(black);
    white = guest();
    const json refusal = ask(white, {{"type", "join_room"}});
    EXPECT_EQ(refusal["code"], "not_allowed");
    EXPECT_TRUE(refusal.contains("retry_ms"));
    again(black);
    EXPECT_EQ(act(white, "join_room"), "ok");
}

TEST_F(Leftovers, ATimedGameEndsAnOpenTimedSeat) {
    open_a_room();
    start_another_game();
    EXPECT_EQ(last(black, "room")["snapshot"]["seats"], json({nullptr, nullptr}));
    EXPECT_EQ(act(guest(), "join_room"), "no_such_room");
}

TEST_F(Leftovers, ATimedGameEndsARematchOffer) {
    offer_a_rematch();
    start_another_game();
    EXPECT_EQ(answer(white, "rematch", true), "not_allowed");
}

TEST_F(Leftovers, ATimedGameEndsASeekOrAChallenge) {
    act(black, "seek");
    start_another_game(json::object());
    EXPECT_EQ(count(black, "seek_ended"), 0);

    act(black, "seek");
    open_a_room();
    act(guest(), "join_room");
    EXPECT_EQ(count(black, "seek_ended"), 1);
    white = guest();
    act(white, "seek");
    EXPECT_EQ(count(white, "paired"), 0);

    act(black, "challenge", {{"player", ids[white]}});
    open_a_room();
    act(guest(), "join_room");
    EXPECT_EQ(last(white, "challenge_ended")["why"], "lapsed");
}

TEST_F(Leftovers, ASeatThatItsPlayerWasNotThereToGiveUpWaitsForTheirGame) {
    open_a_room();
    leave(black);
    black = come_back(black);
    start_another_game();
    act(black, "join_room");
    white = guest();
    EXPECT_EQ(act(white, "join_room"), "not_allowed");
    pass_time(40s);
    EXPECT_EQ(act(white, "join_room"), "ok");
}

TEST_F(Leftovers, ASeatAlsoWaitsForAGameThatTheOpponentResumedAfterARestart) {
    start(timed());
    const std::string game_room = room;
    open_a_room();
    const std::string open_room = room;
    restart();
    pass_time(40s);

    room = game_room;
    again(white);
    room = open_room;
    again(black);
    EXPECT_EQ(act(guest(), "join_room"), "not_allowed");
}

TEST_F(Leftovers, NorIsASeatTakenThatFallsFreeDuringTheirGame) {
    start(timed());
    act(white, "resign");
    start_another_game();
    act(white, "leave_room");
    EXPECT_EQ(act(guest(), "join_room"), "not_allowed");
}

TEST_F(Leftovers, WhatAPlayerOpensDuringTheirGameIsTheirOwnChoice) {
    start_another_game();
    open_a_room();
    EXPECT_EQ(act(guest(), "join_room"), "ok");
}

TEST_F(Leftovers, AnUntimedSeatStaysAndSoDoAnEnginesSeats) {
    open_a_room(json::object());
    start_another_game();
    EXPECT_EQ(act(guest(), "join_room"), "ok");

    black = connect();
    ids[black] = ask(black, {{"type", "hello"}, {"name", "Deep"}, {"engine", true}})["player"]["id"];
    open_a_room();
    start_another_game();
    EXPECT_EQ(act(guest(), "join_room"), "ok");
}

}  // namespace
}  // namespace gomoku::server
