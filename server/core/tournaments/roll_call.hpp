#pragma once

#include "server/core/tournaments/tournament_log.hpp"

namespace gomoku::server {

/// Holds back a round of a Swiss or a round robin while most of its players are away, so that a restart, a
/// lost network or a break costs no round and ends no tournament. It also waits for a game that is
/// played on after a ruling, whose players would forfeit their next one.
class RollCall {
public:
    RollCall(const Club& club, TournamentFeed& feed) : club_(club), feed_(feed) {}

    /// For a round that is due: when to pair it, or Time::max() while that takes somebody's return.
    Time pair_at(LiveTournament& live, Time now);
    /// When a tournament whose round is due ends, if nobody has returned. A wait for a game has no such end.
    std::optional<Time> gives_up_at(const LiveTournament& live) const;
    /// Whether there is a game left for those who have neither withdrawn nor been removed.
    static bool could_go_on(const Tournament& tournament);
    /// For a Swiss whose active players have no legal round. False if it should end instead.
    bool wait_for_the_paused(LiveTournament& live);

private:
    struct Roll {
        int present = 0;  ///< Active, and online unless the games are slow. The AI always is.
        int people_present = 0;
        int offline = 0;      ///< Active, but not present.
        int paused = 0;       ///< By their own wish, or as no-shows.
        int just_paused = 0;  ///< Those of them who were in the latest round.
        int at_a_board = 0;   ///< Active, and still in a game of the latest round that is not slow.

        int active() const { return present + offline; }
    };

    Roll call(const Tournament& tournament) const;
    void tell_followers(const LiveTournament& live);

    const Club& club_;
    TournamentFeed& feed_;
};

}  // namespace gomoku::server
