#include "tests/server/core/tournaments/tournament_fixture.hpp"

namespace gomoku::server {
namespace {

class WaitingForPlayers : public TournamentTest {
protected:
    WaitingForPlayers() {
        limits.idle = std::chrono::years(1);
        restart();
    }

    void leap(Millis time) {
        now += time;
        pass_time(1s);
    }

    /// Only the organiser comes back.
    void restart_alone() {
        restart();
        organiser = come_back(organiser);
    }

    void bring_back(std::initializer_list<int> numbers) {
        for (const int number : numbers) players[number] = come_back(players[number]);
        pass_time(1s);
    }

    void all_ask(const std::string& type, const json& fields = json::object()) {
        for (const ConnectionId who : players) EXPECT_EQ(in_it(who, type, fields), "ok");
        pass_time(1s);
    }
};

TEST_F(WaitingForPlayers, AfterARestartTheRoundIsPairedWhenAllAreBack) {
    begin("swiss", 4, {{"rounds", 2}, {"pause_ms", 5000}});
    play_round();
    restart_alone();
    leap(3h);
    EXPECT_EQ(shown()["awaits"], "players");
    EXPECT_NEAR(shown()["ends_in_ms"].get<double>(), Millis{21h}.count(), 10'000);
    bring_back({0, 1, 2});
    EXPECT_EQ(seen_by(players[0])["waiting"], "players_away");
    EXPECT_EQ(shown()["round"], 1);
    bring_back({3});
    EXPECT_FALSE(shown().contains("awaits"));
    play_round();
    EXPECT_EQ(shown()["ended"], "complete");
    for (const ConnectionId who : players) EXPECT_EQ(row_of(who)["played"], 2);
}

TEST_F(WaitingForPlayers, ASetStartWaitsFiveMinutesForMostAndOneForAFew) {
    create("round_robin", 6, {{"starts_at_ms", (date() + 1h).time_since_epoch().count()}});
    now += 2h;
    restart_alone();
    bring_back({0});
    leap(1h);
    EXPECT_FALSE(shown().contains("next_in_ms"));
    bring_back({1});
    EXPECT_NEAR(shown()["next_in_ms"].get<double>(), 300'000, 1000);
    bring_back({2});
    const int left = shown()["next_in_ms"];
    EXPECT_NEAR(left, 60'000, 1000);
    pass_time(Millis{left - 1});
    EXPECT_EQ(shown()["round"], 0);
    pass_time(1ms);
    EXPECT_EQ(shown()["round"], 1);
}

TEST_F(WaitingForPlayers, ARoundThatEverybodyMissedIsFollowedByTheNextOnceTheyRejoin) {
    for (const char* format : {"swiss", "round_robin"}) {
        begin(format, 4);
        pass_time(2min);
        EXPECT_EQ(shown()["state"], "running");
        EXPECT_EQ(shown()["round"], 1);
        all_ask("join_tournament");
        EXPECT_EQ(shown()["games_running"], 2);
    }
}

TEST_F(WaitingForPlayers, ABreakEndsNothingEvenIfTwoWhoHaveMetStayOrItFollowsALongHold) {
    begin("swiss", 4, {{"rounds", 3}});
    const auto pausing = pair_at(boards()[0]);
    for (const ConnectionId who : pausing) in_it(who, "leave_tournament", {{"pause", true}});
    play_round();
    leap(2h);
    EXPECT_EQ(shown()["awaits"], "opponents");
    all_ask("leave_tournament", {{"pause", true}});
    order("change_tournament", {{"on_hold", true}});
    leap(48h);
    order("change_tournament", {{"on_hold", false}});
    leap(2h);
    all_ask("join_tournament");
    EXPECT_EQ(shown()["round"], 2);
    EXPECT_EQ(shown()["games_running"], 2);
}

TEST_F(WaitingForPlayers, WithOnlyNoShowsLeftItEndsAfterADayAndHasNoWinner) {
    begin("swiss", 4);
    pass_time(35s);
    leap(24h - 1min);
    EXPECT_EQ(shown()["state"], "running");
    leap(1min);
    EXPECT_EQ(shown()["ended"], "too_few_players");
    const json finished{{"type", "list_tournaments"}, {"finished", true}};
    EXPECT_TRUE(ask(organiser, finished)["tournaments"].at(0)["standings"].empty());
    EXPECT_TRUE(ask(guest(), finished)["tournaments"].empty());
}

TEST_F(WaitingForPlayers, TheOrganiserPairsThoseWhoAreThereOrEndsIt) {
    begin("swiss", 6);
    pass_time(35s);
    EXPECT_EQ(order("start_tournament"), "not_allowed");
    for (const json& board : boards()) in_it(pair_at(board)[0], "join_tournament");
    pass_time(1s);
    EXPECT_EQ(shown()["round"], 1);
    EXPECT_EQ(order("start_tournament"), "ok");
    EXPECT_EQ(shown()["round"], 2);
    pass_time(35s);
    EXPECT_EQ(shown()["awaits"], "opponents");
    order("end_tournament");
    EXPECT_EQ(shown()["ended"], "by_organiser");
}

TEST_F(WaitingForPlayers, NobodyWaitsForOneNoShowOrForThoseWhoWithdrew) {
    begin("swiss", 3);
    const json board = boards()[0];
    room = board["room"];
    act(pair_at(board)[1], "join_room");
    pass_time(32s);
    play_round();
    EXPECT_EQ(shown()["round"], 2);
    EXPECT_EQ(shown()["ended"], "no_legal_round");

    begin("swiss", 4);
    all_ask("leave_tournament");
    play_round();
    EXPECT_EQ(shown()["ended"], "too_few_players");
}

}  // namespace
}  // namespace gomoku::server
