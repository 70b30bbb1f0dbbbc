#include "server/core/rooms/rulings/deadlines.hpp"
#include "tests/server/core/rooms/long_games_fixture.hpp"

namespace gomoku::server {
namespace {

using proto::Outcome;
using proto::Reason;

class BoardsOfATournament : public LongGamesTest {
protected:
    /// A double round robin of two, whose first game has begun. Nobody has come to the board.
    void pair_two(const json& settings, const std::vector<std::string>& bots = {}) {
        organiser = member("Organiser");
        tournament = ask(organiser, {{"type", "create_tournament"},
                                     {"name", "Club night"},
                                     {"format", "round_robin"},
                                     {"double", true},
                                     {"pause_ms", 600'000},
                                     {"settings", settings}})
                         .at("tournament")
                         .at("code");
        for (const std::string& bot : bots) run("add_entrant", organiser, {{"bot", bot}});
        if (bots.size() < 2) run("join_tournament", black = member("Ana"));
        if (bots.empty()) run("join_tournament", white = member("Wei"));
        run("start_tournament", organiser);
        find_the_board();
    }

    void find_the_board() {
        const json board =
            ask(organiser, {{"type", "list_boards"}, {"tournament", tournament}}).at("boards").at(0);
        room = board.at("room");
        board_id = board.at("id");
        if (white != 0 && board["players"][0]["id"] != ids[black]) std::swap(black, white);
    }

    void run(const std::string& type, ConnectionId who, json fields = json::object()) {
        fields["tournament"] = tournament;
        EXPECT_EQ(act(who, type, fields), "ok") << type;
    }

    void both_play() {
        for (const auto& [who, at] : {std::pair{black, "h8"}, {white, "i9"}}) {
            act(who, "join_room");
            ASSERT_EQ(move(who, at), "ok");
        }
    }

    void expect_end_after(Millis time, Outcome outcome, std::optional<int> winner, Reason reason) {
        leap(time - 1ms);
        EXPECT_FALSE(stored_ending());
        leap(1ms);
        const Ended ended = stored_ending().value_or(Ended{});
        EXPECT_EQ(ended.outcome, outcome);
        EXPECT_EQ(ended.winner_seat, winner);
        EXPECT_EQ(ended.reason, reason);
        EXPECT_FALSE(ended.rating_changes);
    }

    const json untimed = json::object();
    const json rated_blitz{{"rated", true}, {"clock", {{"base_ms", 300'000}}}};
    const json unrated_blitz{{"clock", {{"base_ms", 300'000}}}};
    ConnectionId organiser = 0;
    std::string tournament;
    int board_id = 0;
};

TEST_F(BoardsOfATournament, TheGameNamesItsTournamentEverywhere) {
    pair_two(rated_blitz);
    both_play();
    const json named{{"code", tournament}, {"name", "Club night"}, {"round", 1}};
    crash();
    black = again(black);
    EXPECT_EQ(snapshot(black)["tournament"], named);
    EXPECT_EQ(my_games(black).at(0)["tournament"], named);
    act(black, "resign");
    const json past = ask(black, {{"type", "list_games"}})["games"].at(0);
    EXPECT_EQ(past["tournament"], named);
    EXPECT_TRUE(past["result"].contains("rating_changes"));
}

TEST_F(BoardsOfATournament, BothForfeitIfNeitherComes) {
    pair_two(rated_blitz);
    expect_end_after(31s, Outcome::Void, std::nullopt, Reason::Forfeit);
}

TEST_F(BoardsOfATournament, TheSecondPlayerWinsByHavingComeEvenIfTheRoomWasLetGo) {
    pair_two(untimed);
    EXPECT_EQ(snapshot(white)["game"]["turn"]["abort_in_ms"], 120'000);
    leave(white);
    EXPECT_EQ(hub->census().rooms, 0);
    expect_end_after(2min, Outcome::Win, 1, Reason::Forfeit);
    EXPECT_TRUE(archive->games({.most = 1}).empty());
}

TEST_F(BoardsOfATournament, TheSecondPlayerHasACountdownOfTheirOwnThatNoClaimCutsShort) {
    pair_two({{"rated", true}, {"clock", {{"base_ms", 3'600'000}}}});
    act(black, "join_room");
    leap(170s);
    move(black, "h8");
    leap(2min);
    EXPECT_EQ(act(black, "claim"), "not_allowed");
    expect_end_after(61s, Outcome::Win, 0, Reason::Forfeit);
}

TEST_F(BoardsOfATournament, UnderAnOpeningRuleWhoeverHasComeHasTheirWholeClock) {
    pair_two({{"opening", "swap2"}, {"clock", {{"base_ms", 900'000}}}});
    act(black, "join_room");
    leap(2min);
    for (const char* at : {"h8", "i9", "j8"}) EXPECT_EQ(move(black, at), "ok");
    EXPECT_EQ(last(black, "moved")["turn"]["abort_in_ms"], 30'000);
    EXPECT_FALSE(snapshot(white)["game"]["turn"].contains("abort_in_ms"));
    EXPECT_FALSE(last(black, "room")["snapshot"]["game"]["turn"].contains("abort_in_ms"));
    expect_end_after(901s, Outcome::Win, 0, Reason::Forfeit);
}

TEST_F(BoardsOfATournament, NobodyRemovesASpectator) {
    pair_two(untimed);
    EXPECT_EQ(snapshot(organiser)["removers"], json::array());
    EXPECT_EQ(act(black, "remove_spectator", {{"player", ids[organiser]}}), "not_allowed");
}

TEST_F(BoardsOfATournament, OnlyItsPlayersAreToldAFinishedGamesRoom) {
    pair_two(untimed);
    both_play();
    act(black, "resign");
    const json past = ask(white, {{"type", "list_games"}})["games"].at(0);
    EXPECT_EQ(past["room"], room);
    for (const json& fields : {json{{"player", ids[white]}}, json{{"game", past["id"]}}}) {
        act(organiser, "list_games", fields);
        EXPECT_FALSE(replies[organiser].back()["games"].at(0).contains("room"));
    }
}

TEST_F(BoardsOfATournament, InASlowGameOnlyThePlayerWhoOwedTheMoveForfeits) {
    pair_two({{"days_per_move", 2}});
    expect_end_after(2 * day, Outcome::Win, 1, Reason::Forfeit);
}

TEST_F(BoardsOfATournament, AnEarlyResignationStandsButIsNotRated) {
    pair_two(rated_blitz);
    act(black, "resign");
    EXPECT_EQ(game()["result"]["seat"], 1);
    EXPECT_EQ(game()["result"]["reason"], "resignation");
    EXPECT_FALSE(game()["result"].contains("rating_changes"));
}

TEST_F(BoardsOfATournament, ThereIsNoAbortTakebackRematchOrNewcomer) {
    pair_two(untimed);
    EXPECT_FALSE(game()["turn"].contains("abortable"));
    EXPECT_EQ(act(black, "abort"), "not_allowed");
    both_play();
    EXPECT_EQ(offer(black, "takeback"), "not_allowed");
    act(black, "resign");
    EXPECT_EQ(offer(black, "rematch"), "not_allowed");
    act(white, "leave_room");
    EXPECT_EQ(act(guest(), "join_room"), "room_full");
}

TEST_F(BoardsOfATournament, TheOrganisersResultEndsAGameUnratedBeforeBothHaveActed) {
    pair_two(rated_blitz);
    act(white, "join_room");
    move(black, "h8");
    run("correct_result", organiser, {{"board", board_id}, {"result", "draw"}});
    EXPECT_EQ(last(white, "game_over")["result"]["outcome"], "draw");
    EXPECT_EQ(last(white, "game_over")["result"]["reason"], "organiser");
    EXPECT_EQ(stored_ending().value().reason, Reason::Organiser);
    EXPECT_TRUE(archive->ratings_of(ids[black]).empty());
}

TEST_F(BoardsOfATournament, AnErasedAccountForfeits) {
    pair_two(untimed);
    act(black, "delete_account", {{"password", "long enough"}});
    EXPECT_EQ(snapshot(white)["game"]["result"]["reason"], "forfeit");
    EXPECT_EQ(act(guest(), "join_room"), "room_full");
}

TEST_F(BoardsOfATournament, AfterARestartTheClockStandsForTheGraceAndThenRunsUnloaded) {
    pair_two(unrated_blitz);
    both_play();
    crash();
    expect_end_after(restart_grace + 301s, Outcome::Win, 1, Reason::Time);
}

TEST_F(BoardsOfATournament, ASpectatorSeesTheClockStartAtTheEndOfTheGrace) {
    pair_two(unrated_blitz);
    both_play();
    crash();
    const ConnectionId watcher = guest();
    snapshot(watcher);
    leap(restart_grace);
    EXPECT_EQ(last(watcher, "room")["snapshot"]["game"]["turn"]["clock_ms"][0], 300'000);
    expect_end_after(301s, Outcome::Win, 1, Reason::Time);
}

TEST_F(BoardsOfATournament, WithNoClockATurnHasHalfAnHour) {
    pair_two(untimed);
    both_play();
    leap(29min);
    move(black, "a1");
    EXPECT_EQ(last(white, "moved")["turn"]["due_in_ms"], 1'800'000);
    expect_end_after(30min, Outcome::Win, 0, Reason::Time);
}

TEST_F(BoardsOfATournament, WithNoClockAPlayerWhoStaysAwayLosesSooner) {
    pair_two(untimed);
    both_play();
    leap(15min);
    leave(black);
    leave(white);
    leap(longest_absence / 2);
    leave(again(white));
    expect_end_after(longest_absence / 2, Outcome::Win, 1, Reason::Abandoned);
}

TEST_F(BoardsOfATournament, WithNoClockItEndsThoughNobodyComesBackAfterARestart) {
    pair_two(untimed);
    both_play();
    crash();
    expect_end_after(restart_grace + longest_absence, Outcome::Win, 1, Reason::Abandoned);
}

TEST_F(BoardsOfATournament, TheAiPlaysItselfThroughARestart) {
    pair_two(untimed, {"beginner", "classic"});
    ai_plays("a1");
    crash();
    leap(30s);
    for (const char* at : {"a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"}) ai_plays(at);
    const json seats = ask(guest(), {{"type", "list_games"}})["games"].at(0)["seats"];
    EXPECT_EQ((std::set<std::string>{seats[0]["bot"], seats[1]["bot"]}),
              (std::set<std::string>{"beginner", "classic"}));
    EXPECT_EQ(hub->census().rooms, 0);
    leap(40 * day);
    EXPECT_FALSE(archive->load_room(room));
}

TEST_F(BoardsOfATournament, TheAiBeatsANoShow) {
    pair_two(rated_blitz, {"classic"});
    const bool ai_opens = !searches.empty();
    if (ai_opens) ai_plays("h8");
    expect_end_after(31s, Outcome::Win, ai_opens ? 0 : 1, Reason::Forfeit);
}

TEST_F(BoardsOfATournament, FinishedBoardsLeaveTheWelcomeAndTheConnection) {
    limits.rooms_per_connection = 1;
    restart();
    pair_two(untimed);
    both_play();
    act(black, "resign");
    EXPECT_EQ(rooms_in_welcome(black), json::array());
    leap(10min);
    find_the_board();
    EXPECT_EQ(rooms_in_welcome(black), json::array({room}));
    EXPECT_EQ(act(black, "join_room"), "ok");
}

}  // namespace
}  // namespace gomoku::server
