#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/session/rooms/room.hpp"

namespace gomoku::client {

/// Decides when a player is taken to their board in a tournament: once for each game, and never out of
/// another timed game. A slow game calls nobody.
class BoardCalls {
public:
    struct Call {
        std::string room;
        proto::TournamentRef tournament;
    };

    void on_paired(Call call);
    /// The server's list also has the games whose news went down with a link.
    void on_my_games(const std::vector<proto::OngoingGame>& games);

    /// The room to go to now. `table` is null in the lobby.
    std::optional<std::string> take_due(const Room* table);
    /// The call that waits for the game at the table to end, or null.
    const Call* waiting() const { return waiting_.empty() ? nullptr : &waiting_.front(); }

private:
    std::deque<Call> waiting_;
    std::deque<std::string> answered_;  ///< A player who walks away from a board is not dragged back.
};

}  // namespace gomoku::client
