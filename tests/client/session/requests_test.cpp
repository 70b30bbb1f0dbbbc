#include "client/session/requests/query.hpp"
#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

using RequestsTest = SessionTest;

TEST_F(RequestsTest, ACallbackGetsItsOwnReplyTypeWithCleanText) {
    server.greet();
    std::string name;
    session.ask(proto::request::Profile{"p2"}, [&](const Response<proto::reply::PlayerProfile>& response) {
        name = response.reply.value().player.name;
    });
    server.reply(server.sent("profile"), proto::reply::PlayerProfile{{"p2", "W\aei"}});
    EXPECT_EQ(name, "Wei");
}

TEST_F(RequestsTest, TakesBackOnlyARequestThatHasNotLeft) {
    EXPECT_TRUE(session.take_back(session.command(proto::request::DeleteAccount{"long enough"}, {})));
    server.greet();
    EXPECT_THAT(server.all_sent(), IsEmpty());
    EXPECT_FALSE(session.take_back(session.command(proto::request::DeleteAccount{"long enough"}, {})));
}

TEST_F(RequestsTest, RepeatsOnANewLinkOnlyWhatIsHarmless) {
    server.greet();
    std::optional<Response<proto::reply::NewPassword>> reset;
    session.ask(proto::request::ResetPassword{"p2"}, [&](const auto& response) { reset = response; });
    session.lobby().say("hi");
    const json key = server.sent_in_order({"reset_password", "lobby_chat"})[1]["key"];
    server.greet();
    EXPECT_TRUE(reset.value().lost);
    EXPECT_EQ(reset->error, ErrorCode::Unavailable);
    EXPECT_EQ(server.sent("lobby_chat")["key"], key);
}

TEST_F(RequestsTest, OnlySoManyMayWait) {
    int refused = 0;
    for (int i = 0; i < 100; ++i) {
        session.ask(proto::request::Profile{}, [&](const auto& response) {
            refused += response.error == ErrorCode::RateLimited ? 1 : 0;
        });
    }
    session.tick(now);
    EXPECT_EQ(refused, 36);
}

TEST_F(RequestsTest, AQueryAboutPeopleAsksAgainOnlyWhenTheyChange) {
    server.greet();
    Query<proto::request::ListPlayers> online;
    const auto show = [&] { return online.keep_fresh(session, {}, now); };
    show();
    show();
    const json first = server.sent("list_players");
    EXPECT_EQ(first["follow"], true);
    server.reply(first, proto::reply::PlayerList{{{{"p2", "Wei"}}}});
    EXPECT_EQ(online.answer().value().players.size(), 1U);
    now += 1h;
    EXPECT_EQ(show(), std::nullopt);
    EXPECT_THAT(server.all_sent(), IsEmpty());

    server.event(proto::event::PeopleChanged{}, "");
    show();
    server.refuse(server.sent("list_players"), ErrorCode::RateLimited);
    EXPECT_EQ(show(), now + 3s);
    now += 3s;
    show();
    server.reply(server.sent("list_players"), proto::reply::PlayerList{});
    server.greet();
    show();
    const json outdated = server.sent("list_players");
    online.reset();
    server.reply(outdated, proto::reply::PlayerList{});
    EXPECT_FALSE(online.answer());
}

TEST_F(RequestsTest, AQueryAboutSpectatorsFollowsItsRoom) {
    session.rooms().join("ROOM42");
    server.greet();
    server.reply(server.sent("join_room"), proto::reply::Joined{game_after({}, 1), 0});
    Query<proto::request::ListSpectators> watching;
    const auto show = [&] { watching.keep_fresh(session, {"ROOM42"}, now += 1h); };
    show();
    server.reply(server.sent("list_spectators"), proto::reply::PlayerList{});
    server.event(proto::event::PeopleChanged{}, "");
    show();
    EXPECT_THAT(server.all_sent(), IsEmpty());
    server.event(proto::event::Spectators{1});
    show();
    server.sent("list_spectators");
}

}  // namespace

}  // namespace gomoku::client
