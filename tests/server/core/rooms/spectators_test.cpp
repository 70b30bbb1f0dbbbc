#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Spectators : public HubTest {
protected:
    void SetUp() override {
        start();
        act(black, "chat", {{"text", "good luck"}});
        for (int i = 0; i < 100; ++i) {
            crowd.push_back(guest("address " + std::to_string(i)));
            snapshot(crowd.back());
        }
    }

    std::vector<ConnectionId> crowd;
};

TEST_F(Spectators, ACrowdHearsItsNumberOnceASecond) {
    EXPECT_LT(count(black, "spectators"), 16);
    events.clear();
    pass_time(1s);
    EXPECT_EQ(count(black, "spectators"), 1);
    EXPECT_EQ(last(crowd[0], "spectators")["count"], 100);
}

TEST_F(Spectators, ATakebackResendsTheChatToNobody) {
    move(black, "h8");
    offer(black, "takeback");
    answer(white, "takeback", true);
    for (const ConnectionId who : {black, crowd[0]}) {
        EXPECT_EQ(last(who, "room")["keep_chat"], true);
        EXPECT_TRUE(last(who, "room")["snapshot"]["chat"].empty());
        EXPECT_TRUE(last(who, "room")["snapshot"]["game"]["moves"].empty());
    }
}

TEST_F(Spectators, OnlyThePlayersGetTheChatAgainWithANewGame) {
    act(crowd[0], "chat", {{"text", "from the gallery"}});
    act(black, "resign");
    offer(black, "rematch");
    offer(white, "rematch");
    EXPECT_EQ(last(black, "room")["snapshot"]["chat"].size(), 2);
    EXPECT_EQ(last(crowd[1], "room")["keep_chat"], true);
}

TEST_F(Spectators, TheirChatIsLimitedForTheWholeRoomButThePlayersIsNot) {
    int said = 0;
    while (act(crowd[said % crowd.size()], "chat", {{"text", "hi"}}) == "ok") {
        ++said;
        events.clear();
    }
    EXPECT_EQ(said, 60'000 / 102);
    EXPECT_EQ(act(black, "chat", {{"text", "hush"}}), "ok");
}

using UnwantedSpectators = HubTest;

TEST_F(UnwantedSpectators, ABlockedOneIsNotListedForTheBlocker) {
    start();
    const ConnectionId pest = guest();
    snapshot(pest);
    act(black, "ignore", {{"player", ids[pest]}, {"level", "block"}});
    EXPECT_TRUE(ask(black, {{"type", "list_spectators"}})["players"].empty());
    EXPECT_EQ(ask(white, {{"type", "list_spectators"}})["players"].size(), 1);
    EXPECT_EQ(act(white, "remove_spectator", {{"player", ids[pest]}}), "not_allowed");
}

TEST_F(UnwantedSpectators, EitherPlayerOfAPairedGameRemovesThem) {
    for (ConnectionId* player : {&black, &white}) act(*player = guest(), "seek");
    room = last(black, "paired")["room"];
    for (const ConnectionId player : {black, white}) {
        const ConnectionId pest = guest();
        EXPECT_EQ(snapshot(pest)["removers"].get<std::set<std::string>>(),
                  (std::set{ids[black], ids[white]}));
        EXPECT_EQ(act(pest, "remove_spectator", {{"player", ids[pest]}}), "not_allowed");
        EXPECT_EQ(act(player, "remove_spectator", {{"player", ids[pest]}}), "ok");
        EXPECT_EQ(count(pest, "removed"), 1);
    }
}

}  // namespace
}  // namespace gomoku::server
