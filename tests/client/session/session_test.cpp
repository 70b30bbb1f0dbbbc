#include "client/session/session.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "client/session/lookout.hpp"
#include "proto/codec.hpp"

namespace gomoku::client {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using proto::ErrorCode;
using ::testing::IsEmpty;

proto::Snapshot game_after(std::vector<Move> moves, proto::Rev rev) {
    proto::Snapshot room{.code = "ROOM42"};
    room.settings.size = 15;
    room.seats = {proto::Seat{.player = proto::PlayerInfo{"p1", "Ana"}, .connected = true},
                  proto::Seat{.player = proto::PlayerInfo{"p2", "Wei"}, .connected = true}};
    const proto::Turn turn{.seat = static_cast<int>(moves.size() % 2),
                           .actions = {proto::ActionKind::Move},
                           .clock = std::array<Millis, 2>{60s, 50s}};
    room.game = proto::GameState{"g1", rev, std::move(moves), turn};
    return room;
}

class SessionTest : public ::testing::Test {
protected:
    /// The one request that was sent, which must be of this type.
    json sent(const std::string& type) {
        const auto lines = session.take_outgoing();
        EXPECT_EQ(lines.size(), 1U) << "expected " << type;
        json request = lines.empty() ? json::object() : json::parse(lines[0]);
        EXPECT_EQ(request["type"], type);
        return request;
    }
    void reply(json request, proto::ReplyBody body) {
        session.receive(proto::encode(proto::Reply{{request["id"].dump()}, std::move(body)}), now);
    }
    void event(proto::EventBody body) {
        session.receive(proto::encode(proto::Event{"ROOM42", std::move(body)}), now);
    }
    void greet() {
        session.link_up(now);
        reply(sent("hello"), proto::reply::Welcome{.player = {"p1", "Ana"}, .token = "secret"});
    }
    void resume(const proto::Snapshot& room) {
        greet();
        reply(sent("join_room"), proto::reply::Joined{room, 0});
    }
    void sit_down() {
        session.join_room("room42");
        resume(game_after({}, 1));
    }

