#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Limiting = HubTest;

TEST_F(Limiting, ChatIsThrottledForTheStatedTimeWhileMovesGoOn) {
    start();
    const json line{{"type", "chat"}, {"text", "hi"}};
    for (int i = 0; i < limits.chat.burst; ++i) ASSERT_EQ(ask(black, line)["type"], "ok");
    const json refusal = ask(black, line);
    EXPECT_EQ(refusal["code"], "rate_limited");
    EXPECT_EQ(move(black, "h8"), "ok");
    EXPECT_EQ(ask(white, line)["type"], "ok");
    pass_time(Millis(refusal["retry_ms"].get<int>()));
    EXPECT_EQ(ask(black, line)["type"], "ok");
}

TEST_F(Limiting, AThrottledGuesserCannotTellARightCodeFromAWrongOne) {
    start({{"listed", false}});
    const ConnectionId guesser = guest();
    const json wrong{{"room", "AAAAAA"}};
    for (int i = 0; i < limits.wrong_codes.burst; ++i)
        ASSERT_EQ(act(guesser, "resign", wrong), "no_such_room");
    EXPECT_EQ(act(guesser, "join_room", wrong), "rate_limited");
    EXPECT_EQ(act(guest(), "join_room"), "rate_limited");
    EXPECT_EQ(act(guest("elsewhere"), "join_room"), "room_full");
    EXPECT_EQ(move(again(black), "h8"), "ok");
}

TEST_F(Limiting, RoomsAreCountedForEachAddressAndFreedOnLeaving) {
    limits.rooms_per_address = 2;
    restart();
    start();
    EXPECT_EQ(act(white, "create_room"), "ok");
    EXPECT_EQ(act(guest(), "create_room"), "rate_limited");
    EXPECT_EQ(act(guest("elsewhere"), "create_room"), "ok");
    leave(white);
    EXPECT_EQ(act(guest(), "create_room"), "ok");
}

TEST_F(Limiting, AClassBehindOneAddressCanLeaveTimedGamesForNewOnes) {
    const json timed{
        {"settings", {{"bot", "beginner"}, {"colour", "black"}, {"clock", {{"base_ms", 600'000}}}}}};
    for (int pupil = 0; pupil < 40; ++pupil) {
        const ConnectionId who = guest();
        ASSERT_EQ(act(who, "create_room", timed), "ok");
        room = replies[who].back()["room"]["code"];
        act(who, "leave_room");
        act(who, "peek_room", {{"follow", pupil % 2 == 0}});
        ASSERT_EQ(act(who, "create_room", timed), "ok");
    }
}

TEST_F(Limiting, ReconnectingRenewsNeitherChatNorRooms) {
    limits.rooms_per_address = 1;
    limits.chat = {1, 1};
    restart();
    start();
    act(black, "chat", {{"text", "hi"}});
    leave(black);
    leave(white);
    ASSERT_EQ(hub->census().rooms, 0);
    const ConnectionId back = again(black);
    EXPECT_EQ(act(back, "chat", {{"text", "hi"}}), "rate_limited");
    EXPECT_EQ(act(back, "create_room"), "rate_limited");
}

TEST_F(Limiting, AnAddressPaysForLongReplies) {
    limits.work = {100, 60};
    restart();
    start();
    for (int i = 0; i < 20; ++i) act(black, "chat", {{"text", std::string(500, 'x')}});
    int snapshots = 0;
    while (act(white, "join_room") == "ok") ++snapshots;
    EXPECT_LT(snapshots, 20);
    EXPECT_EQ(act(black, "join_room"), "rate_limited");
    EXPECT_EQ(act(guest("elsewhere"), "join_room", {{"watch", true}}), "ok");
}

TEST_F(Limiting, AnAddressPaysForReadsThatItDoesNotStayFor) {
    limits.work = {100, 60};
    restart();
    const ConnectionId hasty = guest();
    const ConnectionId neighbour = guest();
    reads_are_slow = true;
    send(hasty, {{"type", "leaderboard"}});
    leave(hasty);
    finish_slow_reads();
    EXPECT_EQ(act(neighbour, "leaderboard"), "rate_limited");
}

TEST_F(Limiting, MovesThatAreAcceptedUseUpNoRequests) {
    limits.requests = {8, 1};
    restart();
    start();
    for (int row = 1; row <= 15; row += 2) {
        ASSERT_EQ(move(black, "a" + std::to_string(row)), "ok");
        ASSERT_EQ(move(white, "c" + std::to_string(row)), "ok");
    }
    for (int i = 0; i < 4; ++i) EXPECT_EQ(move(black, "a1"), "occupied");
    EXPECT_EQ(move(black, "a1"), "rate_limited");
}

TEST_F(Limiting, NoGameStartsFromARenjuLattice) {
    json black_stones;
    for (const char column : std::string("abijqr")) {
        for (int row = 1; row <= 22; ++row) black_stones.push_back(column + std::to_string(row));
    }
    const json settings{{"rules", "renju"}, {"size", 22}, {"setup", {{"black", black_stones}}}};
    EXPECT_EQ(act(guest(), "create_room", {{"settings", settings}}), "unsupported");
}

TEST_F(Limiting, TrustLiftsRatesButNotSizes) {
    limits.trusted = true;
    limits.connections_per_address = limits.rooms_per_address = 1;
    limits.chat = limits.requests = limits.new_players = limits.new_rooms = {1, 1};
    restart();
    start();
    for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(act(black, "chat", {{"text", "hi"}}), "ok");
        EXPECT_EQ(act(black, "create_room"), "ok");
    }
    EXPECT_EQ(act(black, "chat", {{"text", std::string(501, 'x')}}), "too_long");
}

TEST_F(Limiting, SilenceEndsAConnectionAndPingsCannotStandInForHello) {
    const ConnectionId silent = guest();
    const ConnectionId pinging = guest();
    const ConnectionId nameless = connect();
    pass_time(limits.hello - 1s);
    act(nameless, "ping");
    act(pinging, "ping");
    pass_time(2s);
    EXPECT_EQ(closed, std::set{nameless});
    pass_time(limits.idle - limits.hello);
    EXPECT_EQ(closed, (std::set{nameless, silent}));
}

TEST_F(Limiting, TheLobbyComesInPagesWithFreeSeatsFirst) {
    start();
    for (int i = 0; i < 4; ++i) act(black, "create_room");
    std::vector<std::string> codes;
    json request{{"type", "list_rooms"}, {"limit", 2}};
    do {
        const json page = ask(white, request);
        for (const json& entry : page["rooms"]) codes.push_back(entry["code"]);
        request["after"] = page["next"];
    } while (!request["after"].is_null());
    EXPECT_EQ(std::set(codes.begin(), codes.end()).size(), 5);
    EXPECT_EQ(codes.size(), 5);
    EXPECT_EQ(codes.back(), room);
}

}  // namespace
}  // namespace gomoku::server
