#pragma once

#include <array>
#include <memory>

#include "server/core/writes.hpp"

namespace gomoku::server {

/// A game's end, as it is about to be stored.
struct GameEnded {
    StoredGame game;
    Origin origin = Origin::Room;
    std::array<std::shared_ptr<PlayerRatings>, 2> ratings;  ///< By seat; null but for an account.
};

class GameEndListener {
public:
    virtual ~GameEndListener() = default;

    /// What this writes to the journal is committed with the end itself. It may add to the result.
    virtual void on_game_ended(GameEnded& event) = 0;
};

}  // namespace gomoku::server
