#pragma once

#include "client/session/games/game_store.hpp"
#include "client/session/rooms/room_view.hpp"

namespace gomoku::client {

records::Record record_of(const proto::Settings& settings, const std::vector<Move>& moves);
records::Record record_of(const proto::PastGame& game, const GameStore& store);
/// As My games keeps it for the player in that seat.
SavedGame saved_game_of(const proto::PastGame& game, int seat, const GameStore& store);

/// Keeps the record of a room's game, and saves the player's own games move by move.
class GameRecorder {
public:
    GameRecorder(GameStore& store, bool at_one_screen) : store_(store), at_one_screen_(at_one_screen) {}

    void follow(const RoomView& room);

    /// It has both names even after a player has left.
    const records::Record& record() const { return game_.record; }
    /// In the store; empty until the game starts.
    const std::string& key() const { return key_; }

private:
    GameStore& store_;
    bool at_one_screen_;
    std::string key_;
    SavedGame game_;
    bool saved_ = false;
};

}  // namespace gomoku::client
