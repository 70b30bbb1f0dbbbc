#pragma once

#include "client/session/rooms/room.hpp"

namespace gomoku::client {

/// The rooms of one session. A Room lasts until it is passed to leave(), even if the server refuses it.
class Rooms {
public:
    Rooms(Requests& requests, Listeners& listeners, Account& account)
        : requests_(requests), listeners_(listeners), account_(account), parting_turns_(requests) {}

    /// These work with the link down too. There is one Room for a code, which starts afresh if need be.
    Room& create(proto::Settings settings);
    Room& join(std::string code, bool watch = false);
    /// Hears a room where the player sits, without being there: the opponent still sees them as away, and
    /// may claim the game. A room that they are in stays as it is.
    Room& follow(const std::string& code);
    /// Outside a game this frees the seat, unless `keeps_seat` is set. A move on its way is still played.
    void leave(Room& room, bool keeps_seat = false);

    Room* find(const std::string& code) const;
    std::vector<Room*> all() const;

    /// `as_another_player` is set after a log-in that changed who the player is.
    void on_welcome(bool as_another_player);
    void on_link_down();
    void on_server_stopping();
    void on_event(const proto::Event& event);
    /// Takes a new snapshot of each room that the player is in.
    void refresh();

private:
    Room& enter(std::string code, Room::Entry entry);

    Requests& requests_;
    Listeners& listeners_;
    Account& account_;
    std::vector<std::shared_ptr<Room>> rooms_;
    /// Each names its `rev`, so the server refuses one that it has taken already.
    RequestQueue parting_turns_;
    bool greeted_ = false;
};

}  // namespace gomoku::client
