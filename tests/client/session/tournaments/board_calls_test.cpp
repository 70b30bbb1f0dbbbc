#include "client/session/tournaments/standings_return.hpp"
#include "tests/client/session/tournaments/tournament_client.hpp"

namespace gomoku::client {
namespace {

class BoardCallsTest : public TournamentClientTest {
protected:
    void sit_at(std::optional<TimeControl> clock, std::optional<int> seat = 0,
                bool against_computer = false) {
        proto::Snapshot state = game_after({}, 1);
        if (against_computer) state.settings.bot = state.seats[1]->bot = "casual";
        state.settings.clock = clock;
        client.take_seat(state.code);
        server.reply(next("join_room"), proto::reply::Joined{state, seat});
    }
    void call() {
        server.event(proto::event::Paired{round_two}, "BOARD2");
        client.tick(server.now);
    }
    void list(std::vector<proto::OngoingGame> games) {
        server.reply(next("my_games"), proto::reply::OngoingGames{std::move(games)});
        client.tick(server.now);
    }

    const TimeControl blitz{60s};
    const proto::OngoingGame board{.room = "BOARD2", .tournament = round_two};
};

TEST_F(BoardCallsTest, ARoundTakesASpectatorToTheirBoard) {
    sit_at(blitz, std::nullopt);
    call();
    EXPECT_EQ(client.table()->code(), "BOARD2");
    EXPECT_EQ(pairings, 1);
}

TEST_F(BoardCallsTest, ARoundTakesAPlayerOutOfAnUntimedGameAgainstTheComputer) {
    sit_at(std::nullopt, 0, true);
    call();
    EXPECT_EQ(client.table()->code(), "BOARD2");
}

TEST_F(BoardCallsTest, AGameThatTheOpponentCouldClaimIsNotLeftUnasked) {
    sit_at(std::nullopt);
    call();
    client.tick(server.now);
    EXPECT_EQ(client.table()->code(), "ROOM42");
    EXPECT_NE(client.board_calls().waiting(), nullptr);
    EXPECT_EQ(cues, 1);
}

TEST_F(BoardCallsTest, AHeldCallComesWhenTheHoldEnds) {
    client.board_calls().hold(round_two.code);
    call();
    EXPECT_EQ(pairings, 0);
    client.board_calls().hold("OTHER1");
    client.tick(server.now);
    EXPECT_EQ(pairings, 1);
}

TEST_F(BoardCallsTest, ARoundWithdrawsASeek) {
    client.session().pairing().seek({}, server.now);
    server.reply(next("seek"), proto::request::Seek::Reply{});
    call();
    EXPECT_FALSE(next("withdraw").is_null());
}

TEST_F(BoardCallsTest, AnotherTimedGameIsPlayedToItsEndFirst) {
    sit_at(blitz);
    call();
    EXPECT_EQ(client.table()->code(), "ROOM42");
    ASSERT_NE(client.board_calls().waiting(), nullptr);
    EXPECT_EQ(client.board_calls().waiting()->tournament, round_two);

    server.event(proto::event::GameOver{2, anas_win()});
    client.tick(server.now);
    EXPECT_EQ(client.table()->code(), "BOARD2");
    EXPECT_EQ(client.board_calls().waiting(), nullptr);
}

TEST_F(BoardCallsTest, ACallEndsWithItsGame) {
    sit_at(blitz);
    call();
    list({});
    EXPECT_EQ(client.board_calls().waiting(), nullptr);
    EXPECT_EQ(pairings, 0);
}

TEST_F(BoardCallsTest, ARoundThatBeganWhileTheLinkWasDownIsFound) {
    list({});
    client.session().link_down();
    unanswered.clear();
    server.greet();
    // The first list on a link has the client look for games that have ended.
    if (const json past = next("list_games"); !past.is_null()) server.reply(past, proto::reply::GameList{});
    list({board});
    EXPECT_EQ(next("join_room")["room"], "BOARD2");
    EXPECT_EQ(pairings, 1);
}

TEST_F(BoardCallsTest, APlayerWhoWalksAwayIsNotDraggedBack) {
    call();
    client.leave_table();
    list({board});
    EXPECT_EQ(client.table(), nullptr);
    EXPECT_EQ(pairings, 1);
}

TEST_F(BoardCallsTest, ASlowRoundCallsNobody) {
    proto::OngoingGame slow = board;
    slow.settings.days_per_move = 3;
    server.event(proto::event::Paired{round_two, true}, "BOARD2");
    list({slow});
    EXPECT_EQ(client.table(), nullptr);
}

RoomView ended_tournament_game(std::string code, std::optional<int> seat, std::optional<int> days = {}) {
    proto::Snapshot state = game_after({}, 2, std::move(code));
    state.game->turn.reset();
    state.game->result = anas_win();
    state.settings.days_per_move = days;
    state.tournament = {"CLUB42", "Club night", 1};
    return RoomView::from(state, seat, 0ms).value();
}

TEST(StandingsReturn, CountsDownFromTheResultUnlessThePlayerStays) {
    StandingsReturn back;
    const RoomView first = ended_tournament_game("BOARD1", 0);
    EXPECT_EQ(back.left(first, 100s), StandingsReturn::delay);
    EXPECT_EQ(back.left(first, 101s), StandingsReturn::delay - 1s);
    EXPECT_EQ(back.left(first, 200s), 0s);
    back.stay(first);
    EXPECT_EQ(back.left(first, 200s), std::nullopt);
    EXPECT_EQ(back.left(ended_tournament_game("BOARD2", 1), 300s), StandingsReturn::delay);
}

TEST(StandingsReturn, LeavesSpectatorsAndSlowGamesAlone) {
    EXPECT_EQ(StandingsReturn().left(ended_tournament_game("BOARD1", std::nullopt), 0s), std::nullopt);
    EXPECT_EQ(StandingsReturn().left(ended_tournament_game("BOARD1", 0, 3), 0s), std::nullopt);
}

}  // namespace
}  // namespace gomoku::client
