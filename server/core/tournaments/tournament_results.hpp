#pragma once

#include <functional>
#include <utility>

#include "server/core/rooms/game_ended.hpp"
#include "server/core/tournaments/live_tournaments.hpp"

namespace gomoku::server {

/// Books results, and ends a round or a tournament in the commit of the result that completes it.
class TournamentResults final : public GameEndListener {
public:
    TournamentResults(Club& club, LiveTournaments& tournaments, TournamentLog& log, TournamentFeed& feed)
        : club_(club), tournaments_(tournaments), log_(log), feed_(feed) {}

    /// Called as the pause before a round begins.
    void on_pause(std::function<void(LiveTournament&)> listener) { on_pause_ = std::move(listener); }

    void on_game_ended(GameEnded& event) override;
    void on_game_changed(const Room& room) override;

    /// The room of the pairing's game, or null unless that is running. May read, and may find the game over.
    LiveRoom* running_game(const LiveTournament& live, int id, Time now);
    /// The organiser's word. `running` is as running_game() gave it, and ends unless ratings are at stake.
    void rule(LiveTournament& live, int id, proto::BoardResult result, LiveRoom* running, Time now);
    /// For a pairing of which one or both are no longer active, and whose game has not started.
    void forfeit_unstarted(LiveTournament& live, int id, Time now);

    /// Nothing more is paired, and it finishes with its last game.
    void end(LiveTournament& live, proto::TournamentEnd why, Time now);
    /// Once every game has a result, begins the pause before the next round, or finishes.
    void conclude(LiveTournament& live, Time now);

private:
    void sum_up(LiveTournament& live, Time now);

    Club& club_;
    LiveTournaments& tournaments_;
    TournamentLog& log_;
    TournamentFeed& feed_;
    std::function<void(LiveTournament&)> on_pause_;
};

}  // namespace gomoku::server
