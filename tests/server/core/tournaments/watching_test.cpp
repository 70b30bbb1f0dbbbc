#include "tests/server/core/tournaments/tournament_fixture.hpp"

namespace gomoku::server {
namespace {

class Watching : public TournamentTest {
protected:
    std::vector<std::string> listed_for(ConnectionId who, json fields = json::object()) {
        std::vector<std::string> codes;
        fields["limit"] = 1;
        do {
            const json page = look(who, "list_tournaments", fields);
            for (const json& tournament : page["tournaments"]) codes.push_back(tournament["code"]);
            fields["after"] = page["next"];
        } while (!fields["after"].is_null());
        return codes;
    }
};

TEST_F(Watching, AFollowerIsToldOnceWithinASecondAndNobodyElseAtAll) {
    create("swiss", 1);
    const ConnectionId follower = guest();
    seen_by(follower, {{"follow", true}});
    seen_by(follower, {{"follow", true}});
    pass_time(5s);
    EXPECT_TRUE(events[follower].empty());
    for (int told = 1; told <= 3; ++told) {
        enter(guest());
        enter(guest());
        pass_time(600ms);
        EXPECT_EQ(count(follower, "tournament_changed"), told);
        seen_by(follower, {{"follow", true}});
    }
    EXPECT_TRUE(events[players[0]].empty());
}

TEST_F(Watching, ACrowdIsToldInTurnAndHoldsUpNoSmallClub) {
    limits.trusted = true;
    restart();
    create("arena", 70);
    const std::vector<ConnectionId> crowd = players;
    EXPECT_EQ(look(crowd[0], "join_tournament")["tournament"]["standings"].size(), 10);
    for (const ConnectionId who : crowd) seen_by(who, {{"follow", true}});
    enter(guest());
    const auto count_told = [&] {
        return std::ranges::count_if(crowd,
                                     [&](ConnectionId who) { return count(who, "tournament_changed") == 1; });
    };
    EXPECT_LT(count_told(), 10);

    create("swiss", 1);
    seen_by(players[0], {{"follow", true}});
    enter(guest());
    pass_time(50ms);
    EXPECT_EQ(count(players[0], "tournament_changed"), 1);
    EXPECT_LT(count_told(), 70);
    pass_time(1s);
    EXPECT_EQ(count_told(), 70);
}

TEST_F(Watching, ALargeTableIsPagedAndMayLagButItsFollowersAreToldAgain) {
    limits.trusted = true;
    restart();
    create("arena", 0);
    for (int i = 0; i < 530; ++i) {
        send(named("Player " + std::to_string(i)), {{"type", "join_tournament"}, {"tournament", code}});
    }
    EXPECT_EQ(seen_by(last_connection)["me"]["player"]["name"], "Player 529");
    EXPECT_EQ(seen_by(organiser, {{"limit", 1000}})["standings"].size(), 200);
    EXPECT_EQ(look(organiser, "get_tournament", {{"offset", 200}})["next"], 400);
    const json last_page{{"offset", 500}, {"follow", true}};
    const json lagging = seen_by(organiser, last_page);
    EXPECT_EQ(lagging["entrants"], 530);
    EXPECT_LT(lagging["standings"].size(), 30);
    pass_time(1s);
    EXPECT_EQ(count(organiser, "tournament_changed"), 1);
    EXPECT_EQ(seen_by(organiser, last_page)["standings"].back()["place"], 530);
    EXPECT_FALSE(replies[organiser].back().contains("next"));
}

TEST_F(Watching, AStrangerWithTheCodeSeesEveryBoardAndGameOfAnUnlistedTournament) {
    begin("swiss", 4, {{"rounds", 1}, {"settings", {{"listed", false}}}});
    const ConnectionId stranger = guest();
    const json wall{{"moves", true}, {"follow", true}};
    const json first = look(stranger, "list_boards", wall)["boards"];
    act(open(first[0])[0], "resign");
    const auto pair = open(first[1]);
    EXPECT_EQ(act(stranger, "join_room", {{"watch", true}}), "ok");
    pass_time(1s);
    look(stranger, "list_boards", wall);
    events[stranger].clear();
    move(pair[0], "a1");
    pass_time(1s);
    EXPECT_EQ(count(stranger, "boards_changed"), 1);

    crash();
    const json later = look(guest(), "list_boards", wall)["boards"];
    EXPECT_EQ(later[0]["moves"], json({"h8", "i9"}));
    EXPECT_EQ(later[0]["result"], "second_wins");
    EXPECT_EQ(later[1]["moves"], json({"h8", "i9", "a1"}));
    EXPECT_EQ(later[1]["to_act"], 1);
    EXPECT_EQ(ask(guest(), {{"type", "list_games"}, {"game", later[0]["game"]}})["games"].size(), 1);
}

TEST_F(Watching, ListsHaveTheListedAndTheAskersOwnWithTheRunningFirst) {
    using Codes = std::vector<std::string>;
    create("swiss", 0);
    const std::string waiting = code;
    begin("swiss", 2, {{"rounds", 1}, {"settings", {{"listed", false}}}});
    const ConnectionId entrant = players[0];
    const std::string unlisted = code;
    const ConnectionId stranger = guest();
    EXPECT_EQ(listed_for(stranger), Codes{waiting});
    EXPECT_EQ(listed_for(entrant), (Codes{unlisted, waiting}));
    play_round();
    begin("swiss", 2, {{"rounds", 1}});
    play_round();
    EXPECT_EQ(listed_for(stranger, {{"finished", true}}), Codes{code});
    EXPECT_EQ(listed_for(entrant, {{"finished", true}}), (Codes{code, unlisted}));
    EXPECT_EQ(listed_for(organiser, {{"finished", true}}), (Codes{code, unlisted}));
}

TEST_F(Watching, GuessingCodesIsThrottledAndBadPagesAreRefused) {
    limits.wrong_codes = {2, 1};
    restart();
    create("swiss", 1, {{"settings", {{"listed", false}}}});
    EXPECT_EQ(order("get_tournament", {{"offset", -1}}), "bad_request");
    EXPECT_EQ(order("list_boards", {{"limit", 0}}), "bad_request");
    for (const char* type : {"export_results", "export_games", "list_tournaments"})
        EXPECT_EQ(order(type, {{"after", "-1"}}), "bad_request");
    EXPECT_TRUE(seen_by(organiser, {{"offset", 1'000'000}})["standings"].empty());
    const ConnectionId guesser = guest();
    for (int i = 0; i < 2; ++i)
        EXPECT_EQ(in_it(guesser, "get_tournament", {{"tournament", "222222"}}), "no_such_tournament");
    EXPECT_EQ(in_it(guesser, "get_tournament"), "rate_limited");
    EXPECT_EQ(in_it(players[0], "get_tournament"), "ok");
}

TEST_F(Watching, TheExportsHoldEveryRowAndGameAndANameStaysText) {
    create("round_robin", 0);
    for (const char* name : {"=1+1", "Wei", "Olu"}) enter(named(name));
    order("start_tournament");
    for (int round = 0; round < 3; ++round) play_round();
    const std::string csv = look(organiser, "export_results")["csv"];
    EXPECT_NE(csv.find("1,1,\"'=1+1\",,active,2,2,"), std::string::npos) << csv;
    EXPECT_EQ(std::ranges::count(csv, '\n'), 4);
    const json games = look(organiser, "export_games")["games"];
    ASSERT_EQ(games.size(), 3);
    EXPECT_EQ(games[2]["tournament"], (json{{"code", code}, {"name", "Club night"}, {"round", 3}}));
    EXPECT_EQ(games[2]["moves"], json({"h8", "i9"}));
}

TEST_F(Watching, ThePiecesOfAnExportShowOneMoment) {
    limits.trusted = true;
    restart();
    create("arena", 0);
    std::string long_name;
    for (int i = 0; i < 28; ++i) long_name += "五";
    for (int i = 0; i < 320; ++i) {
        players.push_back(named(long_name + std::to_string(i)));
        send(players.back(), {{"type", "join_tournament"}, {"tournament", code}});
    }
    const json first = look(organiser, "export_results");
    const json rest{{"after", first.at("next").get<std::string>()}};
    const json last_piece = look(organiser, "export_results", rest);
    EXPECT_TRUE(last_piece["next"].is_null());
    in_it(players[0], "leave_tournament");
    look(players[1], "export_results");
    EXPECT_EQ(look(organiser, "export_results", rest)["csv"], last_piece["csv"]);
    pass_time(62s);
    EXPECT_EQ(order("export_results", rest), "stale");
}

TEST_F(Watching, APrivateServerShowsNoPreview) {
    create("swiss", 0);
    const auto preview = [&] {
        hub->ask_preview(++last_connection, {PreviewSubject::Kind::Tournament, code}, "there", now);
        settle();
        return previews[last_connection].at(0);
    };
    EXPECT_EQ(preview()->tournament, "Club night");
    act(organiser, "become_host", {{"host_key", host_key}});
    EXPECT_EQ(act(organiser, "set_server_password", {{"password", "long enough"}}), "ok");
    EXPECT_EQ(preview(), nullptr);
}

}  // namespace
}  // namespace gomoku::server
