#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Results : public HubTest {
protected:
    void start_rated() {
        black = member("Ana");
        white = member("Wei");
        const json settings{{"colour", "black"}, {"rated", true}, {"clock", {{"base_ms", 100'000}}}};
        room = ask(black, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
        act(white, "join_room");
    }

    json result() { return game()["result"]; }

    void rematch() {
        offer(black, "rematch");
        ASSERT_EQ(answer(white, "rematch", true), "ok");
    }

    void leave_for_good() {
        leave(black);
        leave(white);
        now += (limits.keep_days + 1) * 24h;
        settle();
    }
};

TEST_F(Results, ARatedGameIsVoidHoweverItEndsBeforeBothHaveActed) {
    start_rated();
    const std::vector<std::function<void()>> endings{
        [&] { act(black, "resign"); },
        [&] { act(white, "abort"); },
        [&] {
            offer(black, "draw");
            answer(white, "draw", true);
        },
        [&] { pass_time(102s); },
        [&] {
            leave(white);
            pass_time(60s);
            act(black, "claim");
            white = again(white);
        },
        [&] { act(white, "delete_account", {{"password", "long enough"}}); }};
    for (const auto& end : endings) {
        if (!result().is_null()) rematch();
        ASSERT_EQ(move(black, "h8"), "ok");
        end();
        EXPECT_EQ(result()["outcome"], "void");
        EXPECT_EQ(result()["reason"], "aborted");
    }
    EXPECT_TRUE(archive->ratings_of(ids[black]).empty());
}

TEST_F(Results, AGameCountsOnceBothHaveActed) {
    start_rated();
    move(black, "h8");
    EXPECT_EQ(game()["turn"]["abortable"], true);
    move(white, "i9");
    EXPECT_FALSE(game()["turn"].contains("abortable"));
    EXPECT_EQ(act(black, "abort"), "not_allowed");
    act(black, "resign");
    EXPECT_EQ(result()["rating_changes"], json({-162, 162}));
}

TEST_F(Results, LayingAnOpeningIsOnlyOnePlayersActing) {
    start({{"opening", "swap2"}});
    for (const char* at : {"h8", "h9", "h10"}) move(black, at);
    EXPECT_EQ(game()["turn"]["abortable"], true);
    act(white, "choose", {{"option", "black"}});
    EXPECT_EQ(act(white, "abort"), "not_allowed");
}

TEST_F(Results, AWinIsClaimedOnlyFromSomeoneWhoHasOwedAMoveThroughTheGrace) {
    start();
    move(black, "h8");
    move(white, "i9");
    leave(white);
    pass_time(90s);
    EXPECT_EQ(act(black, "claim"), "not_allowed");
    move(black, "j10");
    EXPECT_EQ(last(black, "room")["snapshot"]["seats"][1]["claim_in_ms"], 60'000);
    pass_time(59s);
    EXPECT_EQ(ask(black, {{"type", "claim"}})["retry_ms"], 1000);
    pass_time(1s);
    EXPECT_EQ(act(black, "claim"), "ok");
    EXPECT_EQ(result()["seat"], 0);
}

TEST_F(Results, NobodyLosesAGameThatBeganWithoutThem) {
    white = guest();
    room = ask(white, {{"type", "create_room"}, {"settings", {{"colour", "white"}}}})["room"]["code"];
    black = guest();
    act(black, "join_room", {{"watch", true}});
    leave(white);
    act(black, "join_room");
    move(black, "h8");
    pass_time(1min);
    EXPECT_EQ(act(black, "claim"), "ok");
    EXPECT_EQ(result()["outcome"], "void");
}

TEST_F(Results, ThereIsNoCountdownWhereNobodyCanFailToShowUp) {
    for (json settings : {json{{"bot", "beginner"}}, json{{"one_screen", true}}}) {
        settings["clock"] = {{"base_ms", 1'800'000}};
        start(settings);
        restart();
        black = again(black);
        EXPECT_FALSE(game()["turn"].contains("abort_in_ms"));
        pass_time(10min);
        EXPECT_EQ(move(black, "h8"), "ok") << settings;
    }
}

TEST_F(Results, AVoidGameExchangesNoColours) {
    start();
    act(white, "resign");
    rematch();
    EXPECT_EQ(game()["turn"]["seat"], 1);
    act(black, "abort");
    rematch();
    EXPECT_EQ(game()["turn"]["seat"], 1);
}

TEST_F(Results, AGameWithNoClockAgainstTheComputerWaitsForGood) {
    start({{"bot", "beginner"}});
    move(black, "h8");
    leave_for_good();
    black = again(black);
    EXPECT_TRUE(result().is_null());
    EXPECT_EQ(game()["moves"], json({"h8"}));
}

TEST_F(Results, AGameThatClosesStaysInItsPlayersListsAlone) {
    start();
    move(black, "h8");
    move(white, "i9");
    leave_for_good();
    for (const ConnectionId who : {black, white}) {
        const json games = ask(come_back(who), {{"type", "list_games"}, {"player", ids[who]}})["games"];
        ASSERT_EQ(games.size(), 1);
        EXPECT_EQ(games[0]["moves"], json({"h8", "i9"}));
        EXPECT_EQ(games[0]["result"]["outcome"], "void");
    }
    EXPECT_TRUE(ask(guest(), {{"type", "list_games"}})["games"].empty());
    EXPECT_TRUE(ask(guest(), {{"type", "list_games"}, {"player", ids[black]}})["games"].empty());
}

}  // namespace
}  // namespace gomoku::server
