#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class AiSeat : public HubTest {
protected:
    void SetUp() override { start({{"bot", "classic"}}); }

    void finish(const SearchJob& job, const std::string& at) {
        hub->search_finished(job.ticket, Place{*parse_point(at)}, now);
        settle();
    }
};

TEST_F(AiSeat, DoesNotAnswerAFive) {
    for (const std::string column : {"h", "i", "j", "k"}) {
        move(black, column + "8");
        finish(searches.back(), column + "1");
    }
    move(black, "l8");
    EXPECT_EQ(searches.size(), 4);
    EXPECT_EQ(game()["result"]["seat"], 0);
}

TEST_F(AiSeat, AgreesToATakebackAndItsStaleAnswerIsDropped) {
    move(black, "h8");
    offer(black, "takeback");
    EXPECT_TRUE(stopped.contains(searches[0].ticket.number));
    move(black, "a1");
    finish(searches[0], "h9");
    finish(searches[1], "b2");
    EXPECT_EQ(game()["moves"], json({"a1", "b2"}));
}

TEST_F(AiSeat, RefusesANewGameWhenFullButCountsQuickLevelsApart) {
    limits.ai_games = 1;
    restart();
    start({{"bot", "elite"}});
    act(black, "resign");
    const ConnectionId other = guest();
    const json elite{{"type", "create_room"}, {"settings", {{"bot", "elite"}, {"colour", "black"}}}};
    EXPECT_EQ(ask(other, elite)["type"], "ok");

    EXPECT_EQ(ask(black, elite)["code"], "unavailable");
    EXPECT_EQ(offer(black, "rematch"), "unavailable");
    EXPECT_TRUE(snapshot(black)["offers"].empty());
    EXPECT_EQ(act(black, "create_room", {{"settings", {{"bot", "beginner"}}}}), "ok");
    leave(other);
    EXPECT_EQ(offer(black, "rematch"), "ok");
}

TEST_F(AiSeat, AGameInWhichNobodyMovesKeepsNobodyOut) {
    limits.ai_games = 1;
    restart();
    start({{"bot", "master"}});
    const json expert{{"settings", {{"bot", "expert"}}}};
    EXPECT_EQ(act(guest(), "create_room", expert), "unavailable");
    pass_time(1min);
    EXPECT_EQ(act(guest(), "create_room", expert), "ok");
}

TEST_F(AiSeat, StopsWhenItsGameEnds) {
    move(black, "h8");
    act(black, "resign");
    EXPECT_TRUE(stopped.contains(searches[0].ticket.number));
}

TEST_F(AiSeat, DeclinesADrawAndStartsTheRematch) {
    offer(black, "draw");
    EXPECT_EQ(last(black, "offer_ended")["why"], "declined");
    act(black, "resign");
    offer(black, "rematch");
    ASSERT_EQ(searches.size(), 1);
    finish(searches[0], "h8");
    EXPECT_EQ(last(black, "moved")["colour"], "black");
}

TEST_F(AiSeat, RestsInADesertedRoomAndGoesOnAfterARestart) {
    move(black, "h8");
    leave(black);
    EXPECT_TRUE(stopped.contains(searches[0].ticket.number));
    EXPECT_EQ(hub->census().rooms, 0);
    restart();
    black = again(black);
    ASSERT_EQ(searches.size(), 2);
    finish(searches[1], "h9");
    EXPECT_EQ(game()["moves"].size(), 2);
}

TEST_F(AiSeat, TriesAgainAfterAPauseWhenTheDiskRefusedItsMove) {
    move(black, "h8");
    disk_is_full = true;
    finish(searches[0], "h9");
    disk_is_full = false;
    EXPECT_EQ(searches.size(), 1);
    pass_time(1s);
    ASSERT_EQ(searches.size(), 2);
    finish(searches[1], "i9");
    EXPECT_EQ(game()["moves"], json({"h8", "i9"}));
}

TEST_F(AiSeat, ItsWinningMoveIsTakenBackIntoANewGame) {
    for (const std::string row : {"1", "2", "3", "4", "5"}) {
        move(black, (row == "5" ? "c" : "a") + row);
        finish(searches.back(), "h" + row);
    }
    const json lost = game();
    ASSERT_EQ(lost["result"]["seat"], 1);
    EXPECT_EQ(offer(black, "takeback"), "ok");
    restart();
    black = again(black);
    EXPECT_NE(game()["id"], lost["id"]);
    EXPECT_EQ(game()["moves"].size(), 8);
    EXPECT_EQ(ask(black, {{"type", "my_games"}})["games"].size(), 1);

    move(black, "a5");
    EXPECT_EQ(snapshot(black)["score"]["wins"], json({1, 1}));
    const std::vector<StoredGame> stored = archive->games({.most = 3});
    ASSERT_EQ(stored.size(), 2);
    EXPECT_EQ(lost["id"], stored[1].id);
    EXPECT_EQ(offer(black, "takeback"), "game_over");
}

}  // namespace
}  // namespace gomoku::server
