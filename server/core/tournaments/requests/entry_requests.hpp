#pragma once

#include "server/core/tournaments/requests/tournament_view.hpp"
#include "server/core/tournaments/tournament_results.hpp"

namespace gomoku::server {

/// Answers the requests by which entrants come and go: their own, and the organiser's.
class EntryRequests {
public:
    EntryRequests(Club& club, LiveTournaments& tournaments, TournamentLog& log, TournamentResults& results,
                  const TournamentView& view)
        : club_(club), tournaments_(tournaments), log_(log), results_(results), view_(view) {}

    proto::ReplyBody answer(Session& session, const proto::request::JoinTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::LeaveTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::AddEntrant& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::RemoveEntrant& request, Time now);

private:
    /// These change nothing if they object, and only the first may read.
    Objection enter(LiveTournament& live, const Person& person);
    Objection enter_ai(LiveTournament& live, const std::string& level);
    Objection reactivate(LiveTournament& live, int number);
    Objection bring_back(const Session& organiser, LiveTournament& live, int number);
    Objection check_may_seat(const Session& organiser, const Tournament& tournament,
                             const std::string& player_id) const;

    Club& club_;
    LiveTournaments& tournaments_;
    TournamentLog& log_;
    TournamentResults& results_;
    const TournamentView& view_;
};

}  // namespace gomoku::server
