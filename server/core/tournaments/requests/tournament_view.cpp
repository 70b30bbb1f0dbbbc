#include "server/core/tournaments/requests/tournament_view.hpp"

#include <algorithm>
#include <span>

#include "server/core/tournaments/pairing/swiss.hpp"
#include "server/core/tournaments/plan_check.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t cells_in_a_page = 1000;
constexpr std::size_t latest_games_in_an_arena_row = 50;

proto::Tournament shown_head(const TournamentHead& head) {
    return {.code = head.code,
            .plan = head.plan,
            .state = head.state,
            .round = head.round,
            .organiser = head.organiser,
            .on_hold = head.on_hold,
            .ended = head.state == proto::TournamentState::Finished ? head.ending : std::nullopt};
}

proto::Standing shown_entrant(const Entrant& entrant) {
    return {.player = entrant.player, .bot = entrant.bot, .rating = entrant.rating, .status = entrant.status};
}

proto::RoundEntry shown_cell(const Tournament& tournament, const ScoreTable& table,
                             const pairing::Cell& cell) {
    proto::RoundEntry entry{.round = cell.round,
                            .outcome = cell.outcome,
                            .points = cell.points,
                            .opened = cell.opened,
                            .annulled = cell.annulled,
                            .buchholz = cell.buchholz,
                            .sonneborn_berger = cell.sonneborn_berger};
    if (!cell.board) return entry;
    entry.board = table.pairing_ids[*cell.board];
    entry.opponent = tournament.entrants()[*cell.opponent].player;
    entry.opponent_place = table.standings.places[*cell.opponent];
    const Pairing& pairing = tournament.pairings()[*entry.board];
    entry.room = pairing.running_room();
    entry.game = pairing.game_to_replay();
    return entry;
}

proto::Standing shown_standing(const Tournament& tournament, const ScoreTable& table, int number,
                               bool games) {
    proto::Standing standing = shown_entrant(tournament.entrants()[number]);
    if (const Pairing* latest = tournament.latest_pairing_of(number)) standing.room = latest->running_room();
    const pairing::Row* row = table.row_of(number);
    if (row == nullptr) {
        standing.place = standing.rank = static_cast<int>(table.standings.rows.size()) + 1;
        return standing;
    }
    standing.score = row->score;
    standing.place = table.standings.places[number];
    standing.rank = row->rank;
    standing.played = row->played;
    standing.streak = row->streak;
    std::span cells(row->cells);
    if (tournament.is_arena()) {
        cells = cells.last(std::min(cells.size(), latest_games_in_an_arena_row));
    } else {
        standing.buchholz = row->buchholz;
        standing.sonneborn_berger = row->sonneborn_berger;
        standing.direct = row->direct;
    }
    if (!games) return standing;
    for (const pairing::Cell& cell : cells) standing.games.push_back(shown_cell(tournament, table, cell));
    return standing;
}

std::vector<proto::Standing> shown_page(const Tournament& tournament, const ScoreTable& table,
                                        const StandingsPage& page) {
    const std::vector<pairing::Row>& rows = table.standings.rows;
    std::vector<proto::Standing> shown;
    std::size_t cells = 0;
    for (int index = page.offset;
         index < std::ssize(rows) && std::ssize(shown) < page.rows && cells < cells_in_a_page; ++index) {
        shown.push_back(shown_standing(tournament, table, rows[index].entrant, page.games));
        cells += shown.back().games.size();
    }
    return shown;
}

}  // namespace

proto::Tournament TournamentView::show(LiveTournament& live, const std::string& asker_id,
                                       const StandingsPage& page, Time now) const {
    const Tournament& tournament = live.tournament;
    const TournamentHead& head = tournament.head();
    proto::Tournament shown = shown_head(head);
    shown.entrants = tournament.count_in_table();
    shown.games_running = static_cast<int>(tournament.undecided().size());
    shown.closing = head.ending && !tournament.is_finished();
    shown.joinable = !check_takes_newcomers(tournament);
    if (!tournament.is_finished()) shown.last_entry_round = last_entry_round(tournament);

    if (tournament.is_open()) {
        shown.too_many_rounds = head.plan.format == proto::TournamentFormat::Swiss && shown.entrants >= 2 &&
                                pairing::too_many_rounds(shown.entrants, *head.plan.rounds);
        if (head.plan.starts_at)
            shown.next_in = std::max(Millis{0}, Date(*head.plan.starts_at) - club_.clock.date());
    } else if (head.due && tournament.is_arena()) {
        shown.ends_in = std::max(Millis{0}, *head.due - now);
    } else if (live.awaits_players(now)) {
        shown.awaits = live.gathering->awaits;
        if (const Time pair_at = live.gathering->pair_at; pair_at != Time::max()) {
            shown.next_in = pair_at - now;
        } else if (const auto gives_up_at = roll_call_.gives_up_at(live)) {
            shown.ends_in = std::max(Millis{0}, *gives_up_at - now);
        }
    } else if (head.due && !head.on_hold) {
        shown.next_in = std::max(Millis{0}, *head.due - now);
    }

    if (page.rows > 0) shown.standings = shown_page(tournament, live.table(now), page);
    if (const auto number = tournament.number_of(asker_id)) {
        shown.me = shown_standing(tournament, live.table(now), *number, page.games);
        if (!tournament.is_finished() && tournament.is_active(*number) && !shown.me->room)
            add_wait(live, *number, now, shown);
    }
    return shown;
}

proto::reply::TournamentShown TournamentView::reply(LiveTournament& live, const std::string& asker_id,
                                                    const StandingsPage& page, Time now) const {
    proto::reply::TournamentShown reply{show(live, asker_id, page, now)};
    const auto& standings = reply.tournament.standings;
    if (!standings.empty() && standings.back().place < std::ssize(live.table(now).standings.rows))
        reply.next = standings.back().place;
    return reply;
}

void TournamentView::add_wait(const LiveTournament& live, int number, Time now,
                              proto::Tournament& shown) const {
    using enum proto::WaitReason;
    const Tournament& tournament = live.tournament;
    const TournamentHead& head = tournament.head();
    const Pairing* latest = tournament.latest_pairing_of(number);
    const bool is_about_to_play = latest != nullptr && latest->is_undecided();
    if (tournament.is_open()) {
        shown.waiting = Start;
    } else if (latest != nullptr && latest->is_bye() && latest->round == head.round && !head.due) {
        shown.waiting = Bye;
    } else if (!is_about_to_play && (head.ending || head.round == head.plan.rounds)) {
        shown.waiting = Closing;
    } else if (!is_about_to_play && head.on_hold) {
        shown.waiting = OnHold;
    } else if (shown.awaits) {
        shown.waiting = shown.awaits == proto::RoundWait::Game ? NextRound : PlayersAway;
    } else if (is_about_to_play || !tournament.is_arena()) {
        shown.waiting = NextRound;
    } else if (arena_.is_in_another_game(tournament.entrants()[number])) {
        shown.waiting = OtherGame;
    } else if (const Millis rest = ArenaQueue::rest_left(live, number, now); rest > Millis{0}) {
        shown.waiting = NextRound;
        shown.next_in = rest;
    } else {
        shown.waiting = arena_.has_just_met_a_free_player(live, number, now) ? JustMet : NobodyFree;
    }
}

proto::Tournament TournamentView::show(const FinishedTournament& finished) {
    proto::Tournament shown = shown_head(finished.head);
    shown.entrants = finished.head.summary.entrants;
    if (finished.winner)
        shown.standings.emplace_back(shown_entrant(*finished.winner)).score =
            finished.head.summary.winning_score;
    return shown;
}

}  // namespace gomoku::server
