#include "tests/server/core/tournaments/tournament_fixture.hpp"

namespace gomoku::server {
namespace {

using Arena = TournamentTest;

TEST_F(Arena, TwoAloneReplayInTurnAndAStreakOutlivesARestart) {
    begin("arena", 2, {{"duration_ms", 600'000}});
    std::string sides;
    for (const int score : {2, 4, 8, 12}) {
        sides += pair_at(board_of(players[0]))[0] == players[0] ? '1' : '2';
        win(players[0]);
        crash();
        EXPECT_EQ(row_of(players[0])["score"], score);
        EXPECT_EQ(row_of(players[0]).value("streak", false), score > 2);
        pass_time(1s);
    }
    EXPECT_TRUE(sides == "1212" || sides == "2121") << sides;
}

TEST_F(Arena, OnlyThoseWhoArePresentArePairedAndWhoeverWaitsIsToldWhy) {
    create("arena", 4);
    const ConnectionId program = players[0];
    const ConnectionId looked_away = players[1];
    const ConnectionId busy = players[2];
    leave(players[3]);
    EXPECT_EQ(seen_by(looked_away, {{"follow", true}})["waiting"], "start");
    const json settings{{"colour", "black"}, {"clock", {{"base_ms", 600'000}}}};
    room = ask(busy, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
    act(guest(), "join_room");
    move(busy, "h8");
    in_it(program, "leave_tournament", {{"pause", true}});
    order("start_tournament");
    pass_time(20s);

    in_it(program, "join_tournament");
    pass_time(20s);
    EXPECT_EQ(shown()["games_running"], 0);
    EXPECT_EQ(seen_by(program)["waiting"], "nobody_free");
    seen_by(looked_away, {{"follow", true}});
    pass_time(1s);
    const auto pair = pair_at(boards().at(0));
    EXPECT_EQ((std::set{pair[0], pair[1]}), (std::set{program, looked_away}));
}

TEST_F(Arena, AFollowerWhoKeepsAskingStaysPresentHoweverLongNothingHappens) {
    begin("arena", 1);
    const ConnectionId follower = players[0];
    seen_by(follower, {{"follow", true}});
    for (int second = 0; second < 60; ++second) {
        events[follower].clear();
        pass_time(1s);
        if (count(follower, "tournament_changed") > 0) seen_by(follower, {{"follow", true}});
    }
    enter(guest());
    pass_time(1s);
    EXPECT_EQ(count(follower, "paired"), 1);
}

TEST_F(Arena, TwoWhoHaveJustMetRestAndThenWaitForOthersButNotForLong) {
    begin("arena", 4, {{"pause_ms", 3000}});
    const json first = boards();
    open(first[1]);
    const auto [loser, winner] = open(first[0]);
    act(loser, "resign");
    EXPECT_EQ(seen_by(winner)["waiting"], "next_round");
    EXPECT_EQ(seen_by(winner)["next_in_ms"], 3000);
    pass_time(30s);
    EXPECT_EQ(seen_by(winner)["waiting"], "just_met");
    pass_time(4s);
    EXPECT_EQ(pair_at(board_of(winner)), (std::array{winner, loser}));
}

TEST_F(Arena, AGameBegunBeforeTheEndCounts) {
    begin("arena", 3, {{"duration_ms", 10'000}});
    const auto [staller, winner] = open(boards().at(0));
    pass_time(1min);
    EXPECT_EQ(shown()["state"], "running");
    EXPECT_EQ(in_it(guest(), "join_tournament"), "not_allowed");
    act(staller, "resign");
    EXPECT_EQ(shown()["ended"], "complete");
    EXPECT_EQ(row_of(winner)["score"], 2);
    EXPECT_EQ(boards().size(), 1);
}

TEST_F(Arena, ANoShowIsNotPairedAgainUntilTheyRejoin) {
    begin("arena", 2);
    const json board = boards().at(0);
    const auto [absent, present] = pair_at(board);
    room = board["room"];
    act(present, "join_room");
    pass_time(90s);
    EXPECT_EQ(boards().size(), 1);
    EXPECT_EQ(row_of(present)["score"], 2);
    EXPECT_EQ(row_of(absent)["status"], "no_show");
    in_it(absent, "join_tournament");
    pass_time(1s);
    EXPECT_EQ(count(absent, "paired"), 2);
}

TEST_F(Arena, ItsLengthCountsRunningTimeOnly) {
    begin("arena", 0, {{"duration_ms", 300'000}});
    stay(2min);
    crash(std::chrono::hours(5));
    const int left = shown()["ends_in_ms"];
    EXPECT_GE(left, 179'000);
    EXPECT_LE(left, 191'000);
    stay(Millis{left});
    EXPECT_EQ(shown()["ended"], "too_few_players");
}

TEST_F(Arena, APairWhoseMemberLeftWhileItWasMadeIsDropped) {
    pairing_is_slow = true;
    begin("arena", 4);
    leave(players[3]);
    finish_pairing();
    settle();
    EXPECT_EQ(boards().size(), 1);
    EXPECT_TRUE(board_of(players[3]).is_null());
}

TEST_F(Arena, ABoardInAnotherTournamentKeepsAPlayerWaitingEvenBeforeTheyHaveComeToIt) {
    begin("swiss", 2, {{"rounds", 1}});
    const json board = boards()[0];
    const auto pair = pair_at(board);
    begin("arena", 0);
    for (const ConnectionId who : pair) enter(who);
    crash();
    pass_time(2s);
    EXPECT_EQ(seen_by(players[0])["waiting"], "other_game");
    EXPECT_TRUE(boards().empty());
    act(open(board)[0], "resign");
    pass_time(1s);
    EXPECT_EQ(boards().size(), 1);
}

TEST_F(Arena, TheAiPlaysItselfOnlyWhileSomebodyLooksOn) {
    begin("arena", 0);
    for (const char* level : {"club", "master"}) order("add_entrant", {{"bot", level}});
    pass_time(5s);
    EXPECT_TRUE(searches.empty());
    seen_by(organiser, {{"follow", true}});
    pass_time(1s);
    EXPECT_EQ(boards().size(), 1);
}

}  // namespace
}  // namespace gomoku::server
