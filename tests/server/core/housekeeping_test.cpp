#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Forgetting : public HubTest {
protected:
    void run_for(int days) {
        for (int day = 0; day < days; ++day) {
            now += 24h;
            settle();
        }
    }

    bool is_known(ConnectionId who) { return archive->player_with_id(ids[who]).has_value(); }
};

TEST_F(Forgetting, UnusedRoomsAndGuestsWhoNeverCameBackGo) {
    const ConnectionId visitor = guest();
    const std::string unused = room = ask(visitor, {{"type", "create_room"}})["room"]["code"];
    act(visitor, "chat", {{"text", "anyone?"}});
    act(visitor, "lobby_chat", {{"text", "anyone?"}});
    start();
    move(black, "h8");
    act(white, "resign");
    const ConnectionId account = member("Ana");
    const ConnectionId regular = guest();
    for (const ConnectionId who : {visitor, black, white, account, regular}) leave(who);

    run_for(limits.forget_days - 1);
    EXPECT_TRUE(is_known(visitor));
    leave(come_back(regular));
    run_for(2);
    EXPECT_FALSE(is_known(visitor));
    for (const ConnectionId who : {black, account, regular}) EXPECT_TRUE(is_known(who)) << who;
    EXPECT_TRUE(ask(guest(), {{"type", "watch_lobby"}})["chat"].empty());
    EXPECT_EQ(act(connect(), "hello", {{"token", tokens[visitor]}}), "bad_token");

    EXPECT_TRUE(archive->code_is_taken(unused));
    run_for(limits.keep_days + 1);
    EXPECT_FALSE(archive->code_is_taken(unused));
    EXPECT_TRUE(archive->code_is_taken(room));
}

TEST_F(Forgetting, ASeatOrABanKeepsAGuest) {
    limits.keep_days = 1000;
    limits.forget_days = 1;
    restart();
    start();
    const ConnectionId banned = guest("far");
    act(black, "become_host", {{"host_key", host_key}});
    act(black, "moderate", {{"player", ids[banned]}, {"action", "ban_address"}});
    for (const ConnectionId who : {black, white, banned}) leave(who);
    run_for(5);
    EXPECT_TRUE(is_known(white));
    EXPECT_EQ(act(connect("far"), "hello", {{"name", "Back"}}), "banned");
}

TEST_F(Forgetting, DowntimeDoesNotCount) {
    start();
    const ConnectionId visitor = guest();
    now += 24h * 400;
    restart();
    run_for(2);
    EXPECT_TRUE(is_known(visitor));
    EXPECT_TRUE(snapshot(again(black))["game"]["result"].is_null());
}

}  // namespace
}  // namespace gomoku::server
