#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Durability = HubTest;

TEST_F(Durability, NobodyHearsOfAMoveBeforeItIsStored) {
    start();
    const ConnectionId watcher = guest();
    replies.clear();
    events.clear();
    send(black, {{"type", "move"}, {"at", "h8"}});
    const auto batch = hub->begin_commit(now);
    send(watcher, {{"type", "join_room"}, {"watch", true}});
    send(white, {{"type", "move"}, {"at", "h8"}});
    EXPECT_TRUE(replies.empty() && events.empty());

    store->commit(*batch);
    hub->committed(now);
    collect();
    EXPECT_EQ(replies[watcher].back()["room"]["game"]["moves"], json({"h8"}));
    EXPECT_EQ(replies[white].back()["code"], "occupied");
}

TEST_F(Durability, AFailedCommitTakesAllThatWasBuiltOnItAlong) {
    start();
    const json before = snapshot(black);
    const ConnectionId watcher = guest();
    send(black, {{"type", "move"}, {"at", "h8"}});
    ASSERT_TRUE(hub->begin_commit(now));
    send(white, {{"type", "move"}, {"at", "i9"}});
    send(watcher, {{"type", "join_room"}, {"watch", true}});
    hub->commit_failed(now);
    settle();
    for (const ConnectionId who : {black, white, watcher})
        EXPECT_EQ(replies[who].back()["code"], "unavailable");
    EXPECT_EQ(snapshot(black), before);
    EXPECT_EQ(move(black, "a1"), "ok");
    EXPECT_TRUE(events[watcher].empty());
}

TEST_F(Durability, AHelloOrARoomThatWasNotStoredNeverWas) {
    const ConnectionId host = guest();
    const ConnectionId newcomer = connect();
    disk_is_full = true;
    EXPECT_EQ(act(newcomer, "hello", {{"name", "Kim"}}), "unavailable");
    EXPECT_EQ(act(host, "create_room"), "unavailable");
    disk_is_full = false;
    EXPECT_EQ(act(newcomer, "list_rooms"), "hello_first");
    EXPECT_EQ(ask(host, {{"type", "list_rooms"}})["rooms"], json::array());
    pass_time(1s);
    EXPECT_EQ(hub->census().rooms, 0);
    EXPECT_TRUE(closed.empty());
}

TEST_F(Durability, AResentCreateMakesOneRoomBeforeTheCommitAndAfterACrash) {
    const ConnectionId host = guest();
    const json create{{"type", "create_room"}, {"key", "k"}};
    send(host, create);
    room = ask(host, create)["room"]["code"];
    EXPECT_EQ(replies[host][1]["room"]["code"], room);
    restart();
    EXPECT_EQ(ask(again(host), create)["room"]["code"], room);
    EXPECT_NE(ask(guest(), create)["room"]["code"], room);
}

TEST_F(Durability, ADesertedRoomLeavesMemoryAndComesBackWhole) {
    start({{"rules", "renju"}, {"moves", {"h8"}}});
    move(white, "i9");
    act(black, "chat", {{"text", "天元"}});
    const json before = snapshot(black);
    leave(black);
    leave(white);
    EXPECT_EQ(hub->census().rooms, 0);
    again(white);
    EXPECT_EQ(snapshot(again(black)), before);
}

TEST_F(Durability, AnUntimedGameWaitsThirtyDaysFromItsLastMove) {
    start();
    now += 24h * 10;
    move(black, "h8");
    restart();
    now += 24h * 30;
    pass_time(1s);
    const ConnectionId back = again(black);
    EXPECT_TRUE(snapshot(back)["game"]["result"].is_null());
    leave(back);
    now += 2h;
    pass_time(1s);
    const ConnectionId late = connect();
    EXPECT_EQ(ask(late, {{"type", "hello"}, {"token", tokens[black]}})["rooms"], json::array());
    EXPECT_EQ(act(late, "join_room"), "no_such_room");
}

TEST_F(Durability, ChatHistoryIsBoundedInMemoryAndOnDisk) {
    limits.chat_history = 3;
    restart();
    start();
    for (const char* text : {"1", "2", "3", "4", "5"}) act(black, "chat", {{"text", text}});
    EXPECT_EQ(snapshot(black)["chat"][0]["text"], "3");
    const auto is_chat = [](const LoggedEvent& logged) { return std::holds_alternative<Said>(logged.event); };
    EXPECT_EQ(std::ranges::count_if(archive->load_room(room)->events, is_chat), 3);
}

}  // namespace
}  // namespace gomoku::server
