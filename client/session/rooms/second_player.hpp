#pragma once

#include "client/session/session.hpp"

namespace gomoku::client {

/// The other player, when two share a screen. They follow the first into a room on a session of their own,
/// and each grants whatever the other offers, since at one screen nobody needs asking.
class SecondPlayer : private SessionListener {
public:
    SecondPlayer(Identity identity, KeySource keys);

    Session& session() { return session_; }
    /// Null unless they have entered the room.
    Room* room() const { return room_ != nullptr && room_->view() ? room_ : nullptr; }
    /// Whether it is their turn. It passes only once both players have heard of it.
    bool has_the_turn(const Room& first) const;

    void on_first_players_room_changed(Room& first);
    void leave_room();
    /// An answer was refused, so the offer may still be open.
    void on_refusal() { granted_.reset(); }

private:
    void on_room_changed(Room& room) override { grant_offer(room); }
    void grant_offer(Room& room);

    Session session_;
    Room* room_ = nullptr;
    /// The reply to an answer comes before the news that the offer has ended.
    std::optional<std::pair<proto::Rev, proto::OpenOffer>> granted_;
};

}  // namespace gomoku::client
