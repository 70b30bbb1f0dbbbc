#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "client/session/session.hpp"
#include "proto/codec.hpp"

namespace gomoku::client {

using namespace std::chrono_literals;
using nlohmann::json;
using proto::ErrorCode;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Ana (p1) against Wei (p2), with Ana to play after an even number of moves.
inline proto::Snapshot game_after(std::vector<Move> moves, proto::Rev rev, std::string code = "ROOM42") {
    proto::Snapshot room{.code = std::move(code)};
    room.settings.size = 15;
    room.seats = {
        proto::Seat{.player = proto::PlayerInfo{"p1", "Ana"}, .colour = Colour::Black, .connected = true},
        proto::Seat{.player = proto::PlayerInfo{"p2", "Wei"}, .colour = Colour::White, .connected = true}};
    const proto::Turn turn{.seat = static_cast<int>(moves.size() % 2),
                           .actions = {proto::ActionKind::Move},
                           .clock = std::array<Millis, 2>{60s, 50s}};
    room.game = proto::GameState{"g1", rev, std::move(moves), turn};
    return room;
}

inline proto::Result anas_win() {
    return {proto::Outcome::Win, 0, Colour::Black, proto::Reason::Resignation};
}

inline KeySource counted_keys() {
    return [count = 0]() mutable { return "key" + std::to_string(++count); };
}

/// Plays the server's part for a session, one line at a time.
class ScriptedServer {
public:
    explicit ScriptedServer(Session& session) : session_(session) {}

    std::vector<json> all_sent() {
        std::vector<json> requests;
        for (const std::string& line : session_.take_outgoing()) requests.push_back(json::parse(line));
        return requests;
    }
    /// The requests that were sent, which must be of these types.
    std::vector<json> sent_in_order(const std::vector<std::string>& types) {
        std::vector<json> requests = all_sent();
        std::vector<std::string> found(requests.size());
        std::ranges::transform(requests, found.begin(), [](const json& request) { return request["type"]; });
        EXPECT_EQ(found, types);
        requests.resize(types.size(), json::object());
        return requests;
    }
    json sent(const std::string& type) { return sent_in_order({type})[0]; }
    void reply(const json& request, proto::ReplyBody body) {
        session_.receive(proto::encode(proto::Reply{{request.value("id", json()).dump()}, std::move(body)}),
                         now);
    }
    void refuse(const json& request, ErrorCode code, std::optional<Millis> retry = {}) {
        reply(request, proto::reply::Error{code, "", retry});
    }
    void event(proto::EventBody body, std::string room = "ROOM42") {
        session_.receive(proto::encode(proto::Event{std::move(room), std::move(body)}), now);
    }
    /// Makes a new link, and accepts its hello.
    void greet() {
        session_.link_up(now);
        reply(sent("hello"), welcome);
    }

    Millis now = 1000ms;
    proto::reply::Welcome welcome{.player = {"p1", "Ana"}, .token = "secret", .private_chat = true};

private:
    Session& session_;
};

class SessionTest : public ::testing::Test, protected SessionListener {
protected:
    SessionTest() { session.listen(*this); }

    void on_notice(const Notice& notice) override { notices.push_back(notice); }
    void on_paired(const std::string& code) override { pairings.push_back(code); }
    void on_room_changed(Room& room) override { changed_rooms.push_back(room.code()); }

    Session session{{"Ana"}, counted_keys()};
    ScriptedServer server{session};
    Millis& now = server.now;
    std::vector<Notice> notices;
    std::vector<std::string> pairings;
    std::vector<std::string> changed_rooms;
};

}  // namespace gomoku::client
