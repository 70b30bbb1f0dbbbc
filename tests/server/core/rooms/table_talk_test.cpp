#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class TableTalk : public HubTest {
protected:
    void say(ConnectionId who, const std::string& text) {
        ASSERT_EQ(act(who, "chat", {{"text", text}}), "ok");
    }
    bool was_sent(ConnectionId who, const std::string& text) {
        return (json(events[who]).dump() + json(replies[who]).dump()).find(text) != std::string::npos;
    }
};

TEST_F(TableTalk, NoSpectatorGetsWhatThePlayersSay) {
    start();
    say(black, "our secret before");
    const ConnectionId stranger = guest();
    snapshot(stranger);
    say(white, "our secret meanwhile");
    act(white, "resign");
    act(white, "leave_room");
    snapshot(stranger);
    EXPECT_FALSE(was_sent(stranger, "our secret"));
    EXPECT_EQ(snapshot(black)["chat"].size(), 2);
}

TEST_F(TableTalk, NorDoesWhoeverTakesTheSeatNext) {
    start();
    say(black, "our secret");
    say(white, "our secret too");
    act(white, "resign");
    act(white, "leave_room");
    say(black, "our secret, too late");
    const ConnectionId next = guest();
    act(next, "join_room");
    say(black, "welcome");
    EXPECT_FALSE(was_sent(next, "our secret"));
    restart();
    EXPECT_EQ(snapshot(come_back(next))["chat"].size(), 1);
}

TEST_F(TableTalk, TheFirstOpponentGetsWhatWasSaidWhileWaitingForThem) {
    black = guest();
    room = ask(black, {{"type", "create_room"}})["room"]["code"];
    say(black, "back in a minute");
    white = guest();
    act(white, "join_room");
    EXPECT_TRUE(was_sent(white, "back in a minute"));
}

}  // namespace
}  // namespace gomoku::server
