#pragma once

#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {

/// For games that last too long to wake the hub through every second of them.
class LongGamesTest : public HubTest {
protected:
    LongGamesTest() {
        limits.idle = 1000 * day;
        restart();
    }

    void leap(Millis time) {
        now += time;
        settle();
    }

    /// The hub's first wake is part of its start.
    void crash() {
        restart();
        settle();
    }

    json my_games(ConnectionId who) { return ask(who, {{"type", "my_games"}, {"follow", true}}).at("games"); }

    json rooms_in_welcome(ConnectionId old) {
        return ask(connect(), {{"type", "hello"}, {"token", tokens[old]}}).at("rooms");
    }

    /// As stored, so that asking does not load the room.
    std::optional<Ended> stored_ending() {
        std::optional<Ended> ending;
        const StoredRoom stored = archive->load_room(room).value();
        for (const LoggedEvent& logged : stored.events) {
            if (const auto* ended = std::get_if<Ended>(&logged.event)) ending = *ended;
        }
        return ending;
    }

    void ai_plays(const std::string& at) {
        hub->search_finished(searches.back().ticket, Place{*parse_point(at)}, now);
        settle();
    }

    static constexpr Millis day = 24h;
};

}  // namespace gomoku::server
