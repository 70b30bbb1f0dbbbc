#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Previewing : public HubTest {
protected:
    using Shown = std::shared_ptr<const Preview>;
    using enum PreviewSubject::Kind;

    /// Does not commit.
    ConnectionId request(const PreviewSubject& subject, const std::string& address = "school") {
        hub->ask_preview(++last_connection, subject, address, now);
        collect();
        return last_connection;
    }

    Shown look(const PreviewSubject& subject, const std::string& address = "school") {
        const ConnectionId asker = request(subject, address);
        settle();
        EXPECT_EQ(previews[asker].size(), 1U);
        return previews[asker].at(0);
    }

    Shown look() { return look({Room, room}); }

    void seat_ana_and_wei(json settings = json::object()) {
        settings.emplace("colour", "white");
        white = member("Wei");
        room = ask(white, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
        black = named("Ana");
        act(black, "join_room");
    }

    static std::vector<Point> points(std::initializer_list<const char*> texts) {
        std::vector<Point> parsed;
        for (const char* text : texts) parsed.push_back(*parse_point(text));
        return parsed;
    }
};

TEST_F(Previewing, ARoomIsShownWaitingThenPlayingThenFinished) {
    white = named("Wei");
    const json settings{{"colour", "white"}, {"rules", "renju"}, {"clock", {{"base_ms", 60'000}}}};
    room = ask(white, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
    Preview expected{.names = {"", "Wei"}, .rules = "renju", .size = 15, .clock = TimeControl{60s}};
    EXPECT_TRUE(*look() == expected);

    black = named("Ana");
    act(black, "join_room");
    move(black, "h8");
    move(white, "i9");
    expected.state = Preview::State::Playing;
    expected.names[0] = "Ana";
    expected.black_stones = points({"h8"});
    expected.white_stones = points({"i9"});
    expected.last_move = parse_point("i9");
    EXPECT_TRUE(*look() == expected);

    const std::string id = game()["id"];
    EXPECT_EQ(look({Game, id}), nullptr);
    act(white, "resign");
    expected.state = Preview::State::Finished;
    expected.result = {proto::Outcome::Win, 0, Colour::Black, proto::Reason::Resignation};
    EXPECT_TRUE(*look() == expected);
    EXPECT_TRUE(*look({Game, id}) == expected);

    restart();
    std::ranges::transform(room, room.begin(), [](char letter) { return std::tolower(letter); });
    EXPECT_TRUE(*look() == expected);
}

TEST_F(Previewing, SetUpStonesAndPassesKeepTheirColours) {
    start({{"bot", "random"},
           {"rules", "renju"},
           {"setup", {{"black", {"a1"}}, {"white", {"b1"}}, {"to_move", "white"}}},
           {"moves", {"c1", "d1", "e1", "f1", "g1", "h1", "pass"}}});
    const Shown shown = look();
    EXPECT_EQ(shown->black_stones, points({"a1", "d1", "f1", "h1"}));
    EXPECT_EQ(shown->white_stones, points({"b1", "c1", "e1", "g1"}));
    EXPECT_EQ(shown->last_move, std::nullopt);
    EXPECT_EQ(shown->names[1], "Computer");
}

TEST_F(Previewing, LookingLoadsNoRoomStartsNoClockAndTellsNobody) {
    start_timed(10'000);
    move(black, "h8");
    restart();
    settle();
    const int commits_before = commits;
    EXPECT_EQ(look()->state, Preview::State::Playing);
    EXPECT_EQ(hub->census().rooms, 0U);
    EXPECT_EQ(commits, commits_before);

    const ConnectionId spectator = guest();
    snapshot(spectator);
    const std::size_t told = bytes_sent[spectator];
    EXPECT_NE(look(), nullptr);
    pass_time(20s);
    EXPECT_EQ(look()->state, Preview::State::Playing);
    EXPECT_EQ(bytes_sent[spectator], told);
}

TEST_F(Previewing, NothingIsShownBeforeItIsStored) {
    start();
    send(black, {{"type", "move"}, {"at", "h8"}});
    const ConnectionId early = request({Room, room});
    EXPECT_TRUE(previews[early].empty());
    disk_is_full = true;
    settle();
    EXPECT_EQ(previews[early], std::vector<Shown>{nullptr});
    EXPECT_TRUE(look()->black_stones.empty());
}

TEST_F(Previewing, APrivateServerShowsNothingEvenToAnAskThatWasUnderWay) {
    start();
    const std::string id = game()["id"];
    act(black, "resign");
    act(black, "become_host", {{"host_key", host_key}});
    reads_are_slow = true;
    const ConnectionId early = request({Game, id});
    ASSERT_EQ(act(black, "set_server_password", {{"password", "long enough"}}), "ok");
    finish_slow_reads();
    EXPECT_EQ(previews[early], std::vector<Shown>{nullptr});
    EXPECT_EQ(look(), nullptr);
    EXPECT_EQ(look({Game, id}), nullptr);
}

TEST_F(Previewing, WhatAStrangerCouldNotSeeIsNotShown) {
    start({{"listed", false}});
    const std::string id = game()["id"];
    EXPECT_NE(look(), nullptr);
    limits.held_rooms = {room};
    restart();
    EXPECT_EQ(look(), nullptr);
    limits.held_rooms.clear();
    limits.spectators_per_room = 0;
    restart();
    EXPECT_EQ(look(), nullptr);

    black = again(black);
    white = again(white);
    act(black, "resign");
    EXPECT_EQ(look({Game, id}), nullptr);
    act(black, "leave_room");
    act(white, "leave_room");
    EXPECT_EQ(look(), nullptr);
}

TEST_F(Previewing, ADeletedAccountHasLostItsName) {
    seat_ana_and_wei();
    const std::string id = game()["id"];
    ASSERT_EQ(act(white, "delete_account", {{"password", "long enough"}}), "ok");
    EXPECT_EQ(look()->names, (std::array<std::string, 2>{"Ana", ""}));
    EXPECT_EQ(look({Game, id})->names, (std::array<std::string, 2>{"Ana", "(deleted)"}));
}

TEST_F(Previewing, AfterTooManyGuessesARightCodeLooksWrongButStillLetsAPlayerIn) {
    limits.wrong_codes = {5, 1};
    restart();
    start({{"listed", false}});
    restart();
    // All at once, the right one last.
    reads_are_slow = true;
    for (int i = 0; i < 5; ++i) request({Room, "WRONG" + std::to_string(i)});
    const ConnectionId lucky = request({Room, room});
    finish_slow_reads();
    EXPECT_EQ(previews[lucky], std::vector<Shown>{nullptr});
    EXPECT_EQ(act(guest("school"), "join_room", {{"watch", true}}), "ok");
    EXPECT_NE(look({Room, room}, "elsewhere"), nullptr);
    pass_time(1min);
    EXPECT_NE(look(), nullptr);
}

TEST_F(Previewing, AClassOpensADeadLinkAgainAndAgainAndThenALongGameAtOnce) {
    limits.trusted = true;
    restart();
    start({{"bot", "random"}, {"colour", "black"}});
    for (int i = 0; i < 600; ++i) {
        send(black, {{"type", "move"}, {"at", "h8"}});
        send(black, {{"type", "offer"}, {"what", "takeback"}});
    }
    settle();
    ASSERT_GT(game()["rev"], 1200);
    limits.trusted = false;
    restart();

    for (int i = 0; i < 40 * 5; ++i) EXPECT_EQ(look({Room, "GONE22"}), nullptr);
    reads_are_slow = true;
    std::vector<ConnectionId> pupils(40);
    for (ConnectionId& pupil : pupils) pupil = request({Room, room});
    EXPECT_EQ(std::ranges::count_if(slow_reads,
                                    [](const auto& read) { return read.job->key.starts_with("preview"); }),
              1);
    finish_slow_reads();
    for (const ConnectionId pupil : pupils) {
        EXPECT_NE(previews[pupil].at(0), nullptr);
        EXPECT_EQ(act(guest("school"), "join_room", {{"watch", true}}), "ok");
    }
}

TEST_F(Previewing, AFloodIsChargedButLeavesEnoughWorkForTheAddresssGames) {
    limits.work = {100, 60};
    restart();
    start();
    int shown = 0;
    for (int i = 0; i < 200; ++i) shown += look({Room, room}, "here") != nullptr ? 1 : 0;
    EXPECT_GT(shown, 30);
    EXPECT_LE(shown, 51);
    EXPECT_EQ(move(black, "h8"), "ok");
}

TEST_F(Previewing, WaitingAsksAreBoundedAndEachIsAnsweredOnce) {
    start();
    restart();
    reads_are_slow = true;
    for (int i = 0; i < 100; ++i) request({Room, room});
    EXPECT_EQ(previews.size(), 100U - 64);
    for (int i = 0; i < 3000; ++i) request({Room, room}, std::to_string(i));
    EXPECT_EQ(previews.size(), 3100U - 2048);
    pass_time(5s);
    finish_slow_reads();
    EXPECT_EQ(previews.size(), 3100U);
    EXPECT_TRUE(std::ranges::all_of(previews, [](const auto& asker) { return asker.second.size() == 1; }));
    EXPECT_NE(look(), nullptr);
}

TEST_F(Previewing, AFailedReadOrNonsenseShowsNothing) {
    start();
    restart();
    unreadable = "preview of room " + room;
    EXPECT_EQ(look(), nullptr);
    for (const std::string& name : {std::string(), std::string("\xFF'\0--", 5), std::string(10'000, 'A')}) {
        EXPECT_EQ(look({Room, name}), nullptr);
        EXPECT_EQ(look({Game, name}), nullptr);
    }
}

}  // namespace
}  // namespace gomoku::server
