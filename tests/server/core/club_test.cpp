#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class ClubTest : public HubTest {
protected:
    ConnectionId named(const std::string& name, const std::string& address = "here") {
        const ConnectionId who = connect(address);
        const json welcome = ask(who, {{"type", "hello"}, {"name", name}});
        tokens[who] = welcome.at("token");
        ids[who] = welcome.at("player").at("id");
        return who;
    }

    ConnectionId member(const std::string& name, std::optional<double> rating = {}) {
        const ConnectionId who = named(name);
        EXPECT_EQ(act(who, "register", {{"password", "long enough"}}), "ok");
        if (rating) writer->commit({write::Rating{ids[who], "freestyle", {{*rating, 60}, 30, now}}});
        return who;
    }

    std::string log_in(const std::string& name, const std::string& password,
                       const std::string& address = "here") {
        return act(connect(address), "hello", {{"name", name}, {"password", password}});
    }

    void start_rated() {
        black = member("Ana");
        white = member("Wei");
        room = ask(black, {{"type", "create_room"},
                           {"settings", {{"rated", true}, {"colour", "black"}}}})["room"]["code"];
        ASSERT_EQ(act(white, "join_room"), "ok");
    }

    json rating(ConnectionId who) { return ask(who, {{"type", "profile"}})["ratings"]["freestyle"]; }

    std::map<ConnectionId, std::string> ids;
};

TEST_F(ClubTest, PasswordsAndKeysAreRefusedOnAnOpenLink) {
    member("Ana");
    hub->connected(99, "far", now);
    EXPECT_EQ(act(99, "hello", {{"name", "Ana"}, {"password", "long enough"}}), "insecure");
    EXPECT_EQ(act(99, "hello", {{"name", "Wei"}, {"server_password", "long enough"}}), "insecure");
    EXPECT_EQ(act(99, "hello", {{"name", "Wei"}}), "ok");
    EXPECT_EQ(act(99, "register", {{"password", "long enough"}}), "insecure");
    EXPECT_EQ(act(99, "become_host", {{"host_key", host_key}}), "insecure");
}

TEST_F(ClubTest, OfTwoWhoRegisterOneNameAtOnceTheSecondIsRefused) {
    const ConnectionId first = named("Ana");
    const ConnectionId second = named("ANA");
    for (const ConnectionId who : {first, second})
        send(who, {{"type", "register"}, {"password", "long enough"}});
    settle();
    EXPECT_EQ(replies[first].back()["player"]["account"], true);
    EXPECT_EQ(replies[second].back()["code"], "name_taken");
}

TEST_F(ClubTest, RequestsBehindASlowOneKeepTheirOrderButAPingGoesAhead) {
    const ConnectionId who = named("Ana");
    replies.clear();
    send(who, {{"type", "register"}, {"id", 1}, {"password", "long enough"}});
    send(who, {{"type", "ping"}, {"id", 2}});
    send(who, {{"type", "create_room"}, {"id", 3}, {"settings", {{"rated", true}}}});
    hub->input_ended(who);
    settle();
    ASSERT_EQ(replies[who].size(), 3);
    EXPECT_EQ(replies[who][0]["re"], 2);
    EXPECT_EQ(replies[who][1]["re"], 1);
    EXPECT_EQ(replies[who][2]["room"]["settings"]["rated"], true);
    EXPECT_TRUE(closed.contains(who));
}

TEST_F(ClubTest, AGuesserIsThrottledButDoesNotLockTheOwnerOut) {
    member("Ana");
    for (int i = 0; i < limits.wrong_passwords.burst; ++i)
        EXPECT_EQ(log_in("Ana", "a guess", "far"), "bad_password");
    EXPECT_EQ(log_in("Ana", "long enough", "far"), "rate_limited");
    for (int i = 0; i < 2 * limits.wrong_passwords.burst; ++i) EXPECT_EQ(log_in("Ana", "long enough"), "ok");
    pass_time(1min);
    EXPECT_EQ(log_in("Ana", "long enough", "far"), "ok");
}

