#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Stalls : public HubTest {
protected:
    Stalls() {
        limits.stall = Limits{}.stall;
        restart();
    }

    json clocks() { return game()["turn"]["clock_ms"]; }

    /// Commits what is waiting, on a disk that takes this long. The network thread goes on meanwhile.
    void sync_slowly(Millis time) {
        const Batch batch = hub->begin_commit(now).value();
        pass_time(time);
        store->commit(batch);
        hub->committed(now);
        settle();
    }
};

TEST_F(Stalls, AStoppedProcessIsOnNobodysClock) {
    start_timed(15'000);
    move(black, "h8");
    pass_time(1s);
    now += 20s;
    hub->wake(now);
    EXPECT_EQ(move(white, "i9"), "ok");
    EXPECT_EQ(clocks(), json({15'000, 14'000}));
}

TEST_F(Stalls, ClientsAreToldTheRightClocksAfterOne) {
    start_timed(15'000);
    move(black, "h8");
    events.clear();
    pass_time(5s);
    EXPECT_EQ(count(white, "room"), 0);
    now += 20s;
    pass_time(3s);
    ASSERT_EQ(count(white, "room"), 1);
    EXPECT_GE(last(white, "room")["snapshot"]["game"]["turn"]["clock_ms"][1], 9000);
}

TEST_F(Stalls, ATurnBeginsWhenItIsTold) {
    start_timed(3000);
    for (const auto& [who, at, sync] : {std::tuple{black, "h8", 6000ms}, {white, "i9", 200ms}}) {
        send(who, {{"type", "move"}, {"at", at}});
        sync_slowly(sync);
        EXPECT_EQ(clocks(), json({3000, 3000})) << at;
    }
}

TEST_F(Stalls, SomebodyElsesSlowSyncKeepsNoPlayerFromComingBackInTime) {
    start_timed(3000);
    move(black, "h8");
    leave(white);
    send(guest(), {{"type", "lobby_chat"}, {"text", "hello"}});
    sync_slowly(6s);
    again(white);
    EXPECT_EQ(clocks(), json({3000, 3000 - limits.stall.count()}));
}

TEST_F(Stalls, AMoveThatWaitsBehindASlowReadIsInTime) {
    start_timed(10'000);
    move(black, "h8");
    reads_are_slow = true;
    send(white, {{"type", "list_games"}});
    send(white, {{"type", "move"}, {"at", "i9"}});
    pass_time(14s);
    finish_slow_reads();
    EXPECT_EQ(clocks(), json({10'000, 10'000 - limits.stall.count()}));
}

TEST_F(Stalls, ARefusedMoveStopsItsClockUntilTheDiskWorks) {
    start_timed(15'000);
    move(black, "h8");
    disk_is_full = true;
    EXPECT_EQ(move(white, "i9"), "unavailable");
    pass_time(14s);
    disk_is_full = false;
    pass_time(5s);
    const int left = clocks()[1];
    EXPECT_GE(left, 10'000);
    EXPECT_LE(left, 11'000);
}

TEST_F(Stalls, APingIsAnsweredWhileTheClocksStand) {
    start_timed(3000);
    send(black, {{"type", "move"}, {"at", "h8"}});
    ASSERT_TRUE(hub->begin_commit(now));
    pass_time(2s);
    send(black, {{"type", "ping"}, {"id", "alive?"}});
    EXPECT_EQ(replies[black].back()["re"], "alive?");
}

TEST_F(Stalls, AFullDiskFlagsNobodyWhoCouldNotComeBack) {
    start_timed(3000);
    move(black, "h8");
    leave(black);
    leave(white);
    disk_is_full = true;
    pass_time(20s);
    disk_is_full = false;
    EXPECT_EQ(move(again(white), "i9"), "ok");
}

using Dates = HubTest;

TEST_F(Dates, FollowTheSystemsAndMoveNoClock) {
    date_offset -= 60 * 24h;
    restart();
    start_timed(60'000);
    move(black, "h8");
    for (const auto jump : {60 * 24h, -400 * 24h, 400 * 24h}) {
        date_offset += jump;
        pass_time(1s);
    }
    EXPECT_EQ(game()["turn"]["clock_ms"], json({60'000, 57'000}));
    act(white, "resign");
    EXPECT_EQ(ask(black, {{"type", "list_games"}})["games"][0]["ended_at_ms"],
              date().time_since_epoch().count());
}

TEST_F(Dates, SettingOneBackMakesNoKickLonger) {
    const ConnectionId host = guest();
    const ConnectionId kicked = guest();
    act(host, "become_host", {{"host_key", host_key}});
    act(host, "moderate", {{"player", ids[kicked]}, {"action", "kick"}});
    EXPECT_EQ(act(connect(), "hello", {{"token", tokens[kicked]}}), "banned");
    date_offset -= 60 * 24h;
    now += 5min;
    EXPECT_EQ(act(connect(), "hello", {{"token", tokens[kicked]}}), "ok");
}

}  // namespace
}  // namespace gomoku::server