    Millis now = 1000ms;
    Session session{{"Ana"}, [count = 0]() mutable { return "key" + std::to_string(++count); }};
};

TEST_F(SessionTest, SendsAPasswordOnceAndKeepsTheAccountsName) {
    greet();
    session.log_in("Wei", "long enough");
    ASSERT_TRUE(session.wants_new_link());
    session.link_up(now);
    const json hello = sent("hello");
    EXPECT_EQ(hello["password"], "long enough");
    EXPECT_FALSE(hello.contains("token"));
    reply(hello, proto::reply::Welcome{.player = {"p2", "Wei", true}, .token = "wei's"});
    EXPECT_THAT(session.take_outgoing(), IsEmpty());
    session.link_up(now);
    const json again = sent("hello");
    EXPECT_EQ(again["token"], "wei's");
    EXPECT_FALSE(again.contains("password"));
}

TEST_F(SessionTest, ARefusedLoginLeavesThePlayerWhoTheyWere) {
    greet();
    session.log_in("Wei", "a guess");
    session.link_up(now);
    reply(sent("hello"), proto::reply::Error{ErrorCode::BadPassword});
    EXPECT_EQ(session.login_refusal(), ErrorCode::BadPassword);
    EXPECT_EQ(sent("hello")["token"], "secret");
}

TEST_F(SessionTest, ACancelledLoginIsNeitherHeededNorRepeated) {
    greet();
    session.log_in("Wei", "long enough");
    session.link_up(now);
    const json hello = sent("hello");
    session.cancel_log_in();
    reply(hello, proto::reply::Welcome{.player = {"p2", "Wei", true}, .token = "wei's"});
    EXPECT_TRUE(session.login_cancelled() && session.wants_new_link());
    EXPECT_EQ(session.welcome()->player.id, "p1");
    session.link_up(now);
    EXPECT_EQ(sent("hello")["token"], "secret");
}

TEST_F(SessionTest, PasswordsCancelledWhileTheLinkIsDownAreNeverSent) {
    session.log_in("Wei", "long enough");
    session.use_server_password("open sesame");
    session.cancel_log_in();
    session.link_up(now);
    const json hello = sent("hello");
    EXPECT_EQ(hello["name"], "Ana");
    EXPECT_FALSE(hello.contains("password") || hello.contains("server_password"));
}

TEST_F(SessionTest, TakesBackOnlyARequestThatHasNotLeft) {
    EXPECT_TRUE(session.take_back(session.ask(proto::request::DeleteAccount{"long enough"})));
    greet();
    EXPECT_THAT(session.take_outgoing(), IsEmpty());
    EXPECT_FALSE(session.take_back(session.ask(proto::request::DeleteAccount{"long enough"})));
}

TEST_F(SessionTest, RenewsASeekUnlessItWasPairedWhileTheLinkWasDown) {
    greet();
    session.seek({}, now);
    reply(sent("seek"), proto::reply::Ok{});
    greet();
    reply(sent("seek"), proto::reply::Ok{});
    session.link_up(now);
    reply(sent("hello"),
          proto::reply::Welcome{.player = {"p1", "Ana"}, .token = "secret", .rooms = {"ROOM42"}});
    EXPECT_THAT(session.take_outgoing(), IsEmpty());
    EXPECT_THAT(session.take_pairings(), ::testing::ElementsAre("ROOM42"));
    EXPECT_FALSE(session.club().wish);
}

TEST_F(SessionTest, RepeatsOnANewLinkOnlyWhatIsHarmless) {
    greet();
    const Session::Ticket reset = session.ask(proto::request::ResetPassword{"p2"});
    sent("reset_password");
    session.say_in_lobby("hi");
    greet();
    EXPECT_EQ(std::get<proto::reply::Error>(session.take_reply(reset).value()).code, ErrorCode::Unavailable);
    const json key = sent("lobby_chat")["key"];
    greet();
    EXPECT_EQ(sent("lobby_chat")["key"], key);
}

TEST_F(SessionTest, ComesBackByItsToken) {
    greet();
    session.link_up(now);
    EXPECT_EQ(sent("hello")["token"], "secret");
}

TEST_F(SessionTest, BecomesANewGuestWhenItsTokenIsUnknown) {
    greet();
    session.link_up(now);
    reply(sent("hello"), proto::reply::Error{ErrorCode::BadToken});
    EXPECT_FALSE(sent("hello").contains("token"));
}

TEST_F(SessionTest, ChatIsOnItsWayUntilTheServerTakesIt) {
    sit_down();
    session.link_down();
    session.say("hi");
    EXPECT_THAT(session.chat_on_its_way(), ::testing::ElementsAre("hi"));
    resume(game_after({}, 1));
    reply(sent("chat"), proto::reply::Ok{});
    EXPECT_THAT(session.chat_on_its_way(), IsEmpty());
}

TEST_F(SessionTest, RemembersWhoLeftAFinishedGameUntilTheNext) {
    sit_down();
    proto::Snapshot room = game_after({}, 2);
    room.game->result.emplace();
    room.seats[1].reset();
    event(proto::event::Room{room});
    resume(room);
    EXPECT_EQ(session.room()->departed(1).value().player->name, "Wei");
    EXPECT_FALSE(session.room()->departed(0));
    event(proto::event::Room{game_after({}, 3)});
    EXPECT_FALSE(session.room()->departed(1));
}

TEST_F(SessionTest, TakesTheNameThatThePlayerNowUses) {
    session.link_up(now);
    reply(sent("hello"), proto::reply::Welcome{.player = {"p1", "Old"}, .token = "secret"});
    EXPECT_EQ(sent("rename")["name"], "Ana");
}

TEST_F(SessionTest, WaitsAsLongAsItIsToldBeforeGreetingAgain) {
    session.link_up(now);
    reply(sent("hello"), proto::reply::Error{ErrorCode::RateLimited, "", 700ms});
    session.tick(now + 699ms);
    EXPECT_THAT(session.take_outgoing(), IsEmpty());
    EXPECT_EQ(session.delay(), ErrorCode::RateLimited);
    session.tick(now + 700ms);
    sent("hello");
}

TEST_F(SessionTest, RepeatsAnUnansweredCreationWithTheSameKey) {
    session.create_room({});
    greet();
    const json key = sent("create_room")["key"];
    greet();
    EXPECT_EQ(sent("create_room")["key"], key);
}

TEST_F(SessionTest, ResendsAMoveWithItsRevAndTakesStaleQuietly) {
    sit_down();
    session.play(Point{7, 7}, now + 1500ms);
    session.play(Point{8, 8}, now + 1600ms);
    EXPECT_EQ(sent("move")["think_ms"], 1500);
    session.link_down();
    resume(game_after({Point{7, 7}, Point{0, 0}}, 3));
    const json again = sent("move");
    EXPECT_EQ(again["rev"], 1);
    reply(again, proto::reply::Error{ErrorCode::Stale});
    EXPECT_THAT(session.take_notices(), IsEmpty());
    EXPECT_TRUE(session.settled());
    EXPECT_EQ(session.room()->board().stone_count(), 2);
}

TEST_F(SessionTest, ChatThatIsPutOffKeepsItsOrderAndHoldsUpNoMove) {
    sit_down();
    session.say("one");
    session.say("two");
    const json first = sent("chat");
    reply(first, proto::reply::Error{ErrorCode::RateLimited, "", 1s});
    session.play(Point{7, 7}, now);
    sent("move");
    session.tick(now + 1s);
    const json again = sent("chat");
    EXPECT_EQ(again["key"], first["key"]);
    reply(again, proto::reply::Ok{});
    EXPECT_EQ(sent("chat")["text"], "two");
}

TEST_F(SessionTest, TellsOfAMoveThatCouldNotBeStored) {
    sit_down();
    session.play(Point{7, 7}, now);
    reply(sent("move"), proto::reply::Error{ErrorCode::Unavailable});
    EXPECT_EQ(std::get<notice::Refused>(session.take_notices().at(0)).code, ErrorCode::Unavailable);
    EXPECT_FALSE(session.acting());
}

TEST_F(SessionTest, SaysWhyARoomCannotBeEntered) {
    session.join_room("nope");
    greet();
    reply(sent("join_room"), proto::reply::Error{ErrorCode::NoSuchRoom});
    EXPECT_EQ(session.entry_refusal(), ErrorCode::NoSuchRoom);
    EXPECT_TRUE(session.settled());
}

TEST_F(SessionTest, AppliesRepeatedEventsOnceAndCleansTheirText) {
    sit_down();
    for (int i = 0; i < 2; ++i) {
        event(proto::event::Moved{2, Point{7, 7}, Colour::Black, proto::Turn{.seat = 1}});
        event(proto::event::Chat{{"c1",
                                  proto::ChatScope::Players,
                                  {"p2",
                                   "W\x1b"
                                   "ei"},
                                  "a\nb"}});
    }
    EXPECT_EQ(session.room()->moves().size(), 1U);
    ASSERT_EQ(session.room()->snapshot().chat.size(), 1U);
    EXPECT_EQ(session.room()->snapshot().chat[0].from.name, "Wei");
    EXPECT_EQ(session.room()->snapshot().chat[0].text, "a b");
}

TEST_F(SessionTest, RunsOnlyTheClockOfTheSeatToAct) {
    sit_down();
    EXPECT_EQ(session.room()->clock(0, now + 2500ms), 57500ms);
    EXPECT_EQ(session.room()->clock(1, now + 2500ms), 50s);
    EXPECT_EQ(session.room()->clock(0, now + 1h), 0s);
}

TEST_F(SessionTest, CountsDownToAClaim) {
    sit_down();
    event(proto::event::Presence{1, false, 60s});
    EXPECT_EQ(session.room()->claim_in(1, now + 45s), 15s);
    event(proto::event::Presence{1, true});
    EXPECT_EQ(session.room()->claim_in(1, now), std::nullopt);
}

TEST_F(SessionTest, ALookoutPeeksAtRoomsInTurnAndTellsOfEachEndingOnce) {
    Lookout lookout;
    const auto follow = [&] { return lookout.follow(session, {"OTHER", "ROOM42"}, now); };
    const auto peek = [&](const std::string& code, proto::ReplyBody answer) {
        now += 2s;
        follow();
        const json request = sent("peek_room");
        EXPECT_EQ(request["room"], code);
        reply(request, std::move(answer));
        auto ending = follow();
        EXPECT_THAT(session.take_outgoing(), IsEmpty());
        return ending;
    };
    proto::Snapshot finished = game_after({}, 2);
    finished.game->result.emplace();
    greet();
    EXPECT_FALSE(peek("OTHER", proto::reply::Error{ErrorCode::Unavailable}));
    EXPECT_FALSE(peek("ROOM42", proto::reply::Joined{game_after({}, 1), 0}));
    EXPECT_FALSE(lookout.is_over("OTHER") || lookout.is_over("ROOM42"));
    EXPECT_FALSE(peek("OTHER", proto::reply::Error{ErrorCode::NoSuchRoom}).value().room);
    EXPECT_TRUE(peek("ROOM42", proto::reply::Joined{finished, 0}).value().room);
    EXPECT_TRUE(lookout.is_over("OTHER") && lookout.is_over("ROOM42"));
    EXPECT_FALSE(peek("OTHER", proto::reply::Error{ErrorCode::NoSuchRoom}));
    EXPECT_FALSE(peek("ROOM42", proto::reply::Joined{game_after({}, 3), 0}));
    EXPECT_FALSE(lookout.is_over("ROOM42")) << "a rematch has begun in another window";
}

TEST_F(SessionTest, KeepsTheLobbyCurrent) {
    session.watch_lobby(true);
    greet();
    reply(sent("watch_lobby"), proto::reply::Ok{});
    reply(sent("list_rooms"), proto::reply::RoomList{{{.code = "OTHER"}}, "page2"});
    const json more = sent("list_rooms");
    EXPECT_EQ(more["after"], "page2");
    reply(more, proto::reply::RoomList{});
    event(proto::event::Listed{{.code = "ROOM42"}});
    EXPECT_EQ(session.lobby()->size(), 2U);
    event(proto::event::Unlisted{});
    ASSERT_EQ(session.lobby()->size(), 1U);
    EXPECT_EQ(session.lobby()->at(0).code, "OTHER");
}

TEST_F(SessionTest, AsksForANewLinkAfterAnImpossibleMoveOrNoAnswer) {
    sit_down();
    event(proto::event::Moved{2, Point{20, 20}, Colour::Black});
    EXPECT_TRUE(session.wants_new_link());
    EXPECT_EQ(session.room()->board().stone_count(), 0);
    resume(game_after({}, 1));
    session.resign();
    session.tick(now + 19s);
    EXPECT_FALSE(session.wants_new_link());
    session.tick(now + 20s);
    EXPECT_TRUE(session.wants_new_link());
}

TEST_F(SessionTest, KeepsASoundBoardWhateverTheServerSends) {
    sit_down();
    const std::array lines{
        proto::encode(proto::Event{"ROOM42", proto::event::Room{game_after({Point{1, 1}, Point{2, 1}}, 3)}}),
        proto::encode(
            proto::Event{"ROOM42", proto::event::Moved{2, Point{7, 7}, Colour::Black, proto::Turn{}}})};
    std::mt19937 random(1);
    for (int i = 0; i < 400; ++i) {
        std::string line = lines[i % 2];
        line[random() % line.size()] = "0129abz\"{,-\xff"[random() % 12];
        session.receive(line, now);
        const RoomView& room = *session.room();
        ASSERT_EQ(room.board(), room.board_after(room.moves().size())) << line;
        if (session.wants_new_link()) resume(game_after({}, 1));
    }
}

}  // namespace
}  // namespace gomoku::client
