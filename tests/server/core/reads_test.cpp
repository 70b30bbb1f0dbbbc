#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Reading = HubTest;

TEST_F(Reading, AMoveDoesNotWaitForAnothersRead) {
    start();
    const ConnectionId reader = guest();
    replies.clear();
    reads_are_slow = true;
    send(reader, {{"type", "leaderboard"}, {"id", 1}});
    send(reader, {{"type", "list_rooms"}, {"id", 2}});
    EXPECT_EQ(move(black, "h8"), "ok");
    EXPECT_TRUE(replies[reader].empty());

    finish_slow_reads();
    ASSERT_EQ(replies[reader].size(), 2);
    EXPECT_EQ(replies[reader][0]["re"], 1);
}

TEST_F(Reading, AHelloThatCrossesABanSeesIt) {
    const ConnectionId host = guest();
    const ConnectionId rude = guest();
    act(host, "become_host", {{"host_key", host_key}});
    reads_are_slow = true;
    const ConnectionId second = connect();
    send(second, {{"type", "hello"}, {"token", tokens[rude]}});
    EXPECT_EQ(act(host, "moderate", {{"player", ids[rude]}, {"action", "ban"}}), "ok");
    finish_slow_reads();
    EXPECT_EQ(replies[second].back()["code"], "banned");
}

TEST_F(Reading, ACrowdThatAsksForOneRoomSharesOneRead) {
    start();
    leave(black);
    leave(white);
    const std::array crowd{guest(), guest(), guest()};
    reads_are_slow = true;
    for (const ConnectionId who : crowd) send(who, {{"type", "join_room"}, {"watch", true}});
    EXPECT_EQ(slow_reads.size(), 1);
    finish_slow_reads();
    EXPECT_EQ(snapshot(crowd[0])["spectators"], 3);
}

TEST_F(Reading, AListShowsWhatWasDoneJustBeforeIt) {
    start();
    send(black, {{"type", "resign"}});
    EXPECT_EQ(ask(black, {{"type", "list_games"}})["games"].size(), 1);
}

TEST_F(Reading, NobodySeesARoomBetweenAFailedCommitAndItsReloading) {
    start();
    reads_are_slow = disk_is_full = true;
    EXPECT_EQ(move(black, "h8"), "unavailable");
    disk_is_full = false;
    replies.clear();
    send(white, {{"type", "join_room"}});
    settle();
    EXPECT_TRUE(replies.empty());
    finish_slow_reads();
    EXPECT_EQ(replies[white].back()["room"]["game"]["moves"], json::array());
}

TEST_F(Reading, APingDoesNotWaitForTheDisk) {
    start();
    const ConnectionId bystander = guest();
    replies.clear();
    send(black, {{"type", "move"}, {"at", "h8"}});
    ASSERT_TRUE(hub->begin_commit(now));
    send(bystander, {{"type", "ping"}});
    EXPECT_EQ(replies[bystander].size(), 1);

    send(black, {{"type", "ping"}, {"id", "sent along"}});
    now += 1s;
    send(black, {{"type", "ping"}, {"id", "still there?"}});
    ASSERT_EQ(replies[black].size(), 1);
    EXPECT_EQ(replies[black][0]["re"], "still there?");
}

}  // namespace
}  // namespace gomoku::server
