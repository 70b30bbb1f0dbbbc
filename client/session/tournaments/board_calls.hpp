#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/session/rooms/room.hpp"

namespace gomoku::client {

/// Decides when a player is taken to their board in a tournament: once for each game, and never out of
/// another game that they could lose by leaving it. A slow game calls nobody.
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
    /// True once for a call that has to wait.
    bool rings();
    /// The calls of the tournament with this code wait, until another is named or none.
    void hold(std::optional<std::string> tournament) { held_ = std::move(tournament); }

private:
    std::deque<Call> waiting_;
    std::deque<std::string> answered_;  ///< A player who walks away from a board is not dragged back.
    std::string rung_;
    std::optional<std::string> held_;
};

}  // namespace gomoku::client
