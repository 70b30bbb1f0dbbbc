#pragma once

#include "server/core/tournaments/live_tournaments.hpp"
#include "server/core/tournaments/requests/tournament_view.hpp"

namespace gomoku::server {

/// Answers the requests that only look at tournaments. Anyone who has the code may make them.
class ViewerRequests {
public:
    ViewerRequests(Club& club, LiveTournaments& tournaments, TournamentFeed& feed, const TournamentView& view)
        : club_(club), tournaments_(tournaments), feed_(feed), view_(view) {}

    proto::ReplyBody answer(Session& session, const proto::request::ListTournaments& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::GetTournament& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ListBoards& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ExportResults& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ExportGames& request, Time now);

private:
    proto::reply::TournamentList list_unfinished(const std::string& asker_id, std::int64_t from, int most,
                                                 Time now);
    proto::reply::TournamentList list_finished(const std::string& asker_id, std::int64_t before, int most);

    Club& club_;
    LiveTournaments& tournaments_;
    TournamentFeed& feed_;
    const TournamentView& view_;
};

}  // namespace gomoku::server
