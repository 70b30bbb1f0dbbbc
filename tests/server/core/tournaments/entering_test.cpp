#include "tests/server/core/tournaments/tournament_fixture.hpp"

namespace gomoku::server {
namespace {

class Entering : public TournamentTest {
protected:
    ConnectionId host() {
        const ConnectionId who = named("Host");
        act(who, "become_host", {{"host_key", host_key}});
        return who;
    }

    ConnectionId engine() {
        const ConnectionId who = connect();
        ids[who] = ask(who, {{"type", "hello"}, {"name", "Engine"}, {"engine", true}})["player"]["id"];
        return who;
    }

    std::string try_plan(ConnectionId who, const std::string& format, const json& plan = json::object()) {
        return ask(who, plan_of(format, plan)).value("code", "ok");
    }
};

TEST_F(Entering, AClassOfFortyGuestsBehindOneAddressPlaysOnTheDefaultLimits) {
    create("swiss", 40, {{"rounds", 2}, {"settings", {{"listed", false}}}});
    order("start_tournament");
    for (int round = 0; round < 2; ++round) {
        for (const ConnectionId who : players)
            EXPECT_TRUE(seen_by(who, {{"follow", true}})["me"].contains("room"));
        play_round();
    }
    EXPECT_EQ(shown()["ended"], "complete");
    for (const ConnectionId who : players) EXPECT_EQ(count(who, "paired"), 2);
}

TEST_F(Entering, BadPlansAreRefused) {
    organiser = member("Organiser");
    const std::vector<std::pair<json, std::string>> cases{
        {{{"name", " \n"}}, "bad_request"},
        {{{"name", std::string(61, 'x')}}, "too_long"},
        {{{"format", "knockout"}}, "bad_request"},
        {{{"rounds", 0}}, "bad_request"},
        {{{"rounds", 51}}, "bad_request"},
        {{{"pause_ms", -1}}, "bad_request"},
        {{{"format", "arena"}, {"duration_ms", 0}}, "bad_request"},
        {{{"format", "arena"}, {"duration_ms", 86'400'001}}, "bad_request"},
        {{{"format", "arena"}, {"settings", {{"clock", nullptr}, {"days_per_move", 1}}}}, "unsupported"},
        {{{"starts_at_ms", 1}}, "bad_request"},
        {{{"settings", {{"rules", "chess"}}}}, "unsupported"},
        {{{"settings", {{"bot", "club"}}}}, "unsupported"},
        {{{"settings", {{"clock", {{"base_ms", 60'000}, {"opponent_base_ms", 9000}}}}}}, "unsupported"}};
    for (const auto& [plan, error] : cases) EXPECT_EQ(try_plan(organiser, "swiss", plan), error) << plan;
    EXPECT_EQ(hub->census().tournaments, 0);
}

TEST_F(Entering, AccountsAndHostsOrganiseWithinTheirLimits) {
    limits.tournaments_per_organiser = 1;
    limits.tournaments = 3;
    restart();
    EXPECT_EQ(try_plan(guest(), "swiss"), "not_allowed");
    create("swiss", 1);
    EXPECT_EQ(order("start_tournament"), "not_allowed");
    EXPECT_EQ(try_plan(organiser, "swiss"), "not_allowed");
    const ConnectionId the_host = host();
    for (const char* outcome : {"ok", "ok", "unavailable"}) EXPECT_EQ(try_plan(the_host, "swiss"), outcome);
    EXPECT_EQ(in_it(players[0], "end_tournament"), "not_allowed");
    EXPECT_EQ(in_it(the_host, "end_tournament"), "ok");
    EXPECT_EQ(in_it(guest(), "join_tournament"), "not_allowed");
    act(the_host, "moderate", {{"player", ids[organiser]}, {"action", "mute"}});
    EXPECT_EQ(try_plan(organiser, "swiss"), "muted");
}

TEST_F(Entering, AFullTournamentTakesNobodyUntilSomebodyLeaves) {
    create("round_robin", 50);
    const ConnectionId late = guest();
    EXPECT_EQ(in_it(late, "join_tournament"), "not_allowed");
    EXPECT_EQ(in_it(players[7], "join_tournament"), "ok");
    in_it(players[7], "leave_tournament");
    EXPECT_FALSE(seen_by(players[7]).contains("me"));
    EXPECT_EQ(row_of(players[49])["player"]["name"], "Player 49");
    EXPECT_EQ(in_it(late, "join_tournament"), "ok");
}

TEST_F(Entering, SomebodyRemovedBeforeTheyPlayedIsInNoTable) {
    create("round_robin", 3);
    order("remove_entrant", {{"player", ids[players[0]]}});
    order("start_tournament");
    EXPECT_EQ(shown()["rounds"], 1);
    EXPECT_EQ(shown()["entrants"], 2);
    EXPECT_EQ(shown().dump().find("Player 0"), std::string::npos);
    EXPECT_EQ(row_of(players[0])["status"], "removed");
    EXPECT_EQ(order("add_entrant", {{"player", ids[players[0]]}}), "not_allowed");
}

TEST_F(Entering, TheOrganisersBlockKeepsAPlayerOutButNobodyDodgesAnOpponentByOne) {
    create("swiss", 2);
    const ConnectionId pest = guest();
    act(organiser, "ignore", {{"player", ids[pest]}, {"level", "block"}});
    EXPECT_EQ(in_it(pest, "join_tournament"), "not_allowed");
    act(players[0], "ignore", {{"player", ids[players[1]]}, {"level", "block"}});
    order("start_tournament");
    win(players[1]);
    EXPECT_EQ(row_of(players[1])["score"], 1);
}

TEST_F(Entering, NobodyWaitsForTheBanned) {
    begin("swiss", 5);
    order("change_tournament", {{"on_hold", true}});
    play_round();
    const ConnectionId the_host = host();
    for (const ConnectionId who : {players[0], organiser})
        EXPECT_EQ(act(the_host, "moderate", {{"player", ids[who]}, {"action", "ban"}}), "ok");
    pass_time(2s);
    const json list = look(the_host, "list_boards");
    EXPECT_EQ(list["boards"].at(1)["round"], 2);
    EXPECT_EQ(list.dump().find("Player 0"), std::string::npos);
}

TEST_F(Entering, TheOrganiserSeatsTheAiAndEnginesButNoPerson) {
    create("round_robin", 0);
    const ConnectionId program = engine();
    EXPECT_EQ(order("add_entrant"), "bad_request");
    EXPECT_EQ(order("add_entrant", {{"bot", "oracle"}}), "unsupported");
    EXPECT_EQ(order("add_entrant", {{"player", "nobody"}}), "no_such_player");
    EXPECT_EQ(order("add_entrant", {{"player", ids[guest()]}}), "not_allowed");
    for (int i = 0; i < 2; ++i) {
        EXPECT_EQ(order("add_entrant", {{"bot", "club"}}), "ok");
        EXPECT_EQ(order("add_entrant", {{"player", ids[program]}}), "ok");
    }
    EXPECT_EQ(shown()["entrants"], 2);
    order("start_tournament");
    room = last(program, "paired")["room"];
    const json seats = snapshot(program)["seats"];
    EXPECT_TRUE(seats[0].value("bot", "") == "club" || seats[1].value("bot", "") == "club");
    in_it(program, "leave_tournament", {{"pause", true}});
    EXPECT_EQ(order("add_entrant", {{"player", ids[program]}}), "not_allowed");
}

TEST_F(Entering, APlayerInAnotherGameIsToldOfTheirRoundOnEveryConnection) {
    create("swiss", 2);
    const ConnectionId phone = come_back(players[0]);
    room = ask(players[0],
               {{"type", "create_room"}, {"settings", {{"clock", {{"base_ms", 60'000}}}}}})["room"]["code"];
    act(guest(), "join_room");
    order("start_tournament");
    EXPECT_EQ(count(players[0], "paired") + count(phone, "paired"), 2);
    EXPECT_EQ(ask(phone, {{"type", "my_games"}})["games"].size(), 2);
}

TEST_F(Entering, ANewNameShowsAtOnceAndADeletedAccountLeavesNone) {
    create("swiss", 1, {{"rounds", 1}});
    enter(organiser);
    order("start_tournament");
    act(organiser, "rename", {{"name", "Zenobia"}});
    EXPECT_EQ(shown()["organiser"]["name"], "Zenobia");
    win(organiser);
    EXPECT_EQ(shown()["standings"][0]["player"]["name"], "Zenobia");
    const ConnectionId visitor = guest();
    const std::string finished = code;
    create("swiss", 0);
    enter(organiser);

    EXPECT_EQ(act(organiser, "delete_account", {{"password", "long enough"}}), "ok");
    EXPECT_EQ(seen_by(visitor)["state"], "finished");
    EXPECT_EQ(seen_by(visitor)["entrants"], 0);
    code = finished;
    const auto expect_no_name = [&](ConnectionId who) {
        for (const char* type :
             {"get_tournament", "list_boards", "export_results", "export_games", "list_tournaments"}) {
            const std::string text = look(who, type, {{"games", true}, {"finished", true}}).dump();
            EXPECT_EQ(text.find("Zenobia"), std::string::npos) << type;
            EXPECT_NE(text.find("(deleted)"), std::string::npos) << type;
        }
    };
    expect_no_name(visitor);
    restart();
    expect_no_name(come_back(visitor));
}

TEST_F(Entering, ADeletedAccountsRatingLeavesTheTableAndTheStore) {
    create("swiss", 1, {{"rounds", 1}});
    const ConnectionId leaver = enter(member("Leaver"));
    order("start_tournament");
    win(leaver);
    const auto csv = [&] { return look(organiser, "export_results")["csv"].get<std::string>(); };
    EXPECT_NE(csv().find(",1500,"), std::string::npos);
    act(leaver, "delete_account", {{"password", "long enough"}});
    EXPECT_EQ(csv().find(",1500,"), std::string::npos);
    EXPECT_FALSE(shown()["standings"][0].contains("rating"));
    EXPECT_FALSE(archive->tournaments().with_code(code).value().entrants.at(1).rating);
}

TEST_F(Entering, OnlyAHostSeatsAnEngineInARatedTournamentAndNobodyABannedOne) {
    create("arena", 0, {{"settings", {{"rated", true}}}});
    const ConnectionId program = engine();
    act(program, "register", {{"password", "long enough"}});
    const json seat{{"player", ids[program]}};
    EXPECT_EQ(order("add_entrant", seat), "not_allowed");
    const ConnectionId the_host = host();
    EXPECT_EQ(in_it(the_host, "add_entrant", seat), "ok");
    order("remove_entrant", seat);
    act(the_host, "moderate", {{"player", ids[program]}, {"action", "ban"}});
    EXPECT_EQ(in_it(the_host, "add_entrant", seat), "ok");
    EXPECT_EQ(shown()["entrants"], 0);
}

TEST_F(Entering, WhatHasATableWorkedOutAfreshIsChargedByItsSize) {
    create("swiss", 40);
    limits.work = {60, 1};
    hub->reconfigure(limits, {});
    int times = 0;
    while (in_it(players[0], "leave_tournament") == "ok" && in_it(players[0], "join_tournament") == "ok")
        ++times;
    EXPECT_LE(times, 6);
}

TEST_F(Entering, FieldsOfAnotherFormatAreDropped) {
    create("round_robin", 0, {{"rounds", 2}, {"duration_ms", 60'000}});
    EXPECT_FALSE(shown().contains("rounds") || shown().contains("duration_ms"));
}

}  // namespace
}  // namespace gomoku::server
