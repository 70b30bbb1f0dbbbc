#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Reconfiguring : public HubTest {
protected:
    void reload() {
        hub->reconfigure(limits, credentials);
        settle();
    }

    json welcome(bool has_other_certificate = false) {
        hub->connected(++last_connection, "here", now, has_other_certificate);
        return ask(last_connection, {{"type", "hello"}, {"name", "Kim"}});
    }

    json say(ConnectionId who) { return ask(who, {{"type", "chat"}, {"text", "hello"}}); }

    json guess_password() {
        return ask(connect(), {{"type", "hello"}, {"name", "Ana"}, {"password", "a guess"}});
    }

    Credentials credentials{.host_key = host_key};
};

TEST_F(Reconfiguring, WhatWasSpentStaysSpentAndComesBackAtTheNewRate) {
    start();
    for (int i = 0; i < limits.chat.burst; ++i) say(black);
    limits.chat.per_minute = 6;
    reload();
    EXPECT_EQ(say(black)["retry_ms"], 10'000);
    limits.chat = {2, 600};
    reload();
    EXPECT_EQ(say(black)["retry_ms"], 100);
    limits.chat.burst = 3;
    reload();
    EXPECT_EQ(say(black)["type"], "ok");
    EXPECT_EQ(say(black)["code"], "rate_limited");
}

TEST_F(Reconfiguring, WrongPasswordsAreNotForgotten) {
    member("Ana");
    for (int i = 0; i < limits.wrong_passwords.burst; ++i)
        ASSERT_EQ(guess_password()["code"], "bad_password");
    reload();
    EXPECT_EQ(guess_password()["retry_ms"], 20'000);
    limits.wrong_passwords.per_minute = 1;
    reload();
    EXPECT_EQ(guess_password()["retry_ms"], 60'000);
    limits.trusted = true;
    reload();
    EXPECT_EQ(guess_password()["code"], "rate_limited");
}

TEST_F(Reconfiguring, LimitsBelowWhatIsInUseRefuseOnlyWhatIsNew) {
    start();
    const ConnectionId spectator = guest();
    snapshot(spectator);
    for (int i = 0; i < 100; ++i) act(black, "ping");
    limits.requests = {3, 60};
    limits.connections = limits.connections_per_address = 1;
    limits.rooms = limits.rooms_per_address = limits.rooms_per_connection = 1;
    limits.spectators_per_room = 0;
    limits.chat_chars = 2;
    reload();
    pass_time(3s);

    EXPECT_EQ(move(black, "h8"), "ok");
    EXPECT_EQ(count(spectator, "moved"), 1);
    EXPECT_TRUE(closed.empty());
    EXPECT_EQ(say(black)["code"], "too_long");
    EXPECT_EQ(act(white, "create_room"), "unavailable");
    EXPECT_EQ(welcome()["code"], "rate_limited");
}

TEST_F(Reconfiguring, TrustIsGivenAndTakenAtOnce) {
    start();
    for (int i = 0; i < limits.chat.burst; ++i) say(black);
    limits.trusted = true;
    reload();
    EXPECT_EQ(say(black)["type"], "ok");
    limits.trusted = false;
    reload();
    EXPECT_EQ(say(black)["code"], "rate_limited");
}

TEST_F(Reconfiguring, NobodyIsDroppedSoonerThanTheirWelcomeSaid) {
    const ConnectionId earlier = guest();
    limits.idle = 10s;
    reload();
    const ConnectionId later = guest();
    pass_time(100s);
    EXPECT_EQ(closed, std::set{later});
    limits.idle = 300s;
    reload();
    pass_time(190s);
    EXPECT_FALSE(closed.contains(earlier));
    pass_time(20s);
    EXPECT_TRUE(closed.contains(earlier));
}

TEST_F(Reconfiguring, ShorterLimitsOnSilenceReachThoseWhoHaveNotSaidHello) {
    const ConnectionId nameless = connect();
    const ConnectionId late = connect();
    pass_time(3s);
    limits.hello = 30s;
    limits.idle = 10s;
    reload();
    pass_time(2s);
    EXPECT_EQ(act(late, "hello", {{"name", "Ana"}}), "ok");
    pass_time(9s);
    EXPECT_TRUE(closed.empty());
    pass_time(2s);
    EXPECT_EQ(closed, std::set{late});
    pass_time(15s);
    EXPECT_EQ(closed, (std::set{nameless, late}));
}

TEST_F(Reconfiguring, AFirstMoveGainsTimeButLosesNone) {
    start_timed(600'000);
    pass_time(20s);
    limits.first_move = 5s;
    reload();
    EXPECT_EQ(game()["turn"]["abort_in_ms"], 10'000);
    limits.first_move = 60s;
    reload();
    EXPECT_EQ(last(white, "room")["snapshot"]["game"]["turn"]["abort_in_ms"], 40'000);
    pass_time(39s);
    EXPECT_EQ(count(white, "game_over"), 0);
    pass_time(3s);
    EXPECT_EQ(count(white, "game_over"), 1);

    limits.first_move = 5s;
    reload();
    start_timed(600'000);
    EXPECT_EQ(game()["turn"]["abort_in_ms"], 5000);
}

TEST_F(Reconfiguring, WhoeverWaitsToClaimIsToldTheNewWait) {
    start();
    move(black, "h8");
    leave(white);
    limits.claim_after = 5s;
    reload();
    EXPECT_EQ(last(black, "room")["snapshot"]["seats"][1]["claim_in_ms"], 5000);
    pass_time(5s);
    EXPECT_EQ(act(black, "claim"), "ok");
}

TEST_F(Reconfiguring, AShorterHistoryIsTrimmedOnDiskWithTheNextLine) {
    start();
    for (int i = 0; i < 10; ++i) say(black);
    limits.chat_history = 2;
    reload();
    say(black);
    limits.chat_history = 100;
    restart();
    EXPECT_EQ(snapshot(come_back(black))["chat"].size(), 2U);
}

TEST_F(Reconfiguring, ANewHostKeyEndsTheRoleOfThoseWhoShowedTheOldOne) {
    const ConnectionId host = guest();
    act(host, "become_host", {{"host_key", host_key}});
    reload();
    EXPECT_EQ(act(host, "list_sanctions"), "ok");
    credentials.host_key = "another key";
    reload();
    EXPECT_EQ(act(host, "list_sanctions"), "not_allowed");
    EXPECT_EQ(act(host, "become_host", {{"host_key", "another key"}}), "ok");
}

TEST_F(Reconfiguring, OnlyThoseWhoSeeOurCertificateAreToldItsFingerprint) {
    credentials.fingerprint = std::string(64, 'a');
    reload();
    EXPECT_EQ(welcome()["fingerprint"], *credentials.fingerprint);
    EXPECT_FALSE(welcome(true).contains("fingerprint"));
}

TEST_F(Reconfiguring, AChangedLinkIsToldOnceAndNeverAheadOfAWelcome) {
    const ConnectionId silent = connect();
    const ConnectionId arriving = connect();
    send(arriving, {{"type", "hello"}, {"name", "Kim"}});
    hub->set_link("https://example.org/gomoku/");
    collect();
    EXPECT_EQ(bytes_sent[arriving], 0U);
    hub->set_link("https://example.org/gomoku/");
    EXPECT_EQ(welcome(true)["link"], "https://example.org/gomoku/");
    hub->set_link(std::nullopt);
    EXPECT_FALSE(welcome().contains("link"));

    EXPECT_FALSE(replies[arriving].at(0).contains("link"));
    const json told{{{"type", "link_changed"}, {"link", "https://example.org/gomoku/"}},
                    {{"type", "link_changed"}}};
    EXPECT_EQ(json(events[arriving]), told);
    EXPECT_EQ(bytes_sent[silent], 0U);
}

}  // namespace
}  // namespace gomoku::server
