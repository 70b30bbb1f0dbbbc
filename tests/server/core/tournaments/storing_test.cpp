#include "tests/server/core/tournaments/tournament_fixture.hpp"

namespace gomoku::server {
namespace {

class StoringTournaments : public TournamentTest {
protected:
    /// Returns false if there was nothing to commit.
    bool commit_once() {
        collect();
        const auto batch = hub->begin_commit(now);
        if (!batch) return false;
        store->commit(*batch);
        hub->committed(now);
        return true;
    }

    void post(ConnectionId who, const std::string& type) {
        send(who, {{"type", type}, {"tournament", code}});
    }

    void expect_one_game_each() {
        for (const ConnectionId who : players) ASSERT_EQ(ask(who, {{"type", "my_games"}})["games"].size(), 1);
        EXPECT_EQ(boards().size(), players.size() / 2);
    }
};

TEST_F(StoringTournaments, ARoundIsPairedOnceAndEachPairingGetsItsGameWhereverTheServerDies) {
    for (int commits_before = 1; commits_before <= 4; ++commits_before) {
        create("swiss", 4);
        post(organiser, "start_tournament");
        for (int i = 0; i < commits_before; ++i) commit_once();
        crash();
        pass_time(1s);
        EXPECT_EQ(shown()["round"], 1);
        expect_one_game_each();
    }
}

TEST_F(StoringTournaments, ALargeRoundStartsOverSeveralCommitsAndARestartStartsTheRest) {
    limits.trusted = true;
    restart();
    create("swiss", 80);
    post(organiser, "start_tournament");
    while (hub->census().games == 0) ASSERT_TRUE(commit_once());
    EXPECT_LT(hub->census().games, 40);
    for (const ConnectionId who : players) EXPECT_EQ(count(who, "paired"), 0) << "told before it was stored";
    commit_once();
    crash();
    expect_one_game_each();
}

TEST_F(StoringTournaments, AResultAndTheTournamentsEndShareTheCommitOfTheGamesEnd) {
    begin("swiss", 2, {{"rounds", 1}});
    const auto [loser, winner] = open(boards()[0]);
    const std::string winner_id = ids[winner];
    send(loser, {{"type", "resign"}});
    commit_once();
    crash();
    EXPECT_EQ(hub->census().tournaments, 0) << "a finished one is not read at the start";
    EXPECT_EQ(shown()["ended"], "complete");
    EXPECT_EQ(shown()["standings"][0]["player"]["id"], winner_id);
    EXPECT_EQ(shown()["standings"][0]["score"], 1);
    pass_time(62s);
    EXPECT_EQ(hub->census().tournaments, 0);
}

TEST_F(StoringTournaments, EachChangeWhoseCommitFailsIsUndone) {
    create("swiss", 4, {{"rounds", 1}});
    const auto expect_undone = [&](const auto& change) {
        const json before = shown();
        disk_is_full = true;
        EXPECT_EQ(change(), "unavailable");
        disk_is_full = false;
        EXPECT_EQ(shown(), before);
        pass_time(2s);
        EXPECT_EQ(shown(), before);
    };
    const ConnectionId newcomer = guest();
    expect_undone([&] { return ask(organiser, plan_of("arena")).value("code", "ok"); });
    EXPECT_EQ(hub->census().tournaments, 1);
    expect_undone([&] { return in_it(newcomer, "join_tournament"); });
    expect_undone([&] { return in_it(players[0], "leave_tournament"); });
    expect_undone([&] { return act(players[1], "rename", {{"name", "Other"}}); });
    expect_undone([&] { return order("end_tournament"); });
    expect_undone([&] { return order("start_tournament"); });
    order("start_tournament");
    win(players[0]);
    const json last_game = boards()[boards()[0].contains("room") ? 0 : 1];
    const ConnectionId loser = open(last_game)[0];
    expect_undone([&] { return order("remove_entrant", {{"player", ids[loser]}}); });
    expect_undone([&] { return act(loser, "resign"); });
    EXPECT_EQ(act(loser, "resign"), "ok");
    const json finished = shown();
    EXPECT_EQ(finished["state"], "finished");
    crash();
    EXPECT_EQ(shown(), finished);
}

TEST_F(StoringTournaments, ARoundThatCouldNotBeStoredIsPairedWhenTheDiskIsBack) {
    pairing_is_slow = true;
    begin("swiss", 4);
    pairing_is_slow = false;
    disk_is_full = true;
    finish_pairing();
    pass_time(5s);
    EXPECT_EQ(count(players[0], "paired"), 0);
    disk_is_full = false;
    pass_time(3s);
    EXPECT_EQ(count(players[0], "paired"), 1);
    expect_one_game_each();
}

TEST_F(StoringTournaments, NoRoundAwaitsItsPlayersWhenTheEndOfTheLastWasUndone) {
    begin("round_robin", 3);
    const auto [removed, other] = open(boards()[0]);
    in_it(other, "leave_tournament", {{"pause", true}});
    const json before = shown();

    // The next round falls due, and has too few players, while the removal is on its way to the disk.
    send(organiser, {{"type", "remove_entrant"}, {"tournament", code}, {"player", ids[removed]}});
    collect();
    hub->wake(now);
    disk_is_full = true;
    commit_everything();
    disk_is_full = false;
    EXPECT_EQ(shown(), before);
}

TEST_F(StoringTournaments, APairingThatAChangeHasOutdatedIsMadeAgain) {
    pairing_is_slow = true;
    begin("swiss", 4);
    in_it(players[0], "leave_tournament");
    const ConnectionId late = enter(guest());
    finish_pairing();
    EXPECT_EQ(shown()["round"], 0);
    finish_pairing();
    settle();
    EXPECT_EQ(count(late, "paired"), 1);
    EXPECT_EQ(shown()["entrants"], 4);
}

TEST_F(StoringTournaments, AnEntrantWhoKeepsPausingCannotHoldUpARound) {
    pairing_is_slow = true;
    begin("swiss", 4);
    for (int i = 0; i < 3; ++i) {
        in_it(players[0], i % 2 == 0 ? "leave_tournament" : "join_tournament", {{"pause", true}});
        finish_pairing();
        settle();
    }
    EXPECT_EQ(shown()["round"], 1);
    EXPECT_EQ(row_of(players[0])["games"][0]["outcome"], "forfeit_loss");
    EXPECT_EQ(count(players[0], "paired"), 0);
}

TEST_F(StoringTournaments, NoRoundComesOfAPairingThatReturnsAfterTheEnd) {
    pairing_is_slow = true;
    begin("swiss", 4);
    order("end_tournament");
    finish_pairing();
    settle();
    EXPECT_EQ(shown()["state"], "finished");
    EXPECT_TRUE(boards().empty());
}

TEST_F(StoringTournaments, ItStartsAtItsTimeAlsoIfThatPassedInDowntimeWhichNoPauseCounts) {
    const auto in = [&](Millis wait) { return (date() + wait).time_since_epoch().count(); };
    create("swiss", 2, {{"starts_at_ms", in(90s)}});
    pass_time(89s);
    EXPECT_EQ(shown()["next_in_ms"], 1000);
    pass_time(1s);
    EXPECT_EQ(count(players[0], "paired"), 1);

    create("swiss", 4, {{"starts_at_ms", in(1h)}, {"pause_ms", 60'000}});
    crash(2h);
    pass_time(1s);
    play_round();
    crash(2h);
    EXPECT_EQ(shown()["round"], 1);
    EXPECT_GE(shown()["next_in_ms"], 59'000);
}

TEST_F(StoringTournaments, ARoundEndsAfterARestartToWhichNobodyComesBack) {
    begin("swiss", 2, {{"rounds", 1}});
    restart();
    pass_time(6min);
    organiser = come_back(organiser);
    EXPECT_EQ(shown()["state"], "finished");
}

TEST_F(StoringTournaments, ACreationThatIsSentAgainMakesNoSecondTournament) {
    create("swiss", 0, {{"key", "once"}});
    crash();
    EXPECT_EQ(ask(organiser, plan_of("swiss", {{"key", "once"}}))["tournament"]["code"], code);
    EXPECT_EQ(hub->census().tournaments, 1);
}

TEST_F(StoringTournaments, OneThatIsNeverStartedExpiresAndItsGuestsAreNotForgotten) {
    limits.keep_days = limits.forget_days = 1;
    restart();
    create("swiss", 1);
    leave(players[0]);
    for (int day = 0; day < 3; ++day) {
        now += std::chrono::days(1);
        pass_time(2s);
    }
    crash();
    EXPECT_EQ(shown()["state"], "finished");
    EXPECT_EQ(row_of(players[0])["player"]["name"], "Player 0");
    EXPECT_TRUE(ask(guest(), {{"type", "list_tournaments"}, {"finished", true}})["tournaments"].empty());
}

}  // namespace
}  // namespace gomoku::server
