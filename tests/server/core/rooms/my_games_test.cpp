#include "tests/server/core/rooms/long_games_fixture.hpp"

namespace gomoku::server {
namespace {

using OwnGames = LongGamesTest;

TEST_F(OwnGames, AnUnlistedGameFollowsItsPlayerToAnotherDevice) {
    start({{"listed", false}});
    move(black, "h8");
    const json listed = my_games(come_back(white)).at(0);
    EXPECT_EQ(listed["room"], room);
    EXPECT_EQ(listed["seat"], 1);
    EXPECT_EQ(listed["my_turn"], true);
    EXPECT_EQ(listed["moves"], json::array({"h8"}));
    EXPECT_EQ(listed["seats"][0]["player"]["id"], ids[black]);
    EXPECT_EQ(my_games(black).at(0)["my_turn"], false);
    EXPECT_TRUE(my_games(guest()).empty());

    act(white, "resign");
    EXPECT_TRUE(archive->unfinished_rooms_of(ids[black], false, 10).empty());
    offer(black, "rematch");
    offer(white, "rematch");
    EXPECT_EQ(my_games(black).size(), 1);
}

TEST_F(OwnGames, OwnTurnsComeFirstAndOfThoseTheMostUrgent) {
    black = guest();
    white = guest();
    const auto begin = [&](const json& settings) {
        room = ask(black, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
        act(white, "join_room");
        return room;
    };
    const std::vector expected{begin({{"colour", "black"}, {"days_per_move", 1}}),
                               begin({{"colour", "black"}, {"days_per_move", 7}}),
                               begin({{"colour", "black"}}),
                               begin({{"colour", "white"}, {"clock", {{"base_ms", 5000}}}})};
    std::vector<std::string> listed;
    for (const json& one : my_games(black)) listed.push_back(one["room"]);
    EXPECT_EQ(listed, expected);
}

TEST_F(OwnGames, AskingLoadsNoRoomAndStartsNoClock) {
    start_timed(60'000);
    move(black, "h8");
    leave(black);
    leave(white);
    pass_time(10s);
    EXPECT_EQ(my_games(come_back(white)).at(0)["due_in_ms"], 50'000);

    crash();
    white = come_back(white);
    EXPECT_FALSE(my_games(white).at(0).contains("due_in_ms"));
    EXPECT_EQ(hub->census().rooms, 0);
    leap(1h);
    EXPECT_EQ(snapshot(white)["game"]["turn"]["clock_ms"][1], 60'000);
}

TEST_F(OwnGames, AFollowerIsToldOnceAndNobodyElseIs) {
    start();
    const ConnectionId phone = come_back(white);
    const ConnectionId stranger = guest();
    my_games(phone);
    my_games(stranger);
    move(black, "h8");
    pass_time(3s);
    move(white, "i9");
    pass_time(3s);
    EXPECT_EQ(count(phone, "my_games_changed"), 1);
    EXPECT_EQ(count(stranger, "my_games_changed") + count(white, "my_games_changed"), 0);

    my_games(phone);
    act(white, "create_room");
    pass_time(3s);
    EXPECT_EQ(count(phone, "my_games_changed"), 2);
}

}  // namespace
}  // namespace gomoku::server
