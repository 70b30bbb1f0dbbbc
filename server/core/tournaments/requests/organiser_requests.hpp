#pragma once

#include "server/core/tournaments/director.hpp"
#include "server/core/tournaments/requests/tournament_view.hpp"

namespace gomoku::server {

/// Answers the requests that make a tournament and steer it.
class OrganiserRequests {
public:
    OrganiserRequests(Club& club, LiveTournaments& tournaments, TournamentLog& log,
                      TournamentResults& results, Director& director, const TournamentView& view)
        : club_(club),
          tournaments_(tournaments),
          log_(log),
          results_(results),
          director_(director),
          view_(view) {}

    proto::ReplyBody answer(Session& session, const proto::request::CreateTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::StartTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ChangeTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::EndTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::CorrectResult& request, Time now);

private:
    Objection check_may_create(const Session& session) const;
    std::optional<std::string> code_for_key(const std::string& organiser_id, const std::string& key_hash);
    proto::ReplyBody shown(LiveTournament& live, const Session& session, Time now) const;

    Club& club_;
    LiveTournaments& tournaments_;
    TournamentLog& log_;
    TournamentResults& results_;
    Director& director_;
    const TournamentView& view_;
};

}  // namespace gomoku::server
