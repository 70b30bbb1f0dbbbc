#pragma once

#include <string>
#include <vector>

#include "server/core/chore.hpp"
#include "server/core/rooms/game_starter.hpp"
#include "server/core/tournaments/tournament_results.hpp"

namespace gomoku::server {

/// Gives each stored pairing its game, a few to a commit. A pairing gets its room in the commit that makes
/// the room, so after any crash those without one are exactly those still to start.
class BoardStarter {
public:
    BoardStarter(Club& club, GameStarter& starter, LiveTournaments& tournaments, TournamentLog& log,
                 TournamentResults& results);

    /// Call when a tournament has pairings without a game.
    void start(Time now) { chore_.start(now); }

private:
    bool start_some(Time now);
    /// Those that may start now, or must be forfeited.
    std::vector<int> next_slice(const Tournament& tournament) const;
    void start_slice(LiveTournament& live, const std::vector<int>& ids, Time now);
    void start_game(LiveTournament& live, int id, Time now);

    Club& club_;
    GameStarter& starter_;
    LiveTournaments& tournaments_;
    TournamentLog& log_;
    TournamentResults& results_;
    Chore chore_;
    std::string last_served_;  ///< A tournament's code. They take turns.
    Journal::StageNumber last_stage_ = 0;
};

}  // namespace gomoku::server
