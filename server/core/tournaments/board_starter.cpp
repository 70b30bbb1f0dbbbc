#include "server/core/tournaments/board_starter.hpp"

#include <algorithm>
#include <array>

namespace gomoku::server {
namespace {

constexpr std::size_t games_started_at_once = 32;

bool both_are_active(const Tournament& tournament, const Pairing& pairing) {
    return tournament.is_active(pairing.first) && tournament.is_active(*pairing.second);
}

std::array<Occupant, 2> occupants_of(const Tournament& tournament, const Pairing& pairing) {
    const auto occupant = [&](int number) {
        const Entrant& entrant = tournament.entrants()[number];
        return entrant.bot ? Occupant{.bot = entrant.bot} : Occupant{.player = entrant.player};
    };
    return {occupant(pairing.first), occupant(*pairing.second)};
}

}  // namespace

BoardStarter::BoardStarter(Club& club, GameStarter& starter, LiveTournaments& tournaments, TournamentLog& log,
                           TournamentResults& results)
    : club_(club),
      starter_(starter),
      tournaments_(tournaments),
      log_(log),
      results_(results),
      chore_(club.journal, club.reads, [this](Time now) { return start_some(now); }) {}

bool BoardStarter::start_some(Time now) {
    // However many tournaments ask at once, a commit has one slice, which is followed by the next.
    if (last_stage_ == club_.journal.open_stage() || starter_.check_space_for_a_room()) return false;
    const auto& all = tournaments_.all();
    auto next = all.upper_bound(last_served_);
    for (std::size_t tried = 0; tried < all.size(); ++tried, ++next) {
        if (next == all.end()) next = all.begin();
        const std::vector<int> ids = next_slice(next->second->tournament);
        if (ids.empty()) continue;
        start_slice(*next->second, ids, now);
        last_served_ = next->first;
        last_stage_ = club_.journal.open_stage();
        return true;
    }
    return false;
}

std::vector<int> BoardStarter::next_slice(const Tournament& tournament) const {
    const auto is_a_busy_ai = [&](int number) {
        const auto& level = tournament.entrants()[number].bot;
        return level && starter_.check_opponent({.bot = level});
    };
    std::vector<int> ids;
    for (const int id : tournament.unstarted()) {
        const Pairing& pairing = tournament.pairings()[id];
        if (!both_are_active(tournament, pairing) ||
            (!is_a_busy_ai(pairing.first) && !is_a_busy_ai(*pairing.second)))
            ids.push_back(id);
        if (ids.size() == games_started_at_once) break;
    }
    return ids;
}

void BoardStarter::start_slice(LiveTournament& live, const std::vector<int>& ids, Time now) {
    const Tournament& tournament = live.tournament;
    std::vector<std::array<Occupant, 2>> pairs;
    pairs.reserve(ids.size());
    for (const int id : ids) pairs.push_back(occupants_of(tournament, tournament.pairings()[id]));
    const auto held = starter_.prepare(pairs);

    for (const int id : ids) {
        if (both_are_active(tournament, tournament.pairings()[id])) {
            start_game(live, id, now);
        } else {
            results_.forfeit_unstarted(live, id, now);
        }
    }
}

void BoardStarter::start_game(LiveTournament& live, int id, Time now) {
    const Tournament& tournament = live.tournament;
    const proto::TournamentPlan& plan = tournament.plan();
    Pairing pairing = tournament.pairings()[id];
    const proto::TournamentRef ref{tournament.code(), plan.name, pairing.round};
    const std::array<Occupant, 2> players = occupants_of(tournament, pairing);
    pairing.room = starter_.start_tournament_game(players, plan.settings, {ref, id}, now).room.code();
    log_.set_pairing(live, id, pairing);

    const Line paired = line_of(
        proto::Event{*pairing.room, proto::event::Paired{ref, plan.settings.days_per_move.has_value()}});
    for (const Occupant& occupant : players) {
        if (!occupant.player) continue;
        for (const ConnectionId connection : club_.people.connections_of(occupant.player->id))
            club_.journal.emit(effect::Send{connection, paired});
    }
}

}  // namespace gomoku::server
