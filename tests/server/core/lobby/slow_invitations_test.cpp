#include "server/core/lobby/invitation_archive.hpp"
#include "tests/server/core/club_fixture.hpp"

namespace gomoku::server {
namespace {

class SlowSeeksAndChallenges : public ClubLifeTest {
protected:
    json challenge(ConnectionId who, ConnectionId other, int days = 3) {
        const json reply = ask(
            who, {{"type", "challenge"}, {"player", ids[other]}, {"settings", {{"days_per_move", days}}}});
        return reply.value("challenge", reply.value("code", ""));
    }

    std::string reply_to(ConnectionId who, const json& id, bool yes) {
        return act(who, "answer_challenge", {{"challenge", id}, {"accept", yes}});
    }

    json mine(ConnectionId who, const std::string& list) {
        return ask(who, {{"type", "my_games"}}).value(list, json::array());
    }

    const json slow{{"days_per_move", 3}};
};

TEST_F(SlowSeeksAndChallenges, ASeekOutlivesItsMakersConnectionAndARestart) {
    const ConnectionId ana = member("Ana");
    const std::string id = seek(ana, {{"days_per_move", 3}, {"rated", true}});
    leave(ana);
    restart();
    const ConnectionId wei = member("Wei");
    const json listed = seeks(wei).at(0);
    EXPECT_EQ(listed["seek"], id);
    EXPECT_EQ(listed["rating"]["rating"], 1500);
    EXPECT_EQ(accept(guest(), id), "not_allowed");
    EXPECT_EQ(accept(wei, id), "ok");
    EXPECT_EQ(last(wei, "paired")["slow"], true);
    EXPECT_EQ(mine(come_back(ana), "games").at(0)["room"], last(wei, "paired")["room"]);
    EXPECT_TRUE(seeks(wei).empty());
}

TEST_F(SlowSeeksAndChallenges, TheyAreApartFromTheLiveOneAndWithdrawnById) {
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    seek(ana);
    const std::string first = seek(ana, slow);
    const std::string second = seek(ana, slow);
    EXPECT_EQ(seeks(wei).size(), 3);
    EXPECT_EQ(accept(ana, first), "not_allowed");
    EXPECT_EQ(act(wei, "withdraw", {{"invitation", first}}), "not_allowed");
    for (int sent = 0; sent < 2; ++sent) EXPECT_EQ(act(ana, "withdraw", {{"invitation", first}}), "ok");
    EXPECT_EQ(seeks(wei).size(), 2);
    play(ana, wei, 0, {{"clock", {{"base_ms", 60'000}}}});
    act(ana, "withdraw");
    EXPECT_EQ(seeks(wei).size(), 1);
    EXPECT_EQ(mine(ana, "seeks").at(0)["seek"], second);
}

TEST_F(SlowSeeksAndChallenges, ALikeSeekMatchesTheOldestAtOnceUnlessThereIsABlock) {
    const ConnectionId foe = named("Foe");
    const ConnectionId ana = named("Ana");
    const ConnectionId wei = named("Wei");
    ignore(foe, ana);
    ignore(wei, foe);
    seek(foe, slow);
    leave(foe);
    const std::string oldest = seek(ana, slow);
    const std::string later = seek(ana, slow);
    seek(wei, {{"days_per_move", 4}});
    EXPECT_EQ(count(wei, "paired"), 0);
    const ConnectionId phone = come_back(ana);
    seek(wei, slow);
    EXPECT_EQ(last(phone, "paired").at("room"), last(wei, "paired").at("room"));
    EXPECT_EQ(accept(guest(), oldest), "no_such_seek");
    EXPECT_EQ(names_in(seeks(wei)), (Names{"Ana", "Wei"}));
    EXPECT_EQ(seeks(wei).at(0)["seek"], later);
    EXPECT_EQ(accept(ana, seeks(guest()).at(0)["seek"]), "no_such_seek");
}

TEST_F(SlowSeeksAndChallenges, FourWhoSeekAtOnceMakeTwoGames) {
    const std::array four{guest(), guest(), guest(), guest()};
    reads_are_slow = true;
    for (const ConnectionId who : four) send(who, {{"type", "seek"}, {"settings", slow}});
    finish_slow_reads();
    for (const ConnectionId who : four) EXPECT_EQ(count(who, "paired"), 1);
    EXPECT_TRUE(seeks(four[0]).empty());
}

TEST_F(SlowSeeksAndChallenges, TwoTakersAtOnceMakeOneGame) {
    const ConnectionId ana = guest();
    const std::array takers{guest(), guest()};
    const std::string id = seek(ana, slow);
    reads_are_slow = true;
    for (const ConnectionId who : takers) send(who, {{"type", "accept_seek"}, {"seek", id}});
    finish_slow_reads();
    EXPECT_EQ(replies[takers[0]].back()["type"], "ok");
    EXPECT_EQ(replies[takers[1]].back()["code"], "no_such_seek");
    EXPECT_EQ(mine(ana, "games").size(), 1);
}

TEST_F(SlowSeeksAndChallenges, AFullDiskChangesNone) {
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    const std::string id = seek(ana, slow);
    disk_is_full = true;
    EXPECT_EQ(accept(wei, id), "unavailable");
    EXPECT_EQ(challenge(ana, wei), "unavailable");
    EXPECT_EQ(act(ana, "withdraw", {{"invitation", id}}), "unavailable");
    disk_is_full = false;
    EXPECT_EQ(count(ana, "paired") + count(wei, "challenged"), 0);
    EXPECT_EQ(accept(wei, id), "ok");
}

TEST_F(SlowSeeksAndChallenges, AChallengeWaitsForSomebodyWhoIsOffline) {
    const ConnectionId ana = named("Ana");
    const ConnectionId away = named("Wei");
    leave(away);
    const std::array both{challenge(ana, away), challenge(ana, away, 4)};
    jump(24h);
    restart();
    const ConnectionId wei = come_back(away);
    const json waiting = mine(wei, "challenges");
    ASSERT_EQ(waiting.size(), 2);
    EXPECT_EQ(waiting[0]["from"]["name"], "Ana");
    EXPECT_EQ(waiting[0]["to"]["name"], "Wei");
    EXPECT_TRUE(seeks(wei).empty());
    EXPECT_EQ(accept(guest(), both[0]), "no_such_seek");
    EXPECT_EQ(reply_to(guest(), both[0], true), "stale");
    EXPECT_EQ(reply_to(wei, both[0], true), "ok");
    EXPECT_EQ(reply_to(wei, both[0], true), "stale");

    const ConnectionId back = come_back(ana);
    EXPECT_EQ(reply_to(back, both[1], true), "stale");
    EXPECT_EQ(reply_to(wei, both[1], false), "ok");
    EXPECT_EQ(last(back, "challenge_ended")["why"], "declined");
    EXPECT_EQ(mine(back, "games").size(), 1);
    EXPECT_TRUE(mine(back, "challenges").empty());
}

TEST_F(SlowSeeksAndChallenges, BothHearThatTheirListHasChanged) {
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    for (const ConnectionId who : {ana, wei}) act(who, "my_games", {{"follow", true}});
    const json id = challenge(ana, wei);
    pass_time(3s);
    EXPECT_EQ(last(wei, "challenged")["challenge"], id);
    for (const ConnectionId who : {ana, wei}) EXPECT_EQ(count(who, "my_games_changed"), 1);
}

TEST_F(SlowSeeksAndChallenges, TheyAreBoundedInNumber) {
    limits.trusted = true;
    restart();
    const ConnectionId famous = guest();
    const ConnectionId pest = guest();
    const json first = challenge(pest, famous, 1);
    EXPECT_EQ(challenge(pest, famous, 1), first);
    for (const int days : {2, 3}) challenge(pest, famous, days);
    EXPECT_EQ(challenge(pest, famous, 4), "not_allowed");
    EXPECT_EQ(count(famous, "challenged"), 3);
    for (int made = 3; made <= limits.slow_invitations; ++made)
        EXPECT_EQ(act(pest, "seek", {{"settings", slow}}),
                  made < limits.slow_invitations ? "ok" : "not_allowed");

    for (int i = 0; i < 30; ++i) challenge(guest(), famous);
    EXPECT_EQ(mine(famous, "challenges").size(), 25);
    for (int i = 0; i < 10; ++i) {
        const ConnectionId who = member("Member " + std::to_string(i));
        for (const int days : {1, 2, 3}) challenge(who, famous, days);
    }
    EXPECT_EQ(mine(famous, "challenges").size(), 50);
}

TEST_F(SlowSeeksAndChallenges, TheyLapseInRunningTimeAndKeepAGuestUntilThen) {
    limits.forget_days = 2;
    restart();
    const ConnectionId ana = guest();
    const ConnectionId away = guest();
    seek(ana, slow);
    challenge(ana, away);
    leave(away);
    now += std::chrono::days(100);
    restart();
    const ConnectionId back = come_back(ana);
    jump(std::chrono::days(13));
    EXPECT_EQ(seeks(back).size(), 1);
    EXPECT_TRUE(archive->player_with_id(ids[away]));
    jump(25h);
    EXPECT_EQ(last(back, "challenge_ended")["why"], "lapsed");
    EXPECT_TRUE(archive->invitations().of(ids[ana]).empty());
}

TEST_F(SlowSeeksAndChallenges, ABlockABanAndADeletedAccountEndThem) {
    const ConnectionId host = guest();
    act(host, "become_host", {{"host_key", host_key}});
    const ConnectionId pest = guest();
    challenge(pest, host);
    ignore(host, pest);
    EXPECT_TRUE(mine(host, "challenges").empty());
    EXPECT_EQ(challenge(pest, host), "not_allowed");

    const ConnectionId rude = guest();
    const ConnectionId leaver = member("Leaver");
    const std::array offers{seek(rude, slow), seek(leaver, {{"days_per_move", 5}})};
    const json from_rude = challenge(rude, host);
    challenge(host, leaver);
    act(host, "moderate", {{"player", ids[rude]}, {"action", "ban"}});
    act(leaver, "delete_account", {{"password", "long enough"}});
    EXPECT_TRUE(seeks(host).empty());
    for (const std::string& id : offers) EXPECT_EQ(accept(host, id), "no_such_seek");
    EXPECT_EQ(reply_to(host, from_rude, true), "stale");
    EXPECT_EQ(reply_to(host, from_rude, false), "ok");
    EXPECT_TRUE(mine(host, "challenges").empty());
    for (const ConnectionId who : {rude, leaver}) EXPECT_EQ(challenge(host, who), "no_such_player");
    EXPECT_TRUE(archive->invitations().of(ids[leaver]).empty());
}

}  // namespace
}  // namespace gomoku::server
