#include "server/core/tournaments/requests/viewer_requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "server/core/lobby/paging.hpp"
#include "server/core/people/directory.hpp"
#include "server/core/tournaments/requests/board_view.hpp"
#include "server/core/tournaments/requests/results_export.hpp"

namespace gomoku::server {
namespace {

constexpr int usual_tournaments_listed = 50;
constexpr std::size_t games_exported_at_once = 50;

Objection check_page(int offset, std::optional<int> limit) {
    if (offset < 0) return Error{ErrorCode::BadRequest, "offset must be 0 or more"};
    if (limit.value_or(1) < 1) return bad_limit();
    return std::nullopt;
}

/// Leaves `place` as it is if there is no `after`.
template <class Number>
Objection read_place(const std::optional<std::string>& after, Number& place) {
    if (!after) return std::nullopt;
    const auto number = number_in_cursor(*after);
    if (!number || *number < 0 || !std::in_range<Number>(*number)) return bad_cursor();
    place = static_cast<Number>(*number);
    return std::nullopt;
}

std::vector<StoredGame> games_with_ids(Archive& archive, const std::vector<std::string>& ids) {
    std::vector<StoredGame> games;
    for (const std::string& id : ids) {
        if (auto game = archive.game_with_id(id)) games.push_back(std::move(*game));
    }
    return games;
}

}  // namespace

proto::reply::TournamentList ViewerRequests::list_unfinished(const std::string& asker_id, std::int64_t from,
                                                             int most, Time now) {
    std::vector<LiveTournament*> found;
    for (const auto& [code, live] : tournaments_.all()) {
        const Tournament& tournament = live->tournament;
        if (!tournament.is_finished() && (tournament.plan().settings.listed || tournament.concerns(asker_id)))
            found.push_back(live.get());
    }
    std::ranges::stable_sort(found, {}, [](const LiveTournament* live) {
        const TournamentHead& head = live->tournament.head();
        return std::tuple(live->tournament.is_open(), head.plan.starts_at,
                          -head.created_at.time_since_epoch());
    });
    proto::reply::TournamentList list;
    for (; from < std::ssize(found) && std::ssize(list.tournaments) < most; ++from)
        list.tournaments.push_back(view_.show(*found[from], asker_id, {.rows = 0}, now));
    if (from < std::ssize(found)) list.next = std::to_string(from);
    return list;
}

proto::reply::TournamentList ViewerRequests::list_finished(const std::string& asker_id, std::int64_t before,
                                                           int most) {
    const auto& found = club_.reads.get(fmt::format("finished tournaments {} {} {}", before, most, asker_id),
                                        [asker_id, before, most](Archive& archive, Subjects& about) {
                                            about = {subject::finished_tournaments, subject::deleted_names};
                                            return archive.tournaments().finished(asker_id, before, most + 1);
                                        });
    proto::reply::TournamentList list;
    for (int index = 0; index < std::ssize(found) && index < most; ++index)
        list.tournaments.push_back(TournamentView::show(found[index]));
    if (std::ssize(found) > most) list.next = std::to_string(found[most - 1].number);
    return list;
}

proto::ReplyBody ViewerRequests::answer(Session& session, const proto::request::ListTournaments& request,
                                        Time now) {
    if (auto objection = check_page(0, request.limit)) return *objection;
    std::int64_t place = request.finished ? std::numeric_limits<std::int64_t>::max() : 0;
    if (auto objection = read_place(request.after, place)) return *objection;
    const int most = page_size(request.limit, usual_tournaments_listed);
    const std::string& id = session.person->id();
    auto list = request.finished ? list_finished(id, place, most) : list_unfinished(id, place, most, now);
    constexpr int rows_in_a_tournament = 3;
    if (request.follow)
        feed_.follow(session.id, {Topic::Kind::List},
                     rows_in_a_tournament * static_cast<int>(list.tournaments.size()));
    return list;
}

proto::ReplyBody ViewerRequests::answer(Session& session, const proto::request::GetTournament& request,
                                        Time now) {
    if (auto objection = check_page(request.offset, request.limit)) return *objection;
    const auto [live, error] = tournaments_.find(session, request.tournament, now);
    if (error) return *error;
    ArenaQueue::note_request(*live, session.person->id(), request.follow, now);
    const int rows = std::min(request.limit.value_or(most_rows_of_standings), most_rows_of_standings);
    auto reply = view_.reply(*live, session.person->id(), {request.offset, rows, request.games}, now);
    if (!request.follow) return reply;

    std::size_t size = 0;
    for (const proto::Standing& standing : reply.tournament.standings) size += 1 + standing.games.size();
    const Topic topic{Topic::Kind::Standings, live->tournament.code()};
    feed_.follow(session.id, topic, static_cast<int>(size));
    if (live->table_is_behind()) feed_.note_change(topic);
    return reply;
}

proto::ReplyBody ViewerRequests::answer(Session& session, const proto::request::ListBoards& request,
                                        Time now) {
    if (auto objection = check_page(request.offset, request.limit)) return *objection;
    if (request.round.value_or(1) < 1) return Error{ErrorCode::BadRequest, "round must be 1 or more"};
    const auto [live, error] = tournaments_.find(session, request.tournament, now);
    if (error) return *error;
    proto::reply::BoardList list = shown_boards(club_, live->tournament, request, *session.address, now);
    ArenaQueue::note_request(*live, session.person->id(), false, now);
    const int rows_in_a_board = request.moves ? 6 : 2;
    if (request.follow)
        feed_.follow(session.id, {Topic::Kind::Boards, live->tournament.code()},
                     rows_in_a_board * static_cast<int>(list.boards.size()));
    return list;
}

proto::ReplyBody ViewerRequests::answer(Session& session, const proto::request::ExportResults& request,
                                        Time now) {
    const auto [live, error] = tournaments_.find(session, request.tournament, now);
    if (error) return *error;
    return export_results(*live, request.after, now);
}

proto::ReplyBody ViewerRequests::answer(Session& session, const proto::request::ExportGames& request,
                                        Time now) {
    int id = 0;
    if (auto objection = read_place(request.after, id)) return *objection;
    const auto [live, error] = tournaments_.find(session, request.tournament, now);
    if (error) return *error;
    const std::vector<Pairing>& pairings = live->tournament.pairings();
    std::vector<std::string> games;
    for (; id < std::ssize(pairings) && games.size() < games_exported_at_once; ++id) {
        if (pairings[id].game) games.push_back(*pairings[id].game);
    }
    proto::reply::GameList list;
    for (const StoredGame& game : club_.reads.get(
             fmt::format("games with ids {}", fmt::join(games, " ")),
             [games](Archive& archive, Subjects& /*about*/) { return games_with_ids(archive, games); }))
        list.games.push_back(shown_game(game));
    if (id < std::ssize(pairings)) list.next = std::to_string(id);
    return list;
}

}  // namespace gomoku::server
