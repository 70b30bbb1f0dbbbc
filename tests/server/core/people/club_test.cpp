#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class ClubTest : public HubTest {
protected:
    ConnectionId rated(const std::string& name, double rating) {
        const ConnectionId who = member(name);
        leave(who);
        store->commit({write::Rating{ids[who], "freestyle", {{rating, 60}, 30, date()}}});
        return come_back(who);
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
        move(black, "h8");
        move(white, "i9");
    }

    json rating(ConnectionId who) { return ask(who, {{"type", "profile"}})["ratings"]["freestyle"]; }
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
    act(white, "leave_room");
    snapshot(white);
    leave(black);
    pass_time(limits.claim_after);
    act(white, "join_room");
    EXPECT_EQ(ask(white, {{"type", "claim"}})["retry_ms"], limits.claim_after.count());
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

TEST_F(ClubTest, AClassBehindOneAddressGetsInThoughEachMistypesAndAGuesserIsStillSlowed) {
    const ConnectionId host = named("Host", "desk");
    act(host, "become_host", {{"host_key", host_key}});
    act(host, "set_server_password", {{"password", "club night"}});
    const auto enter = [&](const std::string& password, const std::string& address) {
        const ConnectionId who = connect(address);
        const std::string outcome = act(who, "hello", {{"name", "Pupil"}, {"server_password", password}});
        if (outcome != "ok") leave(who);
        return outcome;
    };
    for (int i = 0; i < 40; ++i) ASSERT_EQ(enter("club nigth", "school"), "private_server");
    for (int i = 0; i < 40; ++i) ASSERT_EQ(enter("club night", "school"), "ok");

    int guesses = 0;
    while (enter("a guess", "far") == "private_server") ++guesses;
    EXPECT_EQ(guesses, 100);
}

TEST_F(ClubTest, TrustDoesNotLiftTheLimitOnWrongPasswords) {
    limits.trusted = true;
    restart();
    member("Ana");
    for (int i = 0; i < limits.wrong_passwords.burst; ++i)
        EXPECT_EQ(log_in("Ana", "a guess"), "bad_password");
    EXPECT_EQ(log_in("Ana", "a guess"), "rate_limited");
}

TEST_F(ClubTest, AHashThatFailsIsNoWrongPassword) {
    member("Ana");
    for (int i = 0; i < 2 * limits.wrong_passwords.burst; ++i) {
        const ConnectionId who = connect();
        send(who, {{"type", "hello"}, {"name", "Ana"}, {"password", "long enough"}});
        password_jobs.clear();
        hub->passwords_hashed(who, {ErrorCode::Unavailable}, now);
        settle();
        ASSERT_EQ(replies[who].back()["code"], "unavailable");
    }
    EXPECT_EQ(log_in("Ana", "long enough"), "ok");
}

TEST_F(ClubTest, NobodyTakesANameThatLooksLikeAnAccounts) {
    const ConnectionId early = named("AIma");
    member("Alma");
    member("ALICE");
    member("Kai");
    EXPECT_EQ(act(early, "register", {{"password", "long enough"}}), "name_taken");
    // In turn: a capital i, a one, a Cyrillic a twice, "rn" for "m", wide letters, and a space.
    for (const char* name :
         {"aIma", "A1ma", "\u0410lma", "\u0430lice", "Alrna", "\uFF21\uFF29ma", "AI ma", "(de1eted)"}) {
        EXPECT_EQ(act(connect(), "hello", {{"name", name}}), "name_taken") << name;
    }
    for (const char* name : {"Aima", "Alba", "Kal", "阿尔玛"})
        EXPECT_EQ(act(connect(), "hello", {{"name", name}}), "ok") << name;
}

TEST_F(ClubTest, OfTwoLookAlikesWhoRegisterAtOnceTheSecondIsRefused) {
    const std::array both{named("Alma"), named("AIma")};
    for (const ConnectionId who : both) send(who, {{"type", "register"}, {"password", "long enough"}});
    for (const ConnectionId who : both) hub->passwords_hashed(who, {std::nullopt, "hash"}, now);
    password_jobs.clear();
    settle();
    EXPECT_EQ(replies[both[0]].back()["type"], "ok");
    EXPECT_EQ(replies[both[1]].back()["code"], "name_taken");
}

TEST_F(ClubTest, AccountsThatAlreadyLookAlikeKeepWorking) {
    member("Alma");
    const StoredPlayer twin{{"twin", "AIma", true}, "1:long enough"};
    store->commit({write::NewPlayer{twin}, write::PlayerChange{twin}});
    EXPECT_EQ(log_in("Alma", "long enough"), "ok");
    EXPECT_EQ(log_in("AIma", "long enough"), "ok");
    EXPECT_EQ(replies[last_connection].back()["player"]["id"], "twin");
    EXPECT_EQ(act(last_connection, "rename", {{"name", "AI ma"}}), "ok");
    EXPECT_EQ(act(last_connection, "rename", {{"name", "Alma"}}), "name_taken");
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
    send(white, {{"type", "move"}, {"at", "h8"}});
    send(black, {{"type", "move"}, {"at", "i9"}});
    send(white, {{"type", "resign"}});
    settle();
    EXPECT_EQ(rating(black)["history"], json({1662, 1720}));
    EXPECT_EQ(archive->ratings_of(ids[white]).at("freestyle").games, 2);
}

TEST_F(ClubTest, TheNearestRatingIsPairedAndTheRangeWidensWithWaiting) {
    const ConnectionId far = rated("Far", 2100);
    const ConnectionId low = rated("Low", 1320);
    const ConnectionId near = rated("Near", 1600);
    const ConnectionId ana = rated("Ana", 1500);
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
    const ConnectionId ana = rated("Ana", 1800);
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
