#pragma once

#include <set>

#include "client/session/session.hpp"
#include "tests/sim/clients/client.hpp"

namespace gomoku::sim {

/// The real client's session, with a user who stays in one room and plays or watches there.
class SessionClient final : public Client {
public:
    /// It makes a room with these settings.
    SessionClient(Surroundings& around, client::Identity identity, proto::Settings settings);
    /// It follows another into their room.
    SessionClient(Surroundings& around, client::Identity identity, const SessionClient& maker, bool watches);

    std::string address() const override { return address_; }
    void on_link_up() override;
    void on_link_down() override;
    void receive(const Message& message) override;
    bool tick() override;
    void act() override;

    bool is_settled() const { return session_.settled(); }
    /// Notes what the events have made of the room, and asks for a fresh snapshot.
    void ask_for_snapshot();
    /// Throws BrokenPromise unless that snapshot, and the history, agree with the note.
    void check_in_step();

private:
    SessionClient(Surroundings& around, client::Identity identity);

    const client::RoomView* view() const;
    void enter_a_room();
    void play(client::Room& table);
    void send_lines();

    Surroundings& around_;
    std::string address_;
    client::Session session_;
    proto::Settings settings_;
    const SessionClient* maker_ = nullptr;
    bool watches_ = false;
    client::Room* room_ = nullptr;
    std::set<std::pair<std::string, proto::Rev>> moves_sent_;
    std::optional<std::string> noted_view_;
};

}  // namespace gomoku::sim
