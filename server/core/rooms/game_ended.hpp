#pragma once

#include <array>
#include <memory>

#include "server/core/rooms/room.hpp"
#include "server/core/writes.hpp"

namespace gomoku::server {

/// The room's latest game, with this ending and no date.
inline StoredGame game_ended_in(const Room& room, const Ended& ended) {
    const Match& match = *room.match();
    StoredGame game{.id = match.id,
                    .settings = room.settings(),
                    .moves = match.game.moves(),
                    .ended = ended,
                    .tournament = room.tournament()};
    for (const int seat : {0, 1}) {
        if (room.seat(seat)) game.players[seat] = room.seat(seat)->player;
        if (match.colour_of(seat) == Colour::Black) game.black_seat = seat;
    }
    return game;
}

/// A game's end, as it is about to be stored.
struct GameEnded {
    StoredGame game;
    Origin origin = Origin::Room;
    std::array<std::shared_ptr<PlayerRatings>, 2> ratings;  ///< By seat; null but for an account.
    /// The settings say so, both players have acted, and it is not void, a forfeit or an organiser's ruling.
    bool is_rated = false;
    bool is_kept = false;  ///< It will be among the past games, under `game.id`.
};

class GameEndListener {
public:
    virtual ~GameEndListener() = default;

    /// What this writes to the journal is committed with the end itself. It may add to the result.
    /// It must neither read nor touch a room.
    virtual void on_game_ended(GameEnded& event) = 0;
    /// A game has begun, moved on or ended. The same holds for this.
    virtual void on_game_changed(const Room& /*room*/) {}
};

}  // namespace gomoku::server
