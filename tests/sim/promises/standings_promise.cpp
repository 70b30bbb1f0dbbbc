#include "tests/sim/promises/standings_promise.hpp"

#include <ranges>

namespace gomoku::sim {
namespace {

using server::StoredTournament;

/// A board as one of its players met it.
struct Encounter {
    int opponent = 0;
    double points = 0;
    bool is_decided = false;
    bool was_played = false;
};

std::vector<Encounter> encounters_of(const StoredTournament& tournament, int number) {
    using enum proto::BoardResult;
    std::vector<Encounter> encounters;
    for (const server::Pairing& pairing : tournament.pairings) {
        const bool is_first = pairing.first == number;
        if (!pairing.second || (!is_first && pairing.second != number)) continue;
        const auto& result = pairing.result;
        const bool has_won = is_first ? result == FirstWins || result == SecondForfeits
                                      : result == SecondWins || result == FirstForfeits;
        encounters.push_back({is_first ? *pairing.second : pairing.first,
                              has_won          ? 1
                              : result == Draw ? 0.5
                                               : 0,
                              result.has_value(),
                              result == FirstWins || result == SecondWins || result == Draw});
    }
    return encounters;
}

/// Who leaves a round robin having come to under half their games takes those games out of the table.
bool has_left_early(const StoredTournament& tournament, int number) {
    using enum proto::EntrantStatus;
    const auto status = tournament.entrants[number].status;
    const std::vector<Encounter> encounters = encounters_of(tournament, number);
    const auto came_to = std::ranges::count_if(
        encounters, [](const Encounter& one) { return !one.is_decided || one.was_played || one.points > 0; });
    if (tournament.head.state == proto::TournamentState::Finished)
        return status != Active && 2 * came_to < std::ssize(encounters);
    int field = 0;
    for (const server::Pairing& pairing : tournament.pairings) {
        if (pairing.round == 1) field += pairing.second ? 2 : 1;
    }
    return (status == Withdrawn || status == Removed) &&
           2 * came_to < (field - 1) * (tournament.head.plan.twice ? 2 : 1);
}

double arena_score_of(const std::vector<Encounter>& encounters) {
    double score = 0;
    int wins_running = 0;
    for (const Encounter& one : encounters) {
        score += one.points * (one.was_played && wins_running >= 2 ? 4 : 2);
        if (one.is_decided && one.points < 1) wins_running = 0;
        if (one.was_played && one.points == 1) ++wins_running;
    }
    return score;
}

double score_of(const StoredTournament& tournament, int number) {
    const proto::TournamentFormat format = tournament.head.plan.format;
    const std::vector<Encounter> encounters = encounters_of(tournament, number);
    if (format == proto::TournamentFormat::Arena) return arena_score_of(encounters);
    const bool is_swiss = format == proto::TournamentFormat::Swiss;
    if (!is_swiss && has_left_early(tournament, number)) return 0;
    double score = 0;
    for (const Encounter& one : encounters) {
        if (is_swiss || !has_left_early(tournament, one.opponent)) score += one.points;
    }
    for (const server::Pairing& pairing : tournament.pairings) {
        if (is_swiss && !pairing.second && pairing.first == number) score += 1;
    }
    return score;
}

/// Whether they have played, and have been neither removed nor annulled.
bool is_a_contender(const StoredTournament& tournament, int number) {
    return std::ranges::any_of(encounters_of(tournament, number), &Encounter::was_played) &&
           tournament.entrants[number].status != proto::EntrantStatus::Removed &&
           (tournament.head.plan.format != proto::TournamentFormat::RoundRobin ||
            !has_left_early(tournament, number));
}

bool has_row(const StoredTournament& tournament, const proto::Standing& row) {
    const auto& entrants = tournament.entrants;
    const auto found =
        std::ranges::find(entrants, row.player.id, [](const auto& one) { return one.player.id; });
    return found != entrants.end() && found->status == row.status &&
           score_of(tournament, static_cast<int>(found - entrants.begin())) == row.score;
}

bool has_board(const StoredTournament& tournament, const proto::TournamentBoard& board) {
    if (board.id >= std::ssize(tournament.pairings)) return false;
    const server::Pairing& pairing = tournament.pairings[board.id];
    return pairing.second && tournament.entrants[pairing.first].player.id == board.players[0].id &&
           tournament.entrants[*pairing.second].player.id == board.players[1].id &&
           pairing.round == board.round && pairing.result == board.result &&
           ((pairing.result ? std::nullopt : pairing.room) == board.room ||
            (pairing.corrected && pairing.room == board.room && !board.game));
}

}  // namespace

void StandingsPromise::after_write(const server::Write& write) {
    std::string code;
    if (const auto* head = std::get_if<server::write::TournamentChange>(&write)) code = head->head->code;
    if (const auto* entrant = std::get_if<server::write::EntrantChange>(&write)) code = entrant->tournament;
    if (const auto* pairing = std::get_if<server::write::PairingChange>(&write)) code = pairing->tournament;
    if (code.empty()) return;
    const TournamentHistory& now = history.tournaments.at(code);
    versions_[code].push_back({wire.moment, {now.head, now.entrants, now.pairings}});
    changed_.insert(code);
}

void StandingsPromise::after_batch() {
    for (const std::string& code : std::exchange(changed_, {})) {
        const TournamentHistory& tournament = history.tournaments.at(code);
        if (!tournament.is_finished() || tournament.pairings.empty()) continue;
        const server::TournamentSummary& summary = tournament.head.summary;
        for (int number = 0; number < std::ssize(tournament.entrants); ++number) {
            require(!is_a_contender(tournament, number) ||
                        (summary.winner && score_of(tournament, number) <= summary.winning_score),
                    "the winner of {} is not its best scorer", code);
        }
        require(!summary.winner || summary.winning_score == score_of(tournament, *summary.winner),
                "the winning score that is stored for {} is not the sum of the results", code);
    }
}

bool StandingsPromise::was_ever(const std::string& code, Moment since,
                                const std::function<bool(const StoredTournament&)>& is_so) const {
    require(versions_.contains(code), "{} was told, but not stored", code);
    for (const Version& version : versions_.at(code) | std::views::reverse) {
        if (is_so(version.tournament)) return true;
        if (version.stored < since) break;
    }
    return false;
}

void StandingsPromise::check_shown(const Asked& asked, const proto::Tournament& shown) const {
    const auto is_the_one_shown = [&](const StoredTournament& stored) {
        const auto is_stored = [&](const proto::Standing& row) { return has_row(stored, row); };
        const auto undecided = [](const server::Pairing& one) { return one.second && !one.result; };
        return stored.head.state == shown.state && stored.head.round == shown.round &&
               std::ranges::count_if(stored.pairings, undecided) == shown.games_running &&
               std::ranges::all_of(shown.standings, is_stored) && (!shown.me || is_stored(*shown.me));
    };
    require(was_ever(shown.code, asked.moment, is_the_one_shown),
            "the scores or the state told of {} are not what is stored", shown.code);
}

void StandingsPromise::on_reply(const Connection& /*to*/, const Asked& asked, const proto::ReplyBody& reply) {
    if (const auto* shown = std::get_if<proto::reply::TournamentShown>(&reply)) {
        const proto::Tournament& tournament = shown->tournament;
        check_shown(asked, tournament);
        require(std::ssize(tournament.standings) == tournament.entrants, "the table of {} lacks a row",
                tournament.code);
    } else if (const auto* list = std::get_if<proto::reply::TournamentList>(&reply)) {
        for (const proto::Tournament& tournament : list->tournaments) check_shown(asked, tournament);
    } else if (const auto* boards = std::get_if<proto::reply::BoardList>(&reply)) {
        const std::string& code = asked.as<proto::request::ListBoards>()->tournament;
        const auto has_them_all = [&](const StoredTournament& stored) {
            return std::ranges::all_of(boards->boards,
                                       [&](const auto& board) { return has_board(stored, board); });
        };
        require(was_ever(code, asked.moment, has_them_all), "the boards told of {} are not what is stored",
                code);
    }
}

}  // namespace gomoku::sim
