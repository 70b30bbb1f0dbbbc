#pragma once

#include <vector>

#include "server/core/tournaments/requests/entry_requests.hpp"
#include "server/core/tournaments/requests/organiser_requests.hpp"
#include "server/core/tournaments/requests/viewer_requests.hpp"

namespace gomoku::server {

/// The parts that run tournaments, as the hub sees them. docs/tournaments.md has the rules.
class Tournaments {
public:
    Tournaments(Club& club, GameStarter& starter, const std::vector<StoredTournament>& unfinished);
    Tournaments(const Tournaments&) = delete;
    Tournaments& operator=(const Tournaments&) = delete;

    ViewerRequests& viewers() { return viewers_; }
    EntryRequests& entries() { return entries_; }
    OrganiserRequests& organisers() { return organisers_; }

    void pairing_finished(const PairingJob& job, Time now) { director_.pairing_finished(job, now); }
    void disconnect(ConnectionId connection) { feed_.disconnect(connection); }
    std::size_t count_in_memory() const { return live_.all().size(); }

    Time next_wake() const;
    void wake(Time now);
    /// Call about once a second.
    void sweep(Time now);

private:
    void on_player_changed(const StoredPlayer& before, const StoredPlayer& after);
    /// For a player who is banned or deleted, so that nobody waits for them.
    void go_on_without(LiveTournament& live, const std::string& player_id);

    Club& club_;
    TournamentFeed feed_;
    TournamentLog log_;
    LiveTournaments live_;
    TournamentResults results_;
    ArenaQueue arena_;
    RollCall roll_call_;
    BoardStarter boards_;
    Director director_;
    TournamentView view_;
    ViewerRequests viewers_;
    EntryRequests entries_;
    OrganiserRequests organisers_;
};

}  // namespace gomoku::server
