#pragma once

#include <string>

#include "server/core/tournaments/arena_queue.hpp"
#include "server/core/tournaments/roll_call.hpp"

namespace gomoku::server {

inline constexpr int most_rows_of_standings = 200;

struct StandingsPage {
    int offset = 0;
    int rows = most_rows_of_standings;
    bool games = false;
};

/// A tournament as the protocol shows it.
class TournamentView {
public:
    TournamentView(const Club& club, const ArenaQueue& arena, const RollCall& roll_call)
        : club_(club), arena_(arena), roll_call_(roll_call) {}

    /// A page with `games` may end early, to bound its cells.
    proto::Tournament show(LiveTournament& live, const std::string& asker_id, const StandingsPage& page,
                           Time now) const;
    /// The same, with where the next page begins.
    proto::reply::TournamentShown reply(LiveTournament& live, const std::string& asker_id,
                                        const StandingsPage& page, Time now) const;
    static proto::Tournament show(const FinishedTournament& finished);

private:
    void add_wait(const LiveTournament& live, int number, Time now, proto::Tournament& shown) const;

    const Club& club_;
    const ArenaQueue& arena_;
    const RollCall& roll_call_;
};

}  // namespace gomoku::server