TEST_F(ClubTest, ALoginThatCrossesAChangeOfPasswordFails) {
    const ConnectionId owner = member("Ana");
    const ConnectionId thief = connect();
    send(owner, {{"type", "change_password"}, {"password", "long enough"}, {"new_password", "a new one!"}});
    send(thief, {{"type", "hello"}, {"name", "Ana"}, {"password", "long enough"}});
    settle();
    EXPECT_EQ(replies[thief].back()["code"], "bad_password");
}

TEST_F(ClubTest, AFullDiskChangesNothingAboutPeople) {
    const ConnectionId host = named("Host");
    const ConnectionId ana = named("Ana");
    act(host, "become_host", {{"host_key", host_key}});
    act(ana, "watch_lobby");
    disk_is_full = true;
    EXPECT_EQ(act(ana, "register", {{"password", "long enough"}}), "unavailable");
    EXPECT_EQ(act(ana, "ignore", {{"player", ids[host]}}), "unavailable");
    EXPECT_EQ(act(host, "moderate", {{"player", ids[ana]}, {"action", "mute"}}), "unavailable");
    EXPECT_EQ(act(host, "set_server_password", {{"password", "long enough"}}), "unavailable");
    disk_is_full = false;
    EXPECT_EQ(act(ana, "lobby_chat", {{"text", "hi"}}), "ok");
    act(host, "lobby_chat", {{"text", "heard"}});
    EXPECT_EQ(last(ana, "lobby_chat")["text"], "heard");
    EXPECT_EQ(act(connect(), "hello", {{"name", "Ana"}}), "ok");
}

TEST_F(ClubTest, AResultThatCouldNotBeStoredChangesNoRating) {
    start_rated();
    disk_is_full = true;
    EXPECT_EQ(act(white, "resign"), "unavailable");
    disk_is_full = false;
    EXPECT_EQ(rating(black), json::parse(R"({"rating":1500,"deviation":350,"games":0})"));
    act(white, "resign");
    restart();
    EXPECT_EQ(rating(again(black)),
              json::parse(R"({"rating":1662,"deviation":290,"games":1,"history":[1662]})"));
}

TEST_F(ClubTest, NobodyIsPutInARatedGameUnasked) {
    start_rated();
    act(white, "resign");
    act(white, "leave_room");
    EXPECT_EQ(act(white, "join_room"), "room_full");
    EXPECT_TRUE(ask(white, {{"type", "list_rooms"}})["rooms"].empty());

    room = ask(black, {{"type", "create_room"}, {"settings", {{"rated", true}}}})["room"]["code"];
    leave(black);
    EXPECT_EQ(act(white, "join_room"), "not_allowed");
    again(black);
    EXPECT_EQ(act(white, "join_room"), "ok");
}

TEST_F(ClubTest, AnAbsenceBeforeTheGameGivesNoClaim) {
    start();
    act(white, "resign");
    act(black, "offer", {{"what", "rematch"}});
    leave(black);
    pass_time(limits.claim_after);
    act(white, "offer", {{"what", "rematch"}});
    EXPECT_EQ(act(white, "claim"), "not_allowed");
}

TEST_F(ClubTest, AWholeClubCanGiveTheServersPasswordAtOnceAndOutsidersLearnNoNames) {
    const ConnectionId host = member("Host");
    act(host, "become_host", {{"host_key", host_key}});
    act(host, "set_server_password", {{"password", "club night"}});
    EXPECT_EQ(act(connect(), "hello", {{"name", "Host"}, {"server_password", "a guess"}}), "private_server");
    EXPECT_EQ(log_in("Host", "a guess"), "private_server");
    EXPECT_EQ(log_in("Nobody", "a guess"), "private_server");
    for (int i = 0; i < 30; ++i)
        send(connect(), {{"type", "hello"}, {"name", "Guest"}, {"server_password", "club night"}});
    settle();
    EXPECT_EQ(hub->census().players, 31);
}

TEST_F(ClubTest, GuessesMadeAtOnceCountToo) {
    member("Ana");
    for (int i = 0; i < limits.wrong_passwords.burst; ++i)
        send(connect(), {{"type", "hello"}, {"name", "Ana"}, {"password", "a guess"}});
    EXPECT_EQ(log_in("Ana", "long enough"), "rate_limited");
}

