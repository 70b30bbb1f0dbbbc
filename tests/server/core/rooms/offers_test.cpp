#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Offers = HubTest;

TEST_F(Offers, ATakebackUndoesAQuickReplyToo) {
    start();
    move(black, "a1");
    move(white, "h8");
    offer(black, "takeback");
    answer(white, "takeback", true);
    EXPECT_EQ(last(white, "room")["snapshot"]["game"]["moves"], json::array());
    EXPECT_EQ(game()["turn"]["seat"], 0);
}

TEST_F(Offers, GivenMovesCannotBeTakenBack) {
    start({{"moves", {"h8", "i9"}}});
    EXPECT_EQ(offer(black, "takeback"), "not_allowed");
}

TEST_F(Offers, ATakebackCanReopenAChoiceOfColours) {
    start({{"opening", "swap"}});
    for (const char* at : {"h8", "h9", "i9"}) move(black, at);
    act(white, "choose", {{"option", "black"}});
    offer(white, "takeback");
    answer(black, "takeback", true);
    EXPECT_EQ(game()["turn"]["actions"], json({"choose"}));
    EXPECT_TRUE(snapshot(black)["seats"][1]["colour"].is_null());
}

TEST_F(Offers, AnOfferLeavesRevAloneAndIsToldOnce) {
    start();
    const json rev = game()["rev"];
    events.clear();
    EXPECT_EQ(offer(black, "draw"), "ok");
    EXPECT_EQ(offer(black, "draw"), "ok");
    EXPECT_EQ(events[white].size(), 1);
    EXPECT_EQ(game()["rev"], rev);
    EXPECT_EQ(answer(black, "draw", true), "not_allowed");
}

TEST_F(Offers, AnOfferLapsesWithTheNextMove) {
    start();
    offer(white, "draw");
    move(black, "h8");
    EXPECT_EQ(last(white, "offer_ended")["why"], "lapsed");
    EXPECT_EQ(answer(black, "draw", true), "not_allowed");
}

TEST_F(Offers, CrossedDrawOffersAreAnAgreement) {
    start();
    offer(white, "draw");
    offer(black, "draw");
    EXPECT_EQ(game()["result"]["reason"], "agreement");
}

TEST_F(Offers, NobodyCanPesterWithThem) {
    start();
    int made = 0;
    for (int turn = 0; turn < 12; ++turn) {
        for (int attempt = 0; attempt < 3; ++attempt) {
            if (offer(black, "draw") != "ok") continue;
            ++made;
            answer(white, "draw", false);
        }
        ASSERT_EQ(move(turn % 2 == 0 ? black : white, to_text(Point{turn, 0})), "ok");
    }
    EXPECT_EQ(made, 3);
    EXPECT_EQ(offer(black, "draw"), "ok");
}

TEST_F(Offers, ADeclinedRematchIsLeftToTheOpponent) {
    start();
    EXPECT_EQ(offer(black, "rematch"), "not_allowed");
    act(black, "resign");
    offer(black, "rematch");
    answer(white, "rematch", false);
    EXPECT_EQ(offer(black, "rematch"), "not_allowed");
    offer(white, "rematch");
    EXPECT_EQ(answer(black, "rematch", true), "ok");
    EXPECT_EQ(game()["turn"]["seat"], 1);
}

TEST_F(Offers, ANewOpponentStartsANewScore) {
    start();
    act(white, "resign");
    offer(black, "rematch");
    act(white, "leave_room");
    EXPECT_EQ(last(black, "offer_ended")["why"], "lapsed");
    EXPECT_EQ(snapshot(black)["score"]["wins"], json({1, 0}));
    EXPECT_EQ(act(guest(), "join_room"), "ok");
    EXPECT_EQ(snapshot(black)["score"]["wins"], json({0, 0}));
    EXPECT_TRUE(game()["result"].is_null());
}

using StandingDraws = HubTest;

TEST_F(StandingDraws, OutlastTheOwnMoveAndARestartButNotTheOpponentsMove) {
    start();
    act(black, "offer", {{"what", "draw"}, {"stands", true}});
    restart();
    black = again(black);
    move(black, "h8");
    EXPECT_EQ(snapshot(black)["offers"].size(), 1);
    move(white = again(white), "i9");
    EXPECT_EQ(last(black, "offer_ended")["why"], "lapsed");

    act(black, "offer", {{"what", "draw"}, {"stands", true}});
    move(black, "j10");
    answer(white, "draw", true);
    EXPECT_EQ(game()["result"]["reason"], "agreement");
}

TEST_F(StandingDraws, EndWithTheGame) {
    start({{"moves", {"a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2"}}});
    act(black, "offer", {{"what", "draw"}, {"stands", true}});
    move(black, "e1");
    EXPECT_EQ(game()["result"]["reason"], "line");
    EXPECT_TRUE(snapshot(black)["offers"].empty());
}

}  // namespace
}  // namespace gomoku::server
