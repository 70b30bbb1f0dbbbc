#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {

/// One tournament, whose players are numbered in the order that they joined.
class TournamentTest : public HubTest {
protected:
    /// Games have ten minutes each, and there is no pause, unless the plan says otherwise.
    json plan_of(const std::string& format, json plan = json::object()) {
        plan.emplace("name", "Club night");
        plan.emplace("format", format);
        plan.emplace("pause_ms", 0);
        plan["settings"].emplace("clock", json{{"base_ms", 600'000}});
        plan["type"] = "create_tournament";
        return plan;
    }

    void create(const std::string& format, int guests, const json& plan = json::object()) {
        if (organiser == 0) organiser = member("Organiser");
        players.clear();
        code = ask(organiser, plan_of(format, plan)).at("tournament").at("code");
        for (int i = 0; i < guests; ++i) enter(named("Player " + std::to_string(i)));
    }

    void begin(const std::string& format, int guests, const json& plan = json::object()) {
        create(format, guests, plan);
        ASSERT_EQ(order("start_tournament"), "ok");
    }

    ConnectionId enter(ConnectionId who) {
        EXPECT_EQ(in_it(who, "join_tournament"), "ok");
        return players.emplace_back(who);
    }

    /// Returns "ok" or the error's code.
    std::string in_it(ConnectionId who, const std::string& type, json fields = json::object()) {
        fields.emplace("tournament", code);
        return act(who, type, fields);
    }
    std::string order(const std::string& type, const json& fields = json::object()) {
        return in_it(organiser, type, fields);
    }
    json look(ConnectionId who, const std::string& type, const json& fields = json::object()) {
        EXPECT_EQ(in_it(who, type, fields), "ok");
        return replies[who].back();
    }

    json seen_by(ConnectionId who, const json& fields = json::object()) {
        return look(who, "get_tournament", fields).at("tournament");
    }
    json shown() { return seen_by(organiser, {{"games", true}}); }
    json row_of(ConnectionId who) { return seen_by(who, {{"games", true}}).at("me"); }
    json boards(const json& fields = json::object()) {
        return look(organiser, "list_boards", fields).at("boards");
    }

    /// The running game of the player, or null.
    json board_of(ConnectionId who) {
        for (const json& board : boards()) {
            const json& pair = board["players"];
            if (board.contains("room") && (pair[0]["id"] == ids[who] || pair[1]["id"] == ids[who]))
                return board;
        }
        return nullptr;
    }

    /// The one who opens is first.
    std::array<ConnectionId, 2> pair_at(const json& board) {
        std::array<ConnectionId, 2> pair{};
        for (const ConnectionId who : players) {
            for (const int side : {0, 1}) {
                if (board.at("players")[side]["id"] == ids[who]) pair[side] = who;
            }
        }
        return pair;
    }

    /// Both come to the board, and play a stone each.
    std::array<ConnectionId, 2> open(const json& board) {
        const auto pair = pair_at(board);
        room = board.at("room");
        for (const ConnectionId who : pair) EXPECT_EQ(act(who, "join_room"), "ok");
        EXPECT_EQ(move(pair[0], "h8"), "ok");
        EXPECT_EQ(move(pair[1], "i9"), "ok");
        return pair;
    }

    void win(ConnectionId winner) {
        const auto pair = open(board_of(winner));
        EXPECT_EQ(act(pair[pair[0] == winner ? 1 : 0], "resign"), "ok");
    }

    /// In each running game, whoever joined earlier wins.
    void play_round() {
        for (const json& board : boards()) {
            if (!board.contains("room")) continue;
            const auto pair = open(board);
            const bool first_is_earlier =
                std::ranges::find(players, pair[0]) < std::ranges::find(players, pair[1]);
            EXPECT_EQ(act(pair[first_is_earlier ? 1 : 0], "resign"), "ok");
        }
    }

    /// Everybody stays connected, however long it is.
    void stay(Millis time) {
        for (constexpr Millis step = 1min; time > 0ms; time -= step) {
            pass_time(std::min(time, step));
            for (const ConnectionId who : players) send(who, {{"type", "ping"}});
            send(organiser, {{"type", "ping"}});
        }
    }

    /// Kills the server. Everybody comes back, but to no room.
    void crash(Millis downtime = 1s) {
        now += downtime;
        slow_pairings.clear();
        restart();
        organiser = come_back(organiser);
        for (ConnectionId& who : players) who = come_back(who);
    }

    void finish_pairing() {
        for (const effect::Pair& pair : std::exchange(slow_pairings, {})) run_pairing(pair);
    }

    ConnectionId organiser = 0;
    std::string code;
    std::vector<ConnectionId> players;
};

}  // namespace gomoku::server
