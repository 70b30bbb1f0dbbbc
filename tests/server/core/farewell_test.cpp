#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Farewell = HubTest;

TEST_F(Farewell, WhatIsStoredIsToldFirstAndWhatIsNotIsNeverTold) {
    start();
    send(black, {{"type", "move"}, {"at", "h8"}});
    const auto first = hub->begin_commit(now);
    send(white, {{"type", "move"}, {"at", "i9"}});
    store->commit(*first);
    hub->committed(now);
    const auto second = hub->begin_commit(now);
    events.clear();

    carry_out(hub->farewell());
    store->commit(*second);
    hub->committed(now);
    act(black, "ping");
    for (const ConnectionId player : {black, white}) {
        ASSERT_EQ(events[player].size(), 2U);
        EXPECT_EQ(events[player][0]["at"], "h8");
        EXPECT_EQ(events[player][1], (json{{"type", "stopping"}}));
    }
    EXPECT_EQ(closed, (std::set{black, white}));
    EXPECT_TRUE(hub->farewell().empty());
}

TEST_F(Farewell, NeitherTheGoingOfThePlayersNorAFlagIsStored) {
    start_timed(5000);
    move(black, "h8");
    move(white, "i9");
    offer(white, "draw");
    carry_out(hub->farewell());
    leave(white);
    pass_time(10s);

    restart();
    const json resumed = snapshot(come_back(black));
    EXPECT_EQ(resumed["game"]["result"], nullptr);
    EXPECT_EQ(resumed["offers"].size(), 1U);
}

TEST_F(Farewell, ACrowdSharesOneLineWhichOnlyTheGreetedGet) {
    limits.trusted = true;
    restart();
    for (int i = 0; i < 200; ++i) send(connect(), {{"type", "hello"}, {"name", "Kim"}});
    settle();
    connect();
    act(guest(), "log_out");

    std::map<const std::string*, int> sent;
    const std::vector<Effect> effects = hub->farewell();
    for (const Effect& effect : effects) {
        if (const auto* one = std::get_if<effect::Send>(&effect)) ++sent[one->line.get()];
    }
    ASSERT_EQ(sent.size(), 1U);
    EXPECT_EQ(sent.begin()->second, 200);
}

}  // namespace
}  // namespace gomoku::server
