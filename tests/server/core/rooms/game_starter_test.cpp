#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Starting = HubTest;

TEST_F(Starting, AGameGoesOnAndIsRatedThoughNeitherPlayerEverComes) {
    black = member("Ana");
    white = member("Wei");
    const json settings{{"rated", true}, {"colour", "black"}, {"clock", {{"base_ms", 5000}}}};
    const json challenge =
        ask(black, {{"type", "challenge"}, {"player", ids[white]}, {"settings", settings}})["challenge"];
    act(white, "answer_challenge", {{"challenge", challenge}, {"accept", true}});
    room = last(black, "paired")["room"];
    move(black, "h8");
    move(white, "i9");
    move(black, "j10");
    leave(black);
    leave(white);

    const int commits_before = commits;
    pass_time(10s);
    EXPECT_EQ(commits - commits_before, 1);
    EXPECT_EQ(archive->ratings_of(ids[black]).at("freestyle").games, 1);
    EXPECT_EQ(archive->games({.most = 1}).at(0).ended.rating_changes, (std::array{162, -162}));
    EXPECT_EQ(std::get<Started>(archive->load_room(room)->events[3].event).origin, Origin::Challenge);
}

TEST_F(Starting, ACrowdThatWaitsForCodesGetsOneEach) {
    limits.trusted = true;
    restart();
    std::vector<ConnectionId> crowd(450);
    std::ranges::generate(crowd, [&] { return guest(); });
    const json create{{"type", "create_room"}, {"key", "k"}, {"settings", {{"listed", false}}}};
    for (const ConnectionId who : crowd) hub->received(who, create.dump(), now);
    settle();
    std::set<std::string> codes;
    for (const ConnectionId who : crowd) codes.insert(replies[who].back().at("room").at("code"));
    EXPECT_EQ(codes.size(), crowd.size());
}

TEST_F(Starting, RoomCodesStayUniqueWhenManyAreMadeAtOnce) {
    limits.trusted = true;
    restart();
    const std::array makers{guest(), guest(), guest()};
    replies.clear();
    for (int i = 0; i < 600; ++i)
        send(makers[i % 3], {{"type", "create_room"}, {"settings", {{"listed", false}}}});
    settle();
    std::set<std::string> codes;
    for (const ConnectionId who : makers) {
        for (const json& reply : replies[who]) codes.insert(reply.at("room").at("code"));
    }
    EXPECT_EQ(codes.size(), 600);
}

}  // namespace
}  // namespace gomoku::server
