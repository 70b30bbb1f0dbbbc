#include "server/core/tournaments/running_games.hpp"

namespace gomoku::server {

bool is_played_on(const Pairing& pairing, const Rooms& rooms) {
    if (!pairing.corrected || !pairing.room || !pairing.game) return false;
    const LiveRoom* live = rooms.look_at(*pairing.room);
    // The code of a room that has closed may be another's by now.
    return live != nullptr && live->room.is_playing() && live->room.match()->id == *pairing.game;
}

std::optional<std::string> running_room_of(const Pairing& pairing, const Rooms& rooms) {
    return pairing.is_undecided() || is_played_on(pairing, rooms) ? pairing.room : std::nullopt;
}

std::optional<std::string> stored_game_of(const Pairing& pairing, const Rooms& rooms) {
    return is_played_on(pairing, rooms) ? std::nullopt : pairing.game;
}

}  // namespace gomoku::server
