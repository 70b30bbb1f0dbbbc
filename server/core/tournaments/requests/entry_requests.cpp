#include "server/core/tournaments/requests/entry_requests.hpp"

#include <algorithm>

#include "server/core/rooms/rulings/settings_check.hpp"
#include "server/core/tournaments/plan_check.hpp"

namespace gomoku::server {
namespace {

using proto::EntrantStatus;

proto::ReplyBody ok_unless(const Objection& objection) {
    if (objection) return *objection;
    return proto::reply::Ok{};
}

/// Thousands may join, and each would be sent all who came before.
StandingsPage page_for_a_newcomer(const Tournament& tournament) {
    constexpr int small_field = 64;
    constexpr int rows_of_a_large_field = 10;
    return {.rows = tournament.count_in_table() <= small_field ? small_field : rows_of_a_large_field};
}

}  // namespace

Objection EntryRequests::enter(LiveTournament& live, const Person& person) {
    const Tournament& tournament = live.tournament;
    const proto::Settings& settings = tournament.plan().settings;
    if (auto objection = check_takes_newcomers(tournament)) return objection;
    if (auto objection = check_may_sit(person.stored.info, settings)) return objection;
    if (club_.people.blocks(tournament.head().organiser.id, person.id()))
        return Error{ErrorCode::NotAllowed, "the organiser does not want that player in this tournament"};
    log_.add_entrant(live,
                     {.player = person.stored.info, .rating = shown_rating(person.ratings, settings.rules)});
    return std::nullopt;
}

Objection EntryRequests::enter_ai(LiveTournament& live, const std::string& level) {
    if (std::ranges::count(engine::level_ids(), level) == 0)
        return Error{ErrorCode::Unsupported, "unknown bot; the reply to hello lists them"};
    if (auto objection = check_takes_newcomers(live.tournament)) return objection;
    log_.add_entrant(live, {.player = player_for_level(level), .bot = level});
    return std::nullopt;
}

Objection EntryRequests::reactivate(LiveTournament& live, int number) {
    if (auto objection = check_may_return(live.tournament, number)) return objection;
    log_.set_status(live, number, EntrantStatus::Active);
    return std::nullopt;
}

Objection EntryRequests::check_may_seat(const Session& organiser, const Tournament& tournament,
                                        const std::string& player_id) const {
    const Person* person = club_.people.find_online(player_id);
    if (person == nullptr || person->stored.is_gone_for_good())
        return Error{ErrorCode::NoSuchPlayer, "that player is not online"};
    if (!person->stored.info.engine)
        return Error{ErrorCode::NotAllowed, "only an engine can be seated; people join by themselves"};
    if (person->ignores(organiser.person->id()) == proto::IgnoreLevel::Block)
        return Error{ErrorCode::NotAllowed, "that player does not want to play in your tournaments"};
    if (tournament.plan().settings.rated && !club_.people.is_host(organiser.person->stored))
        return Error{ErrorCode::NotAllowed, "an engine joins a rated tournament by itself"};
    return std::nullopt;
}

/// The organiser undoes their own removal, and a program's pause, but never what an entrant chose. Whoever
/// they could not have seated is only let in again.
Objection EntryRequests::bring_back(const Session& organiser, LiveTournament& live, int number) {
    const Entrant& entrant = live.tournament.entrants()[number];
    const bool is_removed = entrant.status == EntrantStatus::Removed;
    if (entrant.bot || entrant.status == EntrantStatus::Active ||
        ((is_removed || entrant.status == EntrantStatus::NoShow) &&
         !check_may_seat(organiser, live.tournament, entrant.player.id)))
        return reactivate(live, number);
    if (!is_removed) return Error{ErrorCode::NotAllowed, "only that player can decide to come back"};
    if (auto objection = check_may_return(live.tournament, number)) return objection;
    log_.set_status(live, number, EntrantStatus::Withdrawn);
    return std::nullopt;
}

proto::ReplyBody EntryRequests::answer(Session& session, const proto::request::JoinTournament& request,
                                       Time now) {
    const auto [live, error] = tournaments_.find(session, request.tournament, now);
    if (error) return *error;
    const Tournament& tournament = live->tournament;
    const std::string& id = session.person->id();
    const auto number = tournament.number_of(id);
    if (number && tournament.entrants()[*number].status == EntrantStatus::Removed)
        return Error{ErrorCode::NotAllowed, "the organiser has removed you from this tournament"};
    if (auto objection = number ? reactivate(*live, *number) : enter(*live, *session.person))
        return *objection;
    ArenaQueue::note_request(*live, id, false, now);
    return view_.reply(*live, id, page_for_a_newcomer(tournament), now);
}

proto::ReplyBody EntryRequests::answer(Session& session, const proto::request::LeaveTournament& request,
                                       Time now) {
    const auto [live, error] = tournaments_.find(session, request.tournament, now);
    if (error) return *error;
    const auto number = live->tournament.number_of(session.person->id());
    if (!number || live->tournament.is_finished()) return proto::reply::Ok{};
    const EntrantStatus status = live->tournament.entrants()[*number].status;
    if (!request.pause) {
        log_.withdraw(*live, *number);
        // Before the start, that has the table worked out afresh.
        if (live->tournament.is_open())
            club_.sessions.charge_work(*session.address, 0, live->tournament.entrants().size(), now);
    } else if (status == EntrantStatus::Active || status == EntrantStatus::NoShow) {
        log_.set_status(*live, *number, EntrantStatus::Paused);
    }
    return proto::reply::Ok{};
}

proto::ReplyBody EntryRequests::answer(Session& session, const proto::request::AddEntrant& request,
                                       Time now) {
    if (request.bot.has_value() == request.player.has_value())
        return Error{ErrorCode::BadRequest, "give either bot or player"};
    const auto [live, error] = tournaments_.find_to_organise(session, request.tournament, now);
    if (error) return *error;
    const std::string id = request.bot ? player_for_level(*request.bot).id : *request.player;
    if (const auto number = live->tournament.number_of(id))
        return ok_unless(bring_back(session, *live, *number));
    if (request.bot) return ok_unless(enter_ai(*live, *request.bot));
    if (auto objection = check_may_seat(session, live->tournament, id)) return *objection;
    return ok_unless(enter(*live, *club_.people.find_online(id)));
}

proto::ReplyBody EntryRequests::answer(Session& session, const proto::request::RemoveEntrant& request,
                                       Time now) {
    const auto [live, error] = tournaments_.find_to_organise(session, request.tournament, now);
    if (error) return *error;
    const Tournament& tournament = live->tournament;
    const auto number = tournament.number_of(request.player);
    if (!number) return Error{ErrorCode::NoSuchPlayer, "that player has not entered"};
    const auto id = tournament.undecided_of(*number);
    LiveRoom* const running = id ? results_.running_game(*live, *id, now) : nullptr;
    if (tournament.is_finished()) return *check_not_ending(tournament);

    log_.set_status(*live, *number, EntrantStatus::Removed);
    if (tournament.undecided_of(*number)) {
        using enum proto::BoardResult;
        const bool is_first = tournament.pairings()[*id].first == *number;
        results_.rule(*live, *id, is_first ? FirstForfeits : SecondForfeits, running, now);
    }
    return proto::reply::Ok{};
}

}  // namespace gomoku::server
