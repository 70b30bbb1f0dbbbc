#include "tests/server/core/club_fixture.hpp"

namespace gomoku::server {
namespace {

class Seeks : public ClubLifeTest {
protected:
    const json blitz{{"clock", {{"base_ms", 300'000}, {"increment_ms", 3000}}}};
    const json odds{{"clock", {{"base_ms", 180'000}, {"opponent_base_ms", 600'000}}}};
};

TEST_F(Seeks, ARatedSeekIsListedAndOneRequestTakesIt) {
    const ConnectionId ana = member("Ana");
    const ConnectionId wei = member("Wei");
    const ConnectionId visitor = guest();
    json settings = blitz;
    settings["rated"] = true;
    const std::string id = seek(ana, settings);
    const json listed = seeks(visitor).at(0);
    EXPECT_EQ(listed["player"]["name"], "Ana");
    EXPECT_EQ(listed["rating"]["rating"], 1500);
    EXPECT_EQ(listed["settings"]["clock"], blitz["clock"]);

    EXPECT_EQ(accept(visitor, id), "not_allowed");
    EXPECT_EQ(accept(ana, id), "not_allowed");
    EXPECT_EQ(accept(come_back(ana), id), "not_allowed");
    EXPECT_EQ(accept(wei, "unknown"), "no_such_seek");
    EXPECT_EQ(accept(wei, id), "ok");
    EXPECT_EQ(last(ana, "paired").at("room"), last(wei, "paired").at("room"));
    EXPECT_TRUE(seeks(visitor).empty());
}

TEST_F(Seeks, OfTwoTakersAtOnceTheSecondIsToldItIsGone) {
    const ConnectionId ana = guest();
    const std::array takers{guest(), guest()};
    const std::string id = seek(ana);
    for (const ConnectionId who : takers) send(who, {{"type", "accept_seek"}, {"seek", id}});
    settle();
    EXPECT_EQ(replies[takers[0]].back()["type"], "ok");
    EXPECT_EQ(replies[takers[1]].back()["code"], "no_such_seek");
    EXPECT_EQ(count(ana, "paired"), 1);
}

TEST_F(Seeks, NobodyTakesASeekWhoseMakerHasGoneWithdrawnOrBegunATimedGame) {
    const ConnectionId gone = guest();
    const ConnectionId tired = guest();
    const ConnectionId busy = guest();
    const ConnectionId taker = guest();
    const std::array stale{seek(gone, {{"size", 13}}), seek(tired, {{"size", 14}}), seek(busy)};
    leave(gone);
    act(tired, "withdraw", {{"invitation", stale[1]}});
    play(busy, guest(), 0, blitz);
    EXPECT_TRUE(seeks(taker).empty());
    for (const std::string& id : stale) EXPECT_EQ(accept(taker, id), "no_such_seek");
}

TEST_F(Seeks, AChallengeIsNoSeekAndASeekNoChallenge) {
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    const json challenge = ask(ana, {{"type", "challenge"}, {"player", ids[wei]}}).at("challenge");
    EXPECT_TRUE(seeks(wei).empty());
    EXPECT_EQ(accept(guest(), challenge), "no_such_seek");
    ignore(ana, wei);
    EXPECT_EQ(act(wei, "answer_challenge", {{"challenge", challenge}, {"accept", true}}), "not_allowed");
    EXPECT_EQ(act(guest(), "answer_challenge", {{"challenge", seek(ana)}, {"accept", true}}), "stale");
}

TEST_F(Seeks, ABlockHidesSeeksBothWays) {
    const ConnectionId ana = named("Ana");
    const ConnectionId wei = named("Wei");
    const std::string anas = seek(ana, {{"size", 13}});
    const std::string weis = seek(wei);
    ignore(ana, wei);
    EXPECT_EQ(names_in(seeks(ana)), Names{"Ana"});
    EXPECT_EQ(names_in(seeks(wei)), Names{"Wei"});
    EXPECT_EQ(accept(ana, weis), "no_such_seek");
    EXPECT_EQ(accept(wei, anas), "no_such_seek");
}

TEST_F(Seeks, APersonMayTakeAnEnginesSeekButNotTheOtherWayRound) {
    const ConnectionId program = connect();
    ids[program] = ask(program, {{"type", "hello"}, {"name", "Deep"}, {"engine", true}})["player"]["id"];
    const ConnectionId ana = guest();
    EXPECT_EQ(accept(program, seek(ana)), "not_allowed");
    EXPECT_EQ(accept(ana, seek(program)), "ok");
}

TEST_F(Seeks, TakingOneEndsTheTakersOwnAlsoOnAnotherDevice) {
    const ConnectionId desk = guest();
    const ConnectionId phone = come_back(desk);
    seek(desk, {{"size", 13}});
    EXPECT_EQ(accept(phone, seek(guest())), "ok");
    EXPECT_EQ(count(desk, "seek_ended"), 1);
    EXPECT_TRUE(seeks(phone).empty());
}

TEST_F(Seeks, ATakingThatCouldNotBeStoredLeavesTheSeek) {
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    const std::string id = seek(ana);
    disk_is_full = true;
    EXPECT_EQ(accept(wei, id), "unavailable");
    disk_is_full = false;
    EXPECT_EQ(count(ana, "paired"), 0);
    EXPECT_EQ(seeks(wei).at(0)["seek"], id);
    EXPECT_EQ(accept(wei, id), "ok");
}

TEST_F(Seeks, OddsAreOnlyTakenByHandAndAreTheMakers) {
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    const std::string id = seek(ana, odds);
    seek(wei, odds);
    seek(guest(), {{"clock", {{"base_ms", 180'000}}}});
    seek(guest(), {{"clock", {{"base_ms", 180'000}, {"periods", 3}, {"period_ms", 10'000}}}});
    pass_time(5s);
    EXPECT_EQ(seeks(ana).size(), 4);
    EXPECT_EQ(accept(wei, id), "ok");
    room = last(ana, "paired").at("room");
    const json seen = snapshot(ana);
    EXPECT_EQ(seen["seats"][0]["player"]["id"], ids[ana]);
    EXPECT_EQ(seen["game"]["turn"]["clock_ms"], json({180'000, 600'000}));
}

TEST_F(Seeks, PagesShowEachOnceWithTheSlowOnesLast) {
    const ConnectionId slow = named("Slow");
    for (int days = 1; days <= 3; ++days) seek(slow, {{"days_per_move", days}});
    for (const char* name : {"A", "B", "C", "D"}) seek(named(name), odds);
    for (int limit = 1; limit <= 8; ++limit) {
        Names seen;
        json page{{"next", nullptr}};
        do {
            page = ask(slow, {{"type", "list_seeks"}, {"limit", limit}, {"after", page["next"]}});
            EXPECT_FALSE(page["seeks"].empty());
            EXPECT_LE(page["seeks"].size(), limit);
            for (const std::string& name : names_in(page["seeks"])) seen.push_back(name);
        } while (!page["next"].is_null());
        EXPECT_EQ(seen, (Names{"A", "B", "C", "D", "Slow", "Slow", "Slow"})) << limit;
    }
    for (const char* after : {"", "l", "7", "s1x", "l99999999999999999999"})
        EXPECT_EQ(act(slow, "list_seeks", {{"after", after}}), "bad_request") << after;
}

TEST_F(Seeks, EachChangeIsToldOnceAndOnlyToThoseWhoAsked) {
    const ConnectionId watcher = guest();
    const ConnectionId ana = guest();
    const ConnectionId wei = guest();
    std::string slow;
    const std::vector<std::function<void()>> changes{[&] { seek(ana); },
                                                     [&] { act(ana, "rename", {{"name", "Ana"}}); },
                                                     [&] { ignore(ana, watcher); },
                                                     [&] { leave(ana); },
                                                     [&] { slow = seek(wei, {{"days_per_move", 1}}); },
                                                     [&] { accept(guest(), slow); }};
    int told = 0;
    for (const auto& change : changes) {
        act(watcher, "list_seeks", {{"follow", true}});
        pass_time(3s);
        EXPECT_EQ(count(watcher, "seeks_changed"), told);
        change();
        pass_time(3s);
        EXPECT_EQ(count(watcher, "seeks_changed"), ++told);
    }
    EXPECT_EQ(count(wei, "seeks_changed"), 0);
}

TEST_F(Seeks, ACrowdOfWatchersIsToldInTurnThoughTheFirstAskAgainAtOnce) {
    limits.trusted = true;
    restart();
    const ConnectionId ana = guest();
    const ConnectionId one = guest();
    std::vector<ConnectionId> watchers;
    for (int i = 0; i < 400; ++i) {
        watchers.push_back(come_back(one));
        act(watchers.back(), "list_seeks", {{"follow", true}});
    }
    const auto told = [&] {
        return std::ranges::count_if(watchers,
                                     [&](ConnectionId who) { return count(who, "seeks_changed") > 0; });
    };
    seek(ana);
    pass_time(1s);
    EXPECT_EQ(told(), 250);
    for (const ConnectionId who : watchers) act(who, "list_seeks", {{"follow", true}});
    seek(ana, odds);
    pass_time(1s);
    EXPECT_EQ(told(), 400);
}

}  // namespace
}  // namespace gomoku::server