TEST_F(ClubTest, TwoResultsInOneCommitBothCount) {
    start_rated();
    send(white, {{"type", "resign"}});
    send(white, {{"type", "offer"}, {"what", "rematch"}});
    send(black, {{"type", "offer"}, {"what", "rematch"}});
    send(white, {{"type", "resign"}});
    settle();
    EXPECT_EQ(rating(black)["history"], json({1662, 1720}));
    EXPECT_EQ(archive->rating_of(ids[white], "freestyle").games, 2);
}

TEST_F(ClubTest, TheNearestRatingIsPairedAndTheRangeWidensWithWaiting) {
    const ConnectionId far = member("Far", 2100);
    const ConnectionId low = member("Low", 1320);
    const ConnectionId near = member("Near", 1600);
    const ConnectionId ana = member("Ana", 1500);
    for (const ConnectionId who : {far, low, near, ana}) EXPECT_EQ(act(who, "seek"), "ok");
    EXPECT_EQ(last(ana, "paired").at("room"), last(near, "paired").at("room"));
    pass_time(20s);
    EXPECT_TRUE(last(far, "paired").is_null());
    EXPECT_EQ(last(far, "nobody_came")["bot"], "strong");
    EXPECT_EQ(last(low, "nobody_came")["bot"], "novice");
    pass_time(5s);
    EXPECT_EQ(last(far, "paired").at("room"), last(low, "paired").at("room"));
}

TEST_F(ClubTest, NobodyIsPairedWithSomeoneWhoLeftOrWithdrew) {
    const ConnectionId gone = named("Gone");
    act(gone, "seek");
    leave(gone);
    const ConnectionId tired = named("Tired");
    act(tired, "seek");
    act(tired, "withdraw");
    act(named("Ana"), "seek");
    pass_time(2s);
    EXPECT_EQ(hub->census().seeks, 1);
    EXPECT_EQ(hub->census().rooms, 0);
}

TEST_F(ClubTest, APairingThatCouldNotBeStoredIsMadeLater) {
    const ConnectionId ana = member("Ana", 1800);
    const ConnectionId wei = named("Wei");
    act(ana, "seek");
    act(wei, "seek");
    disk_is_full = true;
    pass_time(10s);
    EXPECT_TRUE(last(ana, "paired").is_null());
    disk_is_full = false;
    pass_time(1s);
    EXPECT_EQ(last(ana, "paired").at("room"), last(wei, "paired").at("room"));
}

TEST_F(ClubTest, AChallengeLapses) {
    const ConnectionId ana = named("Ana");
    const ConnectionId wei = named("Wei");
    act(ana, "challenge", {{"player", ids[wei]}});
    const json id = last(wei, "challenged").at("challenge");
    for (int i = 0; i < 3; ++i) {
        pass_time(41s);
        for (const ConnectionId who : {ana, wei}) act(who, "ping");
    }
    EXPECT_EQ(last(ana, "challenge_ended")["why"], "lapsed");
    EXPECT_EQ(act(wei, "answer_challenge", {{"challenge", id}, {"accept", true}}), "stale");
}

TEST_F(ClubTest, AKickLastsFiveMinutesAndAnAddressBanStopsOnlyNewGuestsFromThere) {
    const ConnectionId host = named("Host");
    const ConnectionId rude = named("Rude", "far");
    const ConnectionId neighbour = named("Neighbour", "far");
    const ConnectionId loud = named("Loud");
    act(host, "become_host", {{"host_key", host_key}});
    act(host, "moderate", {{"player", ids[loud]}, {"action", "kick"}});
    act(host, "moderate", {{"player", ids[rude]}, {"action", "ban_address"}});
    restart();
    EXPECT_EQ(ask(connect(), {{"type", "hello"}, {"token", tokens[loud]}})["retry_ms"], 300'000);
    now += 5min;
    EXPECT_EQ(act(connect(), "hello", {{"token", tokens[loud]}}), "ok");
    EXPECT_EQ(act(connect(), "hello", {{"token", tokens[rude]}}), "banned");
    EXPECT_EQ(act(connect("far"), "hello", {{"name", "Not Rude"}}), "banned");
    EXPECT_EQ(act(connect("far"), "hello", {{"token", tokens[neighbour]}}), "ok");
}

}  // namespace
}  // namespace gomoku::server
