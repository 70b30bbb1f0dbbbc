#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

using Kind = LoginResult::Kind;

class LoginTest : public SessionTest {
protected:
    void log_in(const std::string& password) {
        session.login().log_in("Wei", password, [this](const LoginResult& result) {
            results.emplace_back(result.kind, result.error);
        });
    }

    const proto::reply::Welcome weis_welcome{.player = {"p2", "Wei", true}, .token = "wei's"};
    std::vector<std::pair<Kind, ErrorCode>> results;
};

TEST_F(LoginTest, SendsAPasswordOnceAndKeepsTheAccountsName) {
    server.greet();
    log_in("long enough");
    ASSERT_TRUE(session.wants_new_link());
    session.link_up(now);
    const json hello = server.sent("hello");
    EXPECT_EQ(hello["password"], "long enough");
    EXPECT_FALSE(hello.contains("token"));
    server.reply(hello, weis_welcome);
    EXPECT_THAT(results, ElementsAre(::testing::Key(Kind::LoggedIn)));
    EXPECT_THAT(server.all_sent(), IsEmpty());
    session.link_up(now);
    const json again = server.sent("hello");
    EXPECT_EQ(again["token"], "wei's");
    EXPECT_FALSE(again.contains("password"));
}

TEST_F(LoginTest, ARefusedLoginLeavesThePlayerWhoTheyWere) {
    server.greet();
    log_in("a guess");
    session.link_up(now);
    server.refuse(server.sent("hello"), ErrorCode::BadPassword);
    EXPECT_THAT(results, ElementsAre(std::pair(Kind::Refused, ErrorCode::BadPassword)));
    EXPECT_EQ(server.sent("hello")["token"], "secret");
}

TEST_F(LoginTest, ACancelledLoginIsNeitherHeededNorRepeated) {
    server.greet();
    log_in("long enough");
    session.link_up(now);
    const json hello = server.sent("hello");
    session.login().cancel();
    server.reply(hello, weis_welcome);
    EXPECT_TRUE(session.wants_new_link());
    EXPECT_EQ(session.account().player().id, "p1");
    session.link_up(now);
    EXPECT_EQ(server.sent("hello")["token"], "secret");
    EXPECT_THAT(results, IsEmpty());
}

TEST_F(LoginTest, PasswordsCancelledWhileTheLinkIsDownAreNeverSent) {
    log_in("long enough");
    session.login().use_server_password("open sesame");
    session.login().cancel();
    session.link_up(now);
    const json hello = server.sent("hello");
    EXPECT_EQ(hello["name"], "Ana");
    EXPECT_FALSE(hello.contains("password") || hello.contains("server_password"));
}

TEST_F(LoginTest, ALoginWaitsForAPrivateServersPassword) {
    log_in("long enough");
    session.link_up(now);
    server.refuse(server.sent("hello"), ErrorCode::PrivateServer);
    EXPECT_TRUE(session.login().halted());

    std::vector<std::optional<ErrorCode>> attempts;
    const auto note = [&](std::optional<ErrorCode> refusal) { attempts.push_back(refusal); };
    session.login().use_server_password("a guess", note);
    EXPECT_FALSE(session.login().halted());
    server.refuse(server.sent("hello"), ErrorCode::PrivateServer);
    session.login().use_server_password("open sesame", note);
    const json hello = server.sent("hello");
    EXPECT_EQ(hello["password"], "long enough");
    EXPECT_EQ(hello["server_password"], "open sesame");
    server.reply(hello, weis_welcome);
    EXPECT_THAT(attempts, ElementsAre(ErrorCode::PrivateServer, std::nullopt));
    EXPECT_THAT(results,
                ElementsAre(::testing::Key(Kind::NeedsServerPassword), ::testing::Key(Kind::LoggedIn)));
}

TEST_F(LoginTest, AHostsKeyOpensTheirPrivateServerAndMakesThemItsHost) {
    session.login().use_host_key("the key");
    session.link_up(now);
    server.refuse(server.sent("hello"), ErrorCode::PrivateServer);
    const json hello = server.sent("hello");
    EXPECT_EQ(hello["server_password"], "the key");
    server.reply(hello, server.welcome);
    server.reply(server.sent("become_host"), proto::reply::Ok{});
    EXPECT_TRUE(session.account().welcome()->host);
}

