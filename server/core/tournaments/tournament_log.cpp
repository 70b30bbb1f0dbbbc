#include "server/core/tournaments/tournament_log.hpp"

#include <memory>
#include <utility>

namespace gomoku::server {
namespace {

template <class Row>
std::optional<Row> row_if_any(const std::vector<Row>& rows, int index) {
    return index < std::ssize(rows) ? std::optional(rows[index]) : std::nullopt;
}

}  // namespace

void TournamentLog::note_change(LiveTournament& live, std::function<void()> undo) {
    ++live.revision;
    // It stays in memory until this stage is settled, so the undo can't outlive it.
    live.last_write_stage = club_.journal.open_stage();
    club_.journal.on_failure([&live, undo = std::move(undo)] {
        undo();
        ++live.rollbacks;
        live.scores.reset();
    });
    feed_.note_change({Topic::Kind::Standings, live.tournament.code()});
}

void TournamentLog::write(const LiveTournament& live, Write change) {
    club_.journal.write(std::move(change));
    club_.reads.changed(subject::tournament(live.tournament.code()));
}

void TournamentLog::change_head(LiveTournament& live, const TournamentHead& head) {
    const TournamentHead& before = live.tournament.head();
    // However large the tournament, a round begins and ends with its table exact.
    if (head.state != before.state || head.round != before.round || head.due != before.due)
        live.next_scoring_at = {};
    if (head.plan.format != before.plan.format) live.scores.reset();
    // A wait for players belongs to the round that is due, and must not outlive it.
    note_change(live, [&live, before, gathering = live.gathering] {
        live.tournament.set_head(before);
        live.gathering = gathering;
    });
    live.tournament.set_head(head);
    feed_.note_change({Topic::Kind::List});
}

void TournamentLog::set_head(LiveTournament& live, const TournamentHead& head) {
    change_head(live, head);
    write(live, write::TournamentChange{std::make_shared<const TournamentHead>(head)});
    // `due` counts from now, so a restart must not begin any earlier.
    club_.journal.write(write::RunningTimeReached{club_.clock.now()});
    if (live.tournament.is_finished()) club_.reads.changed(subject::finished_tournaments);
}

void TournamentLog::set_summary(LiveTournament& live, const TournamentSummary& summary) {
    TournamentHead head = live.tournament.head();
    if (std::exchange(head.summary, summary) == summary) return;
    const bool table_is_exact = !live.table_is_behind();
    set_head(live, head);
    if (table_is_exact) live.scores_revision = live.revision;
}

void TournamentLog::change_entrant(LiveTournament& live, int number, const std::optional<Entrant>& entrant) {
    note_change(live, [&live, number, before = row_if_any(live.tournament.entrants(), number)] {
        live.tournament.set_entrant(number, before);
    });
    live.tournament.set_entrant(number, entrant);
    feed_.note_change({Topic::Kind::List});
}

void TournamentLog::set_entrant(LiveTournament& live, int number, const std::optional<Entrant>& entrant) {
    change_entrant(live, number, entrant);
    write(live, write::EntrantChange{live.tournament.code(), number, entrant});
}

int TournamentLog::add_entrant(LiveTournament& live, const Entrant& entrant) {
    const int number = static_cast<int>(live.tournament.entrants().size());
    set_entrant(live, number, entrant);
    // A guest who has entered is not to be forgotten.
    if (!entrant.bot) club_.reads.changed(subject::last_seen(entrant.player.id));
    return number;
}

void TournamentLog::set_status(LiveTournament& live, int number, proto::EntrantStatus status) {
    Entrant entrant = live.tournament.entrants()[number];
    if (std::exchange(entrant.status, status) != status) set_entrant(live, number, entrant);
}

void TournamentLog::withdraw(LiveTournament& live, int number) {
    const std::vector<Entrant>& entrants = live.tournament.entrants();
    if (entrants[number].status == proto::EntrantStatus::Removed) return;
    if (!live.tournament.is_open()) return set_status(live, number, proto::EntrantStatus::Withdrawn);
    live.attendance.erase(entrants[number].player.id);
    const std::optional last = entrants.back();
    set_entrant(live, static_cast<int>(entrants.size()) - 1, std::nullopt);
    if (number < std::ssize(entrants)) set_entrant(live, number, last);
    live.scores.reset();
}

void TournamentLog::count_board(const Tournament& tournament, int id, int change) {
    if (tournament.plan().settings.days_per_move || !tournament.undecided().contains(id)) return;
    const Pairing& pairing = tournament.pairings()[id];
    for (const int number : {pairing.first, *pairing.second}) {
        const std::string& player_id = tournament.entrants()[number].player.id;
        open_boards_[player_id] += change;
        if (open_boards_[player_id] == 0) open_boards_.erase(player_id);
    }
}

void TournamentLog::take_up(const LiveTournament& live) {
    for (const int id : live.tournament.undecided()) count_board(live.tournament, id, 1);
}

void TournamentLog::change_pairing(LiveTournament& live, int id, const std::optional<Pairing>& pairing) {
    count_board(live.tournament, id, -1);
    live.tournament.set_pairing(id, pairing);
    count_board(live.tournament, id, 1);
}

void TournamentLog::add_pairing(LiveTournament& live, const Pairing& pairing) {
    set_pairing(live, static_cast<int>(live.tournament.pairings().size()), pairing);
}

void TournamentLog::set_pairing(LiveTournament& live, int id, const Pairing& pairing) {
    note_change(live, [this, &live, id, before = row_if_any(live.tournament.pairings(), id)] {
        change_pairing(live, id, before);
    });
    change_pairing(live, id, pairing);
    write(live, write::PairingChange{live.tournament.code(), id, pairing});
    feed_.note_change({Topic::Kind::Boards, live.tournament.code()});
}

void TournamentLog::rename(LiveTournament& live, const proto::PlayerInfo& player) {
    const Tournament& tournament = live.tournament;
    if (TournamentHead head = tournament.head(); head.organiser.id == player.id) {
        head.organiser = player;
        change_head(live, head);
    }
    if (const auto number = tournament.number_of(player.id)) {
        Entrant entrant = tournament.entrants()[*number];
        entrant.player = player;
        // A deleted account's rating goes with its name, also from what was worked out with them.
        if (!player.account && std::exchange(entrant.rating, std::nullopt)) {
            live.scores.reset();
            live.sheets.clear();
        }
        change_entrant(live, *number, entrant);
        feed_.note_change({Topic::Kind::Boards, tournament.code()});
    }
}

}  // namespace gomoku::server
