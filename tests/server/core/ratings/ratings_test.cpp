#include "tests/server/core/club_fixture.hpp"

namespace gomoku::server {
namespace {

class FairRatings : public ClubLifeTest {
protected:
    FairRatings() {
        limits.trusted = true;
        restart();
        ana = member("Ana");
        wei = member("Wei");
    }

    json result() { return last(ana, "game_over").at("result"); }
    bool was_rated() { return result().contains("rating_changes") && !result().contains("repeated"); }

    /// Returns whether it was rated.
    bool beat(ConnectionId loser, int stones) {
        play(ana, loser, stones, {{"rated", true}});
        act(loser, "resign");
        return was_rated();
    }

    ConnectionId with_rating(const std::string& name, const Glicko& glicko) {
        const ConnectionId who = member(name);
        leave(who);
        store->commit({write::Rating{ids[who], "freestyle", {glicko, 30, date()}}});
        return come_back(who);
    }

    json rating(ConnectionId who) { return ask(who, {{"type", "profile"}})["ratings"]["freestyle"]; }
    json leaders(int limit = 50) { return ask(ana, {{"type", "leaderboard"}, {"limit", limit}})["players"]; }

    ConnectionId ana = 0;
    ConnectionId wei = 0;
};

TEST_F(FairRatings, OfTwentyGamesResignedAfterTwoStonesTwoCount) {
    with_rating("Regular", {1600, 80});
    for (int game = 0; game < 20; ++game) EXPECT_EQ(beat(wei, 2), game < 2) << game;
    EXPECT_EQ(result().at("repeated"), true);
    EXPECT_EQ(rating(ana)["history"], json({1662, 1720}));
    EXPECT_EQ(rating(wei)["games"], 2);
    EXPECT_EQ(names_in(leaders()), (Names{"Regular", "Ana", "Wei"}));
    EXPECT_EQ(ask(ana, {{"type", "list_games"}})["games"][0]["result"].at("repeated"), true);
}

TEST_F(FairRatings, NoOtherQuickEndingGetsRoundIt) {
    for (int game = 0; game < 2; ++game) beat(wei, 2);
    const json rated{{"rated", true}};
    const std::map<std::string, std::function<void()>> endings{
        {"a five that is given away",
         [&] {
             play(ana, wei, 0, rated);
             for (const std::string row : {"1", "2", "3", "4", "5"}) {
                 move(ana, "a" + row);
                 move(wei, "c" + row);
             }
         }},
        {"the other player wins",
         [&] {
             play(wei, ana, 2, rated);
             act(ana, "resign");
         }},
        {"a draw",
         [&] {
             play(ana, wei, 2, rated);
             offer(ana, "draw");
             answer(wei, "draw", true);
         }},
        {"a flag",
         [&] {
             play(ana, wei, 3, {{"rated", true}, {"clock", {{"base_ms", 1000}}}});
             pass_time(3s);
         }},
        {"a few more stones, unlisted", [&] {
             play(ana, wei, 13, {{"rated", true}, {"listed", false}});
             act(wei, "resign");
         }}};
    for (const auto& [name, end] : endings) {
        events.clear();
        end();
        EXPECT_EQ(result().value("repeated", false), true) << name;
    }
    EXPECT_EQ(rating(ana)["games"], 2);
}

TEST_F(FairRatings, FullGamesAndOtherOpponentsCountAndOnlyAMonthRenewsThePair) {
    for (int game = 0; game < 2; ++game) beat(wei, 2);
    EXPECT_TRUE(beat(wei, 14));
    EXPECT_TRUE(beat(member("Kim"), 2));
    date_offset += std::chrono::days(29);
    restart();
    ana = come_back(ana);
    wei = come_back(wei);
    EXPECT_FALSE(beat(wei, 2));
    date_offset += std::chrono::days(1);
    EXPECT_TRUE(beat(wei, 2));
}

TEST_F(FairRatings, AShortGameThatWasNotStoredUsesNoneUp) {
    beat(wei, 2);
    play(ana, wei, 2, {{"rated", true}});
    disk_is_full = true;
    EXPECT_EQ(act(wei, "resign"), "unavailable");
    disk_is_full = false;
    act(wei, "resign");
    EXPECT_TRUE(was_rated());
}

TEST_F(FairRatings, LongGamesThrownToOneAccountNeverSettleItsRating) {
    with_rating("Regular", {1600, 80});
    for (int game = 0; game < 20; ++game) beat(wei, 14);
    EXPECT_EQ(rating(ana)["games"], 20);
    EXPECT_GT(rating(ana)["deviation"], settled_deviation);
    EXPECT_EQ(names_in(leaders(1)), Names{"Regular"});
}

TEST_F(FairRatings, TheSettledRankFirstUntilTheyHaveStayedAwayTooLong) {
    with_rating("Stale", {2000, 60});
    date_offset += std::chrono::years(5);
    with_rating("Low", {1200, 110});
    with_rating("High", {1650, 70});
    beat(wei, 20);
    const Names order{"High", "Low", "Stale", "Ana", "Wei"};
    for (int limit = 1; limit <= 5; ++limit)
        EXPECT_EQ(names_in(leaders(limit)), Names(order.begin(), order.begin() + limit));
    EXPECT_EQ(leaders()[2]["rating"]["deviation"], 178);
}

TEST_F(FairRatings, TheOrderChangesOnTheDayThatTheQuestionMarkAppears) {
    with_rating("New", {1900, 300});
    with_rating("Old", {1500, 105});
    std::set<bool> seen;
    for (int day = 0; day < 120; ++day, date_offset += 24h) {
        const json list = leaders();
        const bool is_first = list[0]["player"]["name"] == "Old";
        EXPECT_EQ(list[is_first ? 0 : 1]["rating"]["deviation"] <= settled_deviation, is_first) << day;
        seen.insert(is_first);
    }
    EXPECT_EQ(seen.size(), 2);
}

TEST_F(FairRatings, AbsenceShowsWhereverARatingDoes) {
    const ConnectionId old = with_rating("Old", {2000, 60});
    act(ana, "follow_player", {{"player", ids[old]}});
    seek(old, {{"days_per_move", 1}});
    date_offset += std::chrono::years(5);
    pass_time(15s);

    std::vector<json> shown{rating(old)};
    seek(old);
    for (const json& entry : seeks(ana)) shown.push_back(entry["rating"]);
    for (const json& entry : ask(ana, {{"type", "list_players"}}).value("players", json())) {
        if (entry["player"]["name"] == "Old") shown.push_back(entry["rating"]);
    }
    act(old, "challenge", {{"player", ids[ana]}});
    shown.push_back(last(ana, "challenged")["rating"]);
    play(old, ana, 0);
    restart();
    ana = come_back(ana);
    shown.push_back(snapshot(ana)["seats"][0]["rating"]);
    shown.push_back(ask(ana, {{"type", "list_followed"}})["players"][0]["rating"]);
    ASSERT_EQ(shown.size(), 7);
    for (const json& one : shown) EXPECT_EQ(one.at("deviation"), 178);
}

}  // namespace
}  // namespace gomoku::server
