#include "tests/server/core/club_fixture.hpp"

namespace gomoku::server {
namespace {

class Friends : public ClubLifeTest {
protected:
    std::string follow(ConnectionId who, ConnectionId other, bool on = true) {
        return act(who, "follow_player", {{"player", ids[other]}, {"on", on}});
    }

    json followed(ConnectionId who) { return ask(who, {{"type", "list_followed"}}).at("players"); }
    json profile(ConnectionId who, ConnectionId other) {
        return ask(who, {{"type", "profile"}, {"player", ids[other]}});
    }

    ConnectionId return_after(ConnectionId who, Millis absence) {
        leave(who);
        jump(absence);
        const ConnectionId back = come_back(who);
        pass_time(2s);
        return back;
    }
};

TEST_F(Friends, TheListHasTheOnlineFirstAndOutlivesARestart) {
    const ConnectionId fan = guest();
    const ConnectionId ana = member("Ana");
    const ConnectionId kim = named("Kim");
    const ConnectionId wei = named("Wei");
    for (const ConnectionId who : {wei, kim, ana, ana}) EXPECT_EQ(follow(fan, who), "ok");
    EXPECT_EQ(follow(fan, fan), "not_allowed");
    EXPECT_EQ(act(fan, "follow_player", {{"player", "nobody"}}), "no_such_player");
    EXPECT_EQ(act(fan, "list_followed", {{"rules", "go"}}), "unsupported");
    restart();
    const ConnectionId back = come_back(fan);
    play(come_back(wei), back, 0);
    const json list = followed(back);
    ASSERT_EQ(names_in(list), (Names{"Wei", "Ana", "Kim"}));
    EXPECT_EQ(list[0].at("online"), true);
    EXPECT_EQ(list[0].at("playing"), true);
    EXPECT_FALSE(list[1].contains("online"));
    EXPECT_EQ(list[1].at("rating")["rating"], 1500);
    EXPECT_FALSE(list[2].contains("rating"));

    EXPECT_EQ(profile(back, ana).at("followed"), true);
    act(back, "list_followed", {{"follow", true}});
    EXPECT_EQ(follow(back, ana, false), "ok");
    pass_time(3s);
    EXPECT_EQ(count(back, "people_changed"), 1);
    EXPECT_FALSE(profile(back, ana).contains("followed"));
    EXPECT_EQ(names_in(followed(back)), (Names{"Wei", "Kim"}));
}

TEST_F(Friends, OnlyARealReturnIsTold) {
    const ConnectionId fan = guest();
    const ConnectionId stranger = guest();
    ConnectionId ana = named("Ana");
    follow(fan, ana);
    ana = return_after(ana, 3min);
    EXPECT_EQ(last(fan, "came_online")["player"]["name"], "Ana");
    jump(1h);
    leave(come_back(ana));
    for (int flap = 0; flap < 10; ++flap) ana = return_after(ana, 30s);
    EXPECT_EQ(count(fan, "came_online"), 1);
    EXPECT_EQ(count(stranger, "came_online"), 0);

    restart();
    const ConnectionId back = come_back(fan);
    ana = come_back(ana);
    pass_time(2s);
    EXPECT_EQ(count(back, "came_online"), 0);
    ana = return_after(ana, 3min);
    follow(back, ana, false);
    return_after(ana, 3min);
    EXPECT_EQ(count(back, "came_online"), 1);
}

TEST_F(Friends, SomebodyWhoHasBlockedYouIsNotShown) {
    const ConnectionId fan = guest();
    ConnectionId ana = named("Ana");
    ignore(ana, fan);
    EXPECT_EQ(follow(fan, ana), "ok");
    ana = return_after(ana, 3min);
    EXPECT_EQ(count(fan, "came_online"), 0);
    EXPECT_TRUE(followed(fan).empty());
    leave(ana);
    EXPECT_TRUE(followed(fan).empty());
    ignore(come_back(ana), fan, "mute");
    EXPECT_EQ(names_in(followed(fan)), Names{"Ana"});
}

TEST_F(Friends, AFullDiskChangesNothing) {
    const ConnectionId fan = guest();
    const ConnectionId ana = named("Ana");
    const ConnectionId wei = named("Wei");
    follow(fan, ana);
    disk_is_full = true;
    EXPECT_EQ(follow(fan, ana, false), "unavailable");
    EXPECT_EQ(follow(fan, wei), "unavailable");
    disk_is_full = false;
    for (const ConnectionId who : {ana, wei}) return_after(who, 3min);
    EXPECT_EQ(count(fan, "came_online"), 1);
    EXPECT_EQ(last(fan, "came_online")["player"]["name"], "Ana");
}

TEST_F(Friends, AHundredMayBeFollowed) {
    limits.trusted = true;
    restart();
    const ConnectionId fan = guest();
    for (int i = 0; i < 100; ++i) ASSERT_EQ(follow(fan, guest()), "ok");
    EXPECT_EQ(follow(fan, guest()), "not_allowed");
    EXPECT_EQ(followed(fan).size(), 100);
}

TEST_F(Friends, ACrowdOfFollowersIsToldAThousandASecond) {
    Journal journal;
    const RunningClock clock(Time{}, now, limits.stall, [this] { return date(); });
    limits.offline_after = 0s;
    Arrivals arrivals(limits, clock, journal);
    std::map<std::string, Person> online;
    const auto come = [&](const std::string& id, const Names& idols) {
        online[id] = {.stored = {{id}}, .followed = idols, .connections = {online.size()}};
        arrivals.came(online[id]);
    };
    for (int i = 0; i < 2500; ++i) come(std::to_string(i), {"star"});
    come("star", {});
    std::set<ConnectionId> told;
    for (const std::size_t expected : {1000, 1000, 500, 0}) {
        arrivals.sweep(online, clock.now());
        journal.release_if_idle();
        const std::vector<Effect> effects = journal.take_effects();
        EXPECT_EQ(effects.size(), expected);
        for (const Effect& sent : effects) told.insert(std::get<effect::Send>(sent).to);
    }
    EXPECT_EQ(told.size(), 2500);
}

TEST_F(Friends, TheDeletedAndTheForgottenLeaveNoRows) {
    const ConnectionId fan = member("Fan");
    const ConnectionId leaver = member("Leaver");
    const ConnectionId visitor = guest();
    for (const ConnectionId who : {leaver, visitor}) {
        follow(fan, who);
        follow(who, fan);
    }
    Batch crowd;
    for (int i = 0; i < 2100; ++i) crowd.emplace_back(write::Follow{std::to_string(i), ids[leaver]});
    store->commit(crowd);
    play(fan, leaver, 2);
    act(leaver, "delete_account", {{"password", "long enough"}});
    leave(visitor);
    pass_time(2s);
    jump(std::chrono::days(limits.forget_days + 2));
    EXPECT_TRUE(followed(fan).empty());
    for (const ConnectionId who : {fan, leaver, visitor}) {
        EXPECT_TRUE(archive->followed_by(ids[who]).empty());
        if (who != fan) {
            EXPECT_FALSE(archive->history_is_longer(ids[who], 0));
        }
    }
    EXPECT_FALSE(archive->score(ids[leaver], ids[fan]));
    EXPECT_EQ(profile(fan, leaver).at("score")["wins"], 1);
    EXPECT_EQ(follow(guest(), leaver), "no_such_player");
}

TEST_F(Friends, AProfileHasTheAskersScoreFromEveryKindOfFinishedGame) {
    const ConnectionId ana = member("Ana");
    const ConnectionId wei = guest();
    play(ana, wei, 0);
    act(wei, "abort");
    EXPECT_FALSE(profile(ana, wei).contains("score"));
    play(ana, wei, 2, {{"listed", false}});
    act(wei, "resign");
    play(wei, ana, 2, {{"rules", "renju"}});
    act(wei, "resign");
    play(wei, ana, 2);
    offer(ana, "draw");
    answer(wei, "draw", true);
    EXPECT_EQ(profile(ana, wei).at("score"), (json{{"wins", 2}, {"draws", 1}, {"losses", 0}}));
    EXPECT_EQ(profile(wei, ana).at("score"), (json{{"wins", 0}, {"draws", 1}, {"losses", 2}}));
    EXPECT_FALSE(profile(ana, ana).contains("score"));
    EXPECT_FALSE(profile(guest(), ana).contains("score"));
}

TEST_F(Friends, YourOwnFinishedGamesFollowYouToAnotherDevice) {
    const ConnectionId ana = member("Ana");
    play(ana, guest(), 3, {{"listed", false}});
    act(ana, "resign");
    const json alone{{"bot", "random"}, {"colour", "black"}, {"listed", false}};
    room = ask(ana, {{"type", "create_room"}, {"settings", alone}})["room"]["code"];
    move(ana, "h8");
    act(ana, "resign");
    restart();
    const ConnectionId phone = connect();
    act(phone, "hello", {{"name", "Ana"}, {"password", "long enough"}});
    const json request{{"type", "list_games"}, {"player", ids[ana]}};
    const json games = ask(phone, request).at("games");
    ASSERT_EQ(games.size(), 2);
    EXPECT_EQ(games[0]["seats"][1]["bot"], "random");
    EXPECT_EQ(games[1]["moves"].size(), 3);
    EXPECT_TRUE(ask(guest(), request).at("games").empty());
}

}  // namespace
}  // namespace gomoku::server
