#include <random>

#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

class RoomsTest : public SessionTest {
protected:
    void resume(const proto::Snapshot& state) {
        server.greet();
        server.reply(server.sent("join_room"), proto::reply::Joined{state, 0});
    }
    Room& sit_down() {
        Room& room = session.rooms().join("room42");
        resume(game_after({}, 1));
        return room;
    }
};

TEST_F(RoomsTest, SeveralRoomsStayLiveThroughAReconnect) {
    server.greet();
    Room& first = session.rooms().join("FIRST");
    Room& watched = session.rooms().join("WATCHED", true);
    const Room& away = session.rooms().follow("AWAY");
    const Room& gone = session.rooms().join("GONE");
    const std::vector<std::string> entering{"join_room", "join_room", "peek_room", "join_room"};
    auto entries = server.sent_in_order(entering);
    server.reply(entries[3], proto::reply::Joined{game_after({}, 1, "GONE"), 0});
    server.reply(entries[2], proto::reply::Joined{game_after({}, 1, "AWAY"), 0});
    server.reply(entries[1], proto::reply::Joined{game_after({}, 1, "WATCHED"), std::nullopt});
    server.reply(entries[0], proto::reply::Joined{game_after({}, 1, "FIRST"), 0});

    changed_rooms.clear();
    server.event(proto::event::Moved{2, Point{3, 3}, Colour::Black, proto::Turn{.seat = 1}}, "WATCHED");
    EXPECT_THAT(changed_rooms, ElementsAre("WATCHED"));
    EXPECT_EQ(watched.view()->moves().size(), 1U);
    EXPECT_THAT(first.view()->moves(), IsEmpty());
    first.play(Point{7, 7}, now);
    watched.say("nice");
    const json key = server.sent_in_order({"move", "chat"})[1]["key"];
    EXPECT_FALSE(watched.acting());

    session.link_down();
    EXPECT_FALSE(first.online() || watched.online() || away.online());
    server.greet();
    entries = server.sent_in_order(entering);
    EXPECT_EQ(entries[1]["watch"], true);
    EXPECT_EQ(entries[2]["follow"], true);
    server.refuse(entries[3], ErrorCode::NoSuchRoom);
    server.reply(entries[1],
                 proto::reply::Joined{game_after({Point{3, 3}, Point{4, 4}}, 3, "WATCHED"), std::nullopt});
    const json chat = server.sent("chat");
    EXPECT_EQ(chat["key"], key);
    EXPECT_EQ(chat["room"], "WATCHED");
    server.reply(entries[0], proto::reply::Joined{game_after({}, 1, "FIRST"), 0});
    const json move = server.sent("move");
    EXPECT_EQ(move["room"], "FIRST");
    server.reply(entries[2], proto::reply::Joined{game_after({}, 1, "AWAY"), 0});
    server.reply(move, proto::reply::Ok{});
    server.reply(chat, proto::reply::Ok{});
    server.event(proto::event::Moved{2, Point{7, 7}, Colour::Black, proto::Turn{.seat = 1}}, "FIRST");
    server.event(proto::event::GameOver{2, anas_win()}, "AWAY");

    EXPECT_TRUE(session.settled());
    EXPECT_THAT(first.view()->moves(), ElementsAre(Point{7, 7}));
    EXPECT_EQ(first.view()->result(), nullptr);
    EXPECT_EQ(watched.view()->moves().size(), 2U);
    EXPECT_NE(away.view()->result(), nullptr);
    EXPECT_EQ(gone.refusal(), ErrorCode::NoSuchRoom);
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(RoomsTest, LeavingDropsAllThatWasWaitingButAMoveAndIgnoresTheReplies) {
    Room& room = sit_down();
    room.play(Point{7, 7}, now);
    room.resign();
    session.rooms().leave(room);
    const auto sent = server.sent_in_order({"move", "move", "leave_room"});
    server.refuse(sent[0], ErrorCode::Stale);
    server.refuse(sent[1], ErrorCode::Stale);
    server.greet();
    EXPECT_THAT(server.all_sent(), IsEmpty());
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(RoomsTest, ChatIsOnItsWayUntilTheServerTakesIt) {
    Room& room = sit_down();
    session.link_down();
    room.say("hi");
    EXPECT_THAT(room.chat_on_its_way(), ElementsAre("hi"));
    resume(game_after({}, 1));
    server.reply(server.sent("chat"), proto::reply::Ok{});
    EXPECT_THAT(room.chat_on_its_way(), IsEmpty());
}

TEST_F(RoomsTest, KeepsItsChatOnlyWhenASnapshotSaysSo) {
    const Room& room = sit_down();
    server.event(proto::event::Chat{{"c1", proto::ChatScope::Players, {"p2", "Wei"}, "hi"}});
    server.event(proto::event::Room{game_after({}, 2), true});
    EXPECT_EQ(room.view()->snapshot().chat.size(), 1U);
    server.event(proto::event::Room{game_after({}, 3)});
    EXPECT_THAT(room.view()->snapshot().chat, IsEmpty());
}

TEST_F(RoomsTest, RemembersWhoLeftAFinishedGameUntilTheNext) {
    const Room& room = sit_down();
    proto::Snapshot state = game_after({}, 2);
    state.game->result.emplace();
    state.seats[1].reset();
    server.event(proto::event::Room{state});
    resume(state);
    EXPECT_EQ(room.view()->departed(1).value().player->name, "Wei");
    EXPECT_FALSE(room.view()->departed(0));
    server.event(proto::event::Room{game_after({}, 3)});
    EXPECT_FALSE(room.view()->departed(1));
}

TEST_F(RoomsTest, RepeatsAnUnansweredCreationWithTheSameKey) {
    session.rooms().create({});
    server.greet();
    const json key = server.sent("create_room")["key"];
    server.greet();
    EXPECT_EQ(server.sent("create_room")["key"], key);
}

TEST_F(RoomsTest, ResendsAMoveWithItsRevAndTakesStaleQuietly) {
    Room& room = sit_down();
    room.play(Point{7, 7}, now + 1500ms);
    room.play(Point{8, 8}, now + 1600ms);
    EXPECT_EQ(server.sent("move")["think_ms"], 1500);
    session.link_down();
    resume(game_after({Point{7, 7}, Point{0, 0}}, 3));
    const json again = server.sent("move");
    EXPECT_EQ(again["rev"], 1);
    server.refuse(again, ErrorCode::Stale);
    EXPECT_THAT(notices, IsEmpty());
    EXPECT_TRUE(session.settled());
    EXPECT_EQ(room.view()->board().stone_count(), 2);
}

TEST_F(RoomsTest, ChatThatIsPutOffKeepsItsOrderAndHoldsUpNoMove) {
    Room& room = sit_down();
    room.say("one");
    room.say("two");
    const json first = server.sent("chat");
    server.refuse(first, ErrorCode::RateLimited, 1s);
    room.play(Point{7, 7}, now);
    server.sent("move");
    session.tick(now + 1s);
    const json again = server.sent("chat");
    EXPECT_EQ(again["key"], first["key"]);
    server.reply(again, proto::reply::Ok{});
    EXPECT_EQ(server.sent("chat")["text"], "two");
}

TEST_F(RoomsTest, TellsOfAMoveThatCouldNotBeStoredAndSendsItAgain) {
    Room& room = sit_down();
    room.play(Point{7, 7}, now);
    server.refuse(server.sent("move"), ErrorCode::Unavailable);
    EXPECT_EQ(std::get<notice::Refused>(notices.at(0)).code, ErrorCode::Unavailable);
    session.tick(now + Millis{2000});
    server.reply(server.sent("move"), proto::reply::Ok{});
    EXPECT_FALSE(room.acting());
}

TEST_F(RoomsTest, AConfirmedActionLapsesWithItsGame) {
    Room& room = sit_down();
    const auto resign = room.while_this_game_lasts(&Room::resign);
    resign();
    server.reply(server.sent("resign"), proto::reply::Ok{});
    proto::Snapshot rematch = game_after({}, 5);
    rematch.game->id = "g2";
    server.event(proto::event::Room{rematch});
    resign();
    session.rooms().leave(room);
    resign();
    server.sent("leave_room");
}

TEST_F(RoomsTest, SaysWhyARoomCannotBeEntered) {
    const Room& room = session.rooms().join("nope");
    server.greet();
    server.refuse(server.sent("join_room"), ErrorCode::NoSuchRoom);
    EXPECT_EQ(room.refusal(), ErrorCode::NoSuchRoom);
    EXPECT_TRUE(session.settled());
}

TEST_F(RoomsTest, AppliesRepeatedEventsOnceAndCleansTheirText) {
    const Room& room = sit_down();
    for (int i = 0; i < 2; ++i) {
        server.event(proto::event::Moved{2, Point{7, 7}, Colour::Black, proto::Turn{.seat = 1}});
        server.event(proto::event::Chat{{"c1", proto::ChatScope::Players, {"p2", "W\033ei"}, "a\nb"}});
    }
    EXPECT_EQ(room.view()->moves().size(), 1U);
    const auto& chat = room.view()->snapshot().chat;
    ASSERT_EQ(chat.size(), 1U);
    EXPECT_EQ(chat[0].from.name, "Wei");
    EXPECT_EQ(chat[0].text, "a b");
}

TEST_F(RoomsTest, RunsOnlyTheClockOfTheSeatToAct) {
    const RoomView& view = *sit_down().view();
    EXPECT_EQ(view.clock(0, now + 2500ms), 57500ms);
    EXPECT_EQ(view.clock(1, now + 2500ms), 50s);
    EXPECT_EQ(view.clock(0, now + 1h), 0s);
}

TEST_F(RoomsTest, CountsDownToAClaim) {
    const Room& room = sit_down();
    server.event(proto::event::Presence{1, false, 60s});
    EXPECT_EQ(room.view()->claim_in(1, now + 45s), std::nullopt);
    server.event(proto::event::Moved{2, Point{7, 7}, Colour::Black, proto::Turn{.seat = 1}});
    server.event(proto::event::Presence{1, false, 60s});
    EXPECT_EQ(room.view()->claim_in(1, now + 45s), 15s);
    server.event(proto::event::Presence{1, true});
    EXPECT_EQ(room.view()->claim_in(1, now), std::nullopt);
}

TEST_F(RoomsTest, AsksForANewLinkAfterAnImpossibleMoveOrNoAnswer) {
    Room& room = sit_down();
    server.event(proto::event::Moved{2, Point{20, 20}, Colour::Black});
    EXPECT_TRUE(session.wants_new_link());
    EXPECT_EQ(room.view()->board().stone_count(), 0);
    resume(game_after({}, 1));
    room.resign();
    session.tick(now + 19s);
    EXPECT_FALSE(session.wants_new_link());
    session.tick(now + 20s);
    EXPECT_TRUE(session.wants_new_link());
}

TEST_F(RoomsTest, KeepsASoundBoardWhateverTheServerSends) {
    const Room& room = sit_down();
    const std::array lines{
        proto::encode(proto::Event{"ROOM42", proto::event::Room{game_after({Point{1, 1}, Point{2, 1}}, 3)}}),
        proto::encode(
            proto::Event{"ROOM42", proto::event::Moved{2, Point{7, 7}, Colour::Black, proto::Turn{}}})};
    std::mt19937 random(1);
    for (int i = 0; i < 400; ++i) {
        std::string line = lines[i % 2];
        line[random() % line.size()] = "0129abz\"{,-\xff"[random() % 12];
        session.receive(line, now);
        const RoomView& view = *room.view();
        ASSERT_EQ(view.board(), view.board_after(view.moves().size())) << line;
        if (session.wants_new_link()) resume(game_after({}, 1));
    }
}

}  // namespace

}  // namespace gomoku::client
