#pragma once

#include "client/session/client.hpp"
#include "tests/client/session/memory_store.hpp"
#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {

class ClientTest : public ::testing::Test, protected ClientListener {
protected:
    explicit ClientTest(const Client::Options& options = {"Ana", true})
        : client(options, counted_keys(), store, *this) {}

    void on_notice(const Notice& /*notice*/) override { ++notices; }
    void on_cue(Cue /*cue*/) override { ++cues; }
    void on_paired() override { ++pairings; }
    void on_halted() override {}

    void sit_down(const proto::Snapshot& state, std::optional<int> seat = 0) {
        client.take_seat(state.code);
        server.greet();
        server.reply(server.sent("join_room"), proto::reply::Joined{state, seat});
    }
    void walk_away() {
        client.leave_table();
        const json peek = server.sent_in_order({"leave_room", "peek_room"})[1];
        EXPECT_EQ(peek["follow"], true);
        EXPECT_TRUE(client.live_game());
        server.reply(peek, proto::reply::Joined{begun, 0});
    }

    const proto::Snapshot begun = game_after({Point{7, 7}}, 2);
    const std::string key = "ROOM42/g1/0";
    MemoryStore store;
    Client client;
    ScriptedServer server{*client.sessions().front()};
    int notices = 0;
    int cues = 0;
    int pairings = 0;
};

}  // namespace gomoku::client
