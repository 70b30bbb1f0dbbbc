#pragma once

#include <string>
#include <vector>

#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {

/// For people who stay connected while days go by.
class ClubLifeTest : public HubTest {
protected:
    using Names = std::vector<std::string>;

    ClubLifeTest() {
        limits.idle = std::chrono::years(50);
        restart();
    }

    /// The server runs, but only the last seconds are played through.
    void jump(Millis time) {
        now += time;
        hub->wake(now);
        pass_time(2s);
    }

    static Names names_in(const json& entries) {
        Names names;
        for (const json& entry : entries) names.push_back(entry.at("player").at("name"));
        return names;
    }

    json seeks(ConnectionId who) { return ask(who, {{"type", "list_seeks"}}).at("seeks"); }

    /// Returns the id of the player's latest seek.
    std::string seek(ConnectionId who, const json& settings = json::object()) {
        EXPECT_EQ(act(who, "seek", {{"settings", settings}}), "ok");
        std::string id;
        for (const json& entry : seeks(who)) {
            if (entry["player"]["id"] == ids[who]) id = entry["seek"];
        }
        return id;
    }

    std::string accept(ConnectionId who, const std::string& id) {
        return act(who, "accept_seek", {{"seek", id}});
    }

    void ignore(ConnectionId who, ConnectionId other, const std::string& level = "block") {
        EXPECT_EQ(act(who, "ignore", {{"player", ids[other]}, {"level", level}}), "ok");
    }

    /// Starts a game in which `first` is black, and lays stones that make no five.
    void play(ConnectionId first, ConnectionId second, int stones, json settings = json::object()) {
        settings["colour"] = "black";
        room = ask(first, {{"type", "create_room"}, {"settings", settings}}).at("room").at("code");
        ASSERT_EQ(act(second, "join_room"), "ok");
        for (int i = 0; i < stones; ++i)
            ASSERT_EQ(move(i % 2 == 0 ? first : second, to_text(Point{i % 14, 2 * (i / 14)})), "ok");
    }
};

}  // namespace gomoku::server
