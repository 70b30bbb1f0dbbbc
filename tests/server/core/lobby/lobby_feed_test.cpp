#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class LobbyCrowd : public HubTest {
protected:
    std::vector<ConnectionId> crowd(int size, bool watching) {
        std::vector<ConnectionId> all;
        for (int i = 0; i < size; ++i) {
            all.push_back(guest("address " + std::to_string(last_connection)));
            if (watching) act(all.back(), "watch_lobby");
        }
        return all;
    }

    std::set<std::string> rooms_told_to(ConnectionId who) {
        std::set<std::string> listed;
        for (const json& event : events[who]) {
            if (event["type"] == "listed") listed.insert(event["room"]);
            if (event["type"] == "unlisted") listed.erase(event["room"]);
        }
        return listed;
    }
};

TEST_F(LobbyCrowd, ChangesAreMergedAndPacedAndEndInTheTruth) {
    const ConnectionId watcher = crowd(1, true)[0];
    std::set<std::string> staying;
    for (const ConnectionId who : crowd(200, false)) {
        room = ask(who, {{"type", "create_room"}})["room"]["code"];
        if (who % 10 == 0) {
            staying.insert(room);
        } else {
            leave(who);
        }
    }
    EXPECT_LT(bytes_sent[watcher], 16'000);
    pass_time(2s);
    EXPECT_EQ(rooms_told_to(watcher), staying);
    EXPECT_LT(count(watcher, "listed"), 50);
}

TEST_F(LobbyCrowd, ABacklogThatOutlivesItsWatchersListsNoGhost) {
    const ConnectionId first = crowd(1, true)[0];
    const auto makers = crowd(100, false);
    for (const ConnectionId who : makers) act(who, "create_room");
    leave(first);
    for (const ConnectionId who : makers) leave(who);
    const ConnectionId second = crowd(1, true)[0];
    pass_time(2s);
    EXPECT_TRUE(rooms_told_to(second).empty());
}

TEST_F(LobbyCrowd, AFreeSeatGoesAheadOfGamesInProgress) {
    const ConnectionId watcher = crowd(1, true)[0];
    for (const ConnectionId who : crowd(150, false))
        act(who, "create_room", {{"settings", {{"bot", "random"}}}});
    const std::string waiting = ask(guest(), {{"type", "create_room"}})["room"]["code"];
    pass_time(20ms);
    EXPECT_TRUE(rooms_told_to(watcher).contains(waiting));
    EXPECT_LT(rooms_told_to(watcher).size(), 100);
}

TEST_F(LobbyCrowd, ABurstOfLinesSharesOneCommitWithAMove) {
    start();
    const auto speakers = crowd(150, false);
    const ConnectionId watcher = crowd(1, true)[0];
    const int commits_before = commits;
    for (const ConnectionId who : speakers)
        send(who, {{"type", "lobby_chat"}, {"text", std::to_string(who)}});
    send(black, {{"type", "list_rooms"}});
    EXPECT_EQ(move(black, "h8"), "ok");
    EXPECT_EQ(commits - commits_before, 1);

    pass_time(2s);
    EXPECT_EQ(count(watcher, "lobby_chat"), limits.chat_history);
    EXPECT_EQ(last(watcher, "lobby_chat")["text"], std::to_string(speakers.back()));
}

TEST_F(LobbyCrowd, ALineIsEitherInTheHistoryOrTold) {
    const auto early = crowd(1, true);
    const ConnectionId late = guest();
    send(early[0], {{"type", "lobby_chat"}, {"text", "before"}});
    send(late, {{"type", "watch_lobby"}});
    send(early[0], {{"type", "lobby_chat"}, {"text", "after"}});
    settle();
    EXPECT_EQ(replies[late].back()["chat"].size(), 1);
    ASSERT_EQ(count(late, "lobby_chat"), 1);
    EXPECT_EQ(last(late, "lobby_chat")["text"], "after");
}

TEST_F(LobbyCrowd, WhatWasNotStoredIsNeverTold) {
    const ConnectionId watcher = crowd(1, true)[0];
    disk_is_full = true;
    act(watcher, "create_room");
    act(watcher, "lobby_chat", {{"text", "lost"}});
    disk_is_full = false;
    pass_time(1s);
    EXPECT_EQ(count(watcher, "listed") + count(watcher, "lobby_chat"), 0);
    EXPECT_TRUE(ask(watcher, {{"type", "watch_lobby"}})["chat"].empty());
}

}  // namespace
}  // namespace gomoku::server
