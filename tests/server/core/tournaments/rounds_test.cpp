#include "tests/server/core/tournaments/tournament_fixture.hpp"

namespace gomoku::server {
namespace {

using Rounds = TournamentTest;

TEST_F(Rounds, ASwissRepeatsNoPairBalancesWhoOpensAndGivesEachByeToTheLowestWithoutOne) {
    begin("swiss", 9, {{"rounds", 5}});
    std::set<std::set<ConnectionId>> pairs;
    std::set<json> byes;
    std::map<json, double> scores;
    std::map<ConnectionId, std::string> sides;
    for (int round = 1; round <= 5; ++round) {
        const json list = look(organiser, "list_boards");
        const json bye = list.at("byes").at(0)["id"];
        for (const auto& [id, score] : scores) EXPECT_TRUE(byes.contains(id) || scores[bye] <= score);
        EXPECT_TRUE(byes.insert(bye).second);
        for (const json& board : list["boards"]) {
            const auto [first, second] = pair_at(board);
            EXPECT_TRUE(pairs.insert({first, second}).second);
            sides[first] += '1';
            sides[second] += '2';
            const json ref{{"code", code}, {"name", "Club night"}, {"round", round}};
            EXPECT_EQ(last(first, "paired"),
                      (json{{"type", "paired"}, {"room", board["room"]}, {"tournament", ref}}));
            EXPECT_EQ(row_of(second)["room"], board["room"]);
        }
        order("change_tournament", {{"on_hold", true}});
        play_round();
        const json standings = shown()["standings"];
        for (const json& row : standings) scores[row["player"]["id"]] = row["score"];
        order("change_tournament", {{"on_hold", false}});
    }
    for (const auto& [who, order] : sides)
        EXPECT_TRUE(order.find("111") == std::string::npos && order.find("222") == std::string::npos)
            << order;
    EXPECT_EQ(shown()["ended"], "complete");
    EXPECT_EQ(row_of(players[0])["score"], 5);
    EXPECT_EQ(row_of(players[0])["place"], 1);
}

TEST_F(Rounds, EachTieBreakIsTheSumOfTheTermsThatAreShown) {
    begin("swiss", 5, {{"rounds", 3}});
    for (int round = 0; round < 3; ++round) play_round();
    const json standings = shown()["standings"];
    for (const json& row : standings) {
        double buchholz = 0;
        double sonneborn_berger = 0;
        for (const json& cell : row["games"]) {
            const json& against =
                cell["outcome"] == "bye" ? row : standings[cell["opponent_place"].get<int>() - 1];
            EXPECT_EQ(cell["buchholz"], against["score"]);
            buchholz += cell["buchholz"].get<double>();
            sonneborn_berger += cell["buchholz"].get<double>() * cell["points"].get<double>();
        }
        EXPECT_EQ(row["buchholz"], buchholz);
        EXPECT_EQ(row["sonneborn_berger"], sonneborn_berger);
    }
}

TEST_F(Rounds, TooManyRoundsAreFlaggedBeforeTheStartAndEndCleanlyAfterIt) {
    create("swiss", 4, {{"rounds", 7}});
    EXPECT_EQ(shown()["too_many_rounds"], true);
    EXPECT_EQ(order("change_tournament", {{"format", "round_robin"}}), "ok");
    EXPECT_FALSE(shown().contains("too_many_rounds") || shown().contains("rounds"));
    EXPECT_EQ(order("change_tournament", {{"format", "arena"}}), "not_allowed");
    EXPECT_EQ(order("change_tournament", {{"format", "swiss"}, {"rounds", 7}}), "ok");
    order("start_tournament");
    for (int round = 0; round < 3; ++round) play_round();
    EXPECT_EQ(shown()["ended"], "no_legal_round");
    EXPECT_EQ(shown()["round"], 3);
}

TEST_F(Rounds, ARoundEndsExactlyWithItsLastResultAndThenWaitsOutThePause) {
    begin("swiss", 5, {{"rounds", 2}, {"pause_ms", 20'000}});
    const json first = boards();
    act(open(first[0])[0], "resign");
    const auto pair = open(first[1]);
    stay(1min);
    EXPECT_EQ(shown()["games_running"], 1);
    EXPECT_FALSE(shown().contains("next_in_ms"));
    std::multiset<std::string> reasons;
    for (const ConnectionId who : players) reasons.insert(seen_by(who).value("waiting", "playing"));
    EXPECT_EQ(reasons, (std::multiset<std::string>{"bye", "next_round", "next_round", "playing", "playing"}));

    act(pair[0], "resign");
    EXPECT_EQ(shown()["next_in_ms"], 20'000);
    pass_time(19'999ms);
    EXPECT_EQ(shown()["round"], 1);
    pass_time(1ms);
    EXPECT_EQ(shown()["round"], 2);
}

TEST_F(Rounds, LeavingAndRejoiningEarnsNothingAndEntryClosesWhenItSaid) {
    begin("swiss", 6, {{"rounds", 4}});
    EXPECT_EQ(shown()["last_entry_round"], 3);
    EXPECT_EQ(in_it(players[0], "leave_tournament"), "ok");
    EXPECT_EQ(in_it(players[1], "leave_tournament", {{"pause", true}}), "ok");
    play_round();
    const json score = row_of(players[0])["score"];
    EXPECT_EQ(score, 1) << "a running game goes on";
    EXPECT_EQ(row_of(players[0])["status"], "withdrawn");
    EXPECT_EQ(row_of(players[1])["status"], "paused");
    EXPECT_EQ(boards().size(), 2);

    in_it(players[0], "join_tournament");
    const ConnectionId late = enter(named("Late"));
    EXPECT_EQ(row_of(players[0])["score"], score);
    EXPECT_EQ(row_of(players[0])["games"][1]["outcome"], "missed");
    EXPECT_EQ(row_of(late)["score"], 0);
    play_round();
    EXPECT_TRUE(board_of(late).is_object() && board_of(players[0]).is_object());
    EXPECT_FALSE(shown().contains("joinable"));
    EXPECT_EQ(in_it(guest(), "join_tournament"), "not_allowed");
    EXPECT_EQ(in_it(players[1], "join_tournament"), "ok");
}

TEST_F(Rounds, ANoShowForfeitsOnceIsPausedAndRanksBelowThoseWhoPlayed) {
    begin("swiss", 4, {{"rounds", 2}});
    const json first = boards();
    const auto [present, absent] = pair_at(first[0]);
    act(open(first[1])[0], "resign");
    room = first[0]["room"];
    act(present, "join_room");
    move(present, "h8");
    pass_time(35s);
    EXPECT_EQ(boards({{"round", 1}})[0]["result"], "second_forfeits");
    EXPECT_EQ(shown()["round"], 2);
    EXPECT_EQ(count(absent, "paired"), 1);
    play_round();
    EXPECT_EQ(row_of(absent)["status"], "no_show");
    EXPECT_EQ(row_of(absent)["place"], 4);
}

TEST_F(Rounds, BothForfeitIfNeitherComesAndThenTooFewAreLeft) {
    begin("swiss", 2, {{"rounds", 3}});
    pass_time(35s);
    EXPECT_EQ(boards()[0]["result"], "both_forfeit");
    EXPECT_EQ(shown()["ended"], "too_few_players");
    EXPECT_EQ(row_of(players[0])["score"], 0);
}

TEST_F(Rounds, ARemovedPlayerForfeitsAndStaysOutUntilTheOrganiserRelents) {
    begin("swiss", 4, {{"rounds", 3}, {"pause_ms", 5000}});
    const json first = boards();
    act(open(first[0])[0], "resign");
    const auto [removed, other] = open(first[1]);
    EXPECT_EQ(in_it(other, "remove_entrant", {{"player", ids[removed]}}), "not_allowed");
    EXPECT_EQ(order("remove_entrant", {{"player", ids[removed]}}), "ok");
    EXPECT_EQ(snapshot(other)["game"]["result"]["seat"], 1);
    EXPECT_EQ(row_of(other)["score"], 1);
    EXPECT_EQ(shown()["next_in_ms"], 5000);
    in_it(removed, "leave_tournament");
    EXPECT_EQ(in_it(removed, "join_tournament"), "not_allowed");
    EXPECT_EQ(order("add_entrant", {{"player", ids[removed]}}), "ok");
    EXPECT_EQ(in_it(removed, "join_tournament"), "ok");
    pass_time(5s);
    EXPECT_TRUE(board_of(removed).is_object());
}

TEST_F(Rounds, ACorrectionEndsARunningGameAndStillWorksLongAfterTheEnd) {
    begin("swiss", 2, {{"rounds", 1}});
    const auto [first, second] = open(boards()[0]);
    EXPECT_EQ(order("correct_result", {{"board", 1}, {"result", "draw"}}), "bad_request");
    EXPECT_EQ(order("correct_result", {{"board", 0}, {"result", "first_wins"}}), "ok");
    EXPECT_EQ(move(first, "a1"), "game_over");
    EXPECT_EQ(row_of(first)["place"], 1);

    const std::string second_id = ids[second];
    crash();
    EXPECT_EQ(order("correct_result", {{"board", 0}, {"result", "second_wins"}}), "ok");
    crash();
    EXPECT_EQ(boards()[0]["corrected"], true);
    const json listed = ask(organiser, {{"type", "list_tournaments"}, {"finished", true}})["tournaments"];
    ASSERT_EQ(listed.size(), 1);
    EXPECT_EQ(listed[0]["standings"][0]["player"]["id"], second_id);
    EXPECT_EQ(shown()["standings"][0]["player"]["id"], second_id);
}

TEST_F(Rounds, AHoldStopsThePairingAndAnEndWaitsForTheLastGame) {
    begin("swiss", 4, {{"rounds", 3}});
    order("change_tournament", {{"on_hold", true}});
    play_round();
    pass_time(1min);
    EXPECT_EQ(seen_by(players[0])["waiting"], "on_hold");
    order("change_tournament", {{"on_hold", false}});
    EXPECT_EQ(order("change_tournament", {{"rounds", 1}}), "not_allowed");
    win(players[0]);
    EXPECT_EQ(order("end_tournament"), "ok");
    EXPECT_EQ(seen_by(players[0])["waiting"], "closing");
    EXPECT_EQ(shown()["state"], "running");
    play_round();
    EXPECT_EQ(shown()["ended"], "by_organiser");
    EXPECT_EQ(shown()["round"], 2);
}

TEST_F(Rounds, ADoubleRoundRobinHasEachPairOnceEachWayAndARestScoresNothing) {
    begin("round_robin", 3, {{"double", true}});
    EXPECT_EQ(shown()["rounds"], 6);
    EXPECT_EQ(in_it(guest(), "join_tournament"), "not_allowed");
    std::set<std::array<ConnectionId, 2>> pairs;
    for (int round = 0; round < 6; ++round) {
        pairs.insert(pair_at(boards().at(0)));
        play_round();
    }
    EXPECT_EQ(pairs.size(), 6);
    EXPECT_EQ(shown()["ended"], "complete");
    for (const int number : {0, 1, 2}) EXPECT_EQ(row_of(players[number])["score"], 4 - 2 * number);
}

TEST_F(Rounds, AnEarlyLeaversGamesLeaveARoundRobinsTableButStayRated) {
    create("round_robin", 0, {{"settings", {{"rated", true}}}});
    EXPECT_EQ(in_it(guest(), "join_tournament"), "not_allowed");
    for (const char* name : {"Ana", "Wei", "Olu", "Ivo"}) enter(member(name));
    order("start_tournament");
    in_it(players[0], "leave_tournament");
    for (int round = 0; round < 3; ++round) play_round();
    EXPECT_EQ(shown()["ended"], "complete");
    EXPECT_EQ(row_of(players[0])["games"][0]["annulled"], true);
    EXPECT_EQ(row_of(players[0])["place"], 4);
    for (const int number : {1, 2, 3}) EXPECT_EQ(row_of(players[number])["score"], 3 - number);
    const json rating = ask(players[0], {{"type", "profile"}})["ratings"]["freestyle"];
    EXPECT_EQ(rating["games"], 1);
    EXPECT_GT(rating["rating"], 1500);
}

TEST_F(Rounds, UnderASwapOpeningTheFirstOfAPairingOpens) {
    begin("round_robin", 2, {{"double", true}, {"settings", {{"opening", "swap2"}}}});
    std::set<ConnectionId> openers;
    for (int round = 0; round < 2; ++round) {
        const json board = boards({{"moves", true}})[0];
        EXPECT_FALSE(board.contains("black"));
        const auto [first, second] = pair_at(board);
        room = board["room"];
        for (const char* at : {"h8", "i9", "j8"}) EXPECT_EQ(move(first, at), "ok");
        EXPECT_EQ(act(second, "choose", {{"option", "black"}}), "ok");
        EXPECT_EQ(boards({{"moves", true}})[0]["black"], 1);
        act(first, "resign");
        openers.insert(first);
    }
    EXPECT_EQ(openers.size(), 2);
    EXPECT_EQ(row_of(players[0])["score"], 1);
}

TEST_F(Rounds, ASlowGameWaitsForPlayersWhoAreOffline) {
    begin("swiss", 2, {{"rounds", 1}, {"settings", {{"clock", nullptr}, {"days_per_move", 1}}}});
    EXPECT_EQ(last(players[0], "paired")["slow"], true);
    crash(std::chrono::days(3));
    stay(10min);
    EXPECT_EQ(boards({{"moves", true}})[0]["to_act"], 0);
    win(players[1]);
    EXPECT_EQ(row_of(players[1])["score"], 1);
}

}  // namespace
}  // namespace gomoku::server
