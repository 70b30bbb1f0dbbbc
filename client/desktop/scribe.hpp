#pragma once

#include <string>

#include "client/session/room_view.hpp"
#include "client/storage/profile.hpp"

namespace gomoku::client {

records::Record record_of(const proto::PastGame& game);

/// Keeps the record of a room's game, and the player's own games in the library, move by move.
class Scribe {
public:
    void follow(const RoomView& room, bool shared_screen, Profile& profile);

    /// It has both names even after a player has left.
    const records::Record& record() const { return game_.record; }
    /// In the library; empty until the game starts.
    const std::string& key() const { return key_; }

private:
    std::string key_;
    KeptGame game_;
    bool kept_ = false;
};

}  // namespace gomoku::client
