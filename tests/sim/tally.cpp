#include "tests/sim/tally.hpp"

#include <fmt/core.h>

#include <numeric>

namespace gomoku::sim {
namespace {

template <class... Request>
constexpr auto names_of(std::type_identity<std::variant<Request...>> /*kinds*/) {
    return std::array{Request::wire.name...};
}

constexpr auto request_names = names_of(std::type_identity<proto::RequestBody>{});
constexpr auto reason_names = wire_names(proto::Reason{});
constexpr auto format_names = wire_names(proto::TournamentFormat{});

std::int64_t sum_of(const auto& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

void count_event(Tally& tally, const server::RoomEvent& event, const server::Room& room) {
    if (std::holds_alternative<server::Acted>(event)) {
        ++tally.actions;
    } else if (std::holds_alternative<server::Started>(event)) {
        ++tally.games_started;
        if (room.is_slow()) ++tally.slow_games;
        if (room.tournament()) ++tally.tournament_games;
    } else if (const auto* ended = std::get_if<server::Ended>(&event)) {
        ++tally.endings[static_cast<std::size_t>(ended->reason)];
        if (ended->rating_changes) ++tally.rated_games;
        if (room.is_slow() && ended->spent >= std::chrono::days(*room.settings().days_per_move))
            ++tally.slow_deadlines;
    }
}

void count_progress(Tally& tally, const TournamentHistory& before, const server::TournamentHead& after) {
    if (before.is_open() && after.state == proto::TournamentState::Running) ++tally.tournaments;
    if (after.round > before.head.round) ++tally.rounds;
    if (!before.head.ending && after.ending == proto::TournamentEnd::Complete)
        ++tally.completed[static_cast<std::size_t>(after.plan.format)];
}

}  // namespace

void Tally::count(const server::Write& write, const History& history) {
    if (const auto* event = std::get_if<server::write::Event>(&write)) {
        count_event(*this, event->logged.event, history.room(event->room).room);
    } else if (const auto* head = std::get_if<server::write::TournamentChange>(&write)) {
        if (const auto* before = history.find_tournament(head->head->code))
            count_progress(*this, *before, *head->head);
    } else if (const auto* entry = std::get_if<server::write::EntrantChange>(&write);
               entry && entry->entrant) {
        const TournamentHistory& tournament = history.tournaments.at(entry->tournament);
        if (!tournament.is_open() && entry->number == std::ssize(tournament.entrants)) ++late_entries;
        if (entry->entrant->status == proto::EntrantStatus::NoShow) ++no_shows;
    } else if (const auto* board = std::get_if<server::write::PairingChange>(&write);
               board && board->pairing.corrected) {
        if (history.tournaments.at(board->tournament).pairings.at(board->id).result != board->pairing.result)
            ++corrections;
    }
}

std::int64_t Tally::all_faults() const {
    return sum_of(faults);
}

std::vector<std::string> Tally::gaps() const {
    std::vector<std::string> gaps;
    const auto expect = [&](std::int64_t count, std::string_view what, std::string_view kind = "") {
        if (count == 0) gaps.push_back(fmt::format("{}{}", what, kind));
    };
    for (std::size_t i = 0; i < faults.size(); ++i) expect(faults[i], fault_names[i]);
    for (std::size_t i = 0; i < request_kinds; ++i) expect(successes[i], "a successful ", request_names[i]);
    for (std::size_t i = 1; i < endings.size(); ++i) expect(endings[i], "a game ended by ", reason_names[i]);
    expect(power_cuts, "power cuts");
    expect(resent_moves, "resent moves");
    expect(views_compared, "views compared");
    expect(rated_games, "rated games");
    expect(slow_deadlines, "deadlines of slow games");
    for (std::size_t i = 1; i < completed.size(); ++i) expect(completed[i], "a complete ", format_names[i]);
    expect(late_entries, "late entries");
    expect(no_shows, "no-shows");
    expect(corrections, "corrections");
    expect(crashes_in_tournaments, "crashes during a tournament");
    return gaps;
}

std::string Tally::report() const {
    std::string text;
    const auto line = [&](std::int64_t count, std::string_view what, std::string_view indent = "") {
        text += fmt::format("{:>12} {}{}\n", count, indent, what);
    };
    line(worlds, "worlds");
    line(steps, "steps");
    line(commits, "commits");
    line(all_faults(), "faults");
    for (std::size_t i = 0; i < faults.size(); ++i) line(faults[i], fault_names[i], "  ");
    line(power_cuts, "of the crashes lost power");
    line(sum_of(requests), fmt::format("requests, of which {} succeeded", sum_of(successes)));
    for (std::size_t i = 0; i < request_kinds; ++i)
        line(requests[i], fmt::format("{} ({})", request_names[i], successes[i]), "  ");
    line(resent_moves, "moves resent by the client's session");
    line(views_compared, "of its views compared with the server's");
    line(games_started, fmt::format("games started, with {} actions", actions));
    line(sum_of(endings), fmt::format("games ended, of which {} were rated", rated_games));
    for (std::size_t i = 1; i < endings.size(); ++i) line(endings[i], reason_names[i], "  ");
    line(slow_games, fmt::format("slow games, of which {} ended at their deadline", slow_deadlines));
    line(tournaments,
         fmt::format("tournaments started, with {} rounds and {} games", rounds, tournament_games));
    for (std::size_t i = 1; i < completed.size(); ++i) line(completed[i], format_names[i], "  complete: ");
    line(late_entries, "late entries", "  ");
    line(no_shows, "no-shows", "  ");
    line(corrections, "results set by an organiser", "  ");
    line(crashes_in_tournaments, "crashes while one was running", "  ");
    return text;
}

}  // namespace gomoku::sim