TEST_F(LoginTest, ComesBackByItsTokenAndBecomesANewGuestIfThatIsUnknown) {
    server.greet();
    session.link_up(now);
    const json hello = server.sent("hello");
    EXPECT_EQ(hello["token"], "secret");
    server.refuse(hello, ErrorCode::BadToken);
    EXPECT_FALSE(server.sent("hello").contains("token"));
}

TEST_F(LoginTest, ALogOutHaltsAndEndsTheToken) {
    server.greet();
    server.event(proto::event::Dismissed{proto::Dismissal::LoggedOut}, "");
    session.link_down();
    EXPECT_TRUE(session.login().halted());
    session.login().try_again();
    EXPECT_FALSE(session.login().halted());
    session.link_up(now);
    EXPECT_FALSE(server.sent("hello").contains("token"));
}

TEST_F(LoginTest, TakesTheNameThatThePlayerNowUsesBeforeTakingASeat) {
    session.rooms().join("ROOM42");
    server.welcome.player.name = "Old";
    server.greet();
    EXPECT_EQ(server.sent_in_order({"rename", "join_room"})[0]["name"], "Ana");
}

TEST_F(LoginTest, WaitsAsLongAsItIsToldBeforeGreetingAgain) {
    session.link_up(now);
    server.refuse(server.sent("hello"), ErrorCode::RateLimited, 700ms);
    session.tick(now + 699ms);
    EXPECT_THAT(server.all_sent(), IsEmpty());
    EXPECT_EQ(session.login().delay(), ErrorCode::RateLimited);
    session.tick(now + 700ms);
    server.sent("hello");
}

TEST_F(LoginTest, ARegistrationStopsAtARefusedNameOrACancel) {
    server.greet();
    std::vector<std::optional<ErrorCode>> ends;
    const auto register_as = [&](const std::string& name) {
        session.account().register_as(name, "long enough", [&](const auto& refusal) {
            ends.push_back(refusal ? std::optional(refusal->code) : std::nullopt);
        });
    };
    register_as("Wei");
    server.refuse(server.sent("rename"), ErrorCode::NameTaken);
    register_as("Bo");
    session.account().cancel_registration();
    server.reply(server.sent("rename"), proto::reply::Ok{});
    register_as("Cy");
    server.reply(server.sent("rename"), proto::reply::Ok{});
    server.reply(server.sent("register"), proto::reply::Account{{"p1", "Cy", true}});
    EXPECT_THAT(ends, ElementsAre(ErrorCode::NameTaken, std::nullopt));
    EXPECT_TRUE(session.account().player().account);
}

TEST_F(LoginTest, AnotherPlayerInheritsNeitherASeatNorAMove) {
    Room& room = session.rooms().join("ROOM42");
    server.greet();
    server.reply(server.sent("join_room"), proto::reply::Joined{game_after({}, 1), 0});
    log_in("long enough");
    room.play(Point{7, 7}, now);
    server.welcome = weis_welcome;
    server.greet();
    EXPECT_THAT(server.all_sent(), IsEmpty());
    EXPECT_EQ(room.refusal(), ErrorCode::NotSeated);
}

}  // namespace

TEST_F(SessionTest, FollowsTheServersLinkAndItsStop) {
    server.welcome.link = "https://example.org/";
    server.greet();
    server.event(proto::event::LinkChanged{"https://example.org/gomoku/"}, "");
    EXPECT_EQ(session.account().welcome()->link, "https://example.org/gomoku/");
    server.event(proto::event::LinkChanged{}, "");
    EXPECT_EQ(session.account().welcome()->link, std::nullopt);

    server.event(proto::event::Stopping{}, "");
    session.link_down();
    EXPECT_TRUE(session.server_stopped());
    EXPECT_FALSE(session.login().halted());
    server.greet();
    EXPECT_FALSE(session.server_stopped());
}

}  // namespace gomoku::client
