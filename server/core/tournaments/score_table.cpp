#include "server/core/tournaments/score_table.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "server/core/tournaments/pairing/lot.hpp"

namespace gomoku::server {
namespace {

/// The code was drawn by lot, and lasts as long as the tournament.
std::uint64_t seed_from_code(const std::string& code) {
    std::uint64_t seed = 0;
    for (const char letter : code) seed = pairing::lot(seed, static_cast<unsigned char>(letter));
    return seed;
}

void drop_rows_not_in_table(const Tournament& tournament, pairing::Standings& standings) {
    std::vector<pairing::Row>& rows = standings.rows;
    std::erase_if(rows, [&](const pairing::Row& row) { return !tournament.is_in_table(row.entrant); });
    std::ranges::fill(standings.places, 0);
    int old_rank = 0;
    int new_rank = 0;
    for (int place = 0; pairing::Row & row : rows) {
        standings.places[row.entrant] = ++place;
        if (std::exchange(old_rank, row.rank) != row.rank) new_rank = place;
        row.rank = new_rank;
    }
}

}  // namespace

pairing::History history_of(const Tournament& tournament) {
    const proto::TournamentPlan& plan = tournament.plan();
    pairing::History history{.format = plan.format,
                             .seed = seed_from_code(tournament.code()),
                             .round = tournament.head().round,
                             .finished = tournament.is_finished(),
                             .twice = plan.twice};
    for (int number = 0; const Entrant& entrant : tournament.entrants()) {
        history.entrants.push_back({entrant.status, entrant.rating ? entrant.rating->rating : 0});
        // The first round pairs the whole field, and nobody enters after it.
        if (plan.format == proto::TournamentFormat::RoundRobin && tournament.is_in_table(number))
            history.field.push_back(number);
        ++number;
    }
    history.boards.reserve(tournament.pairings().size());
    for (const Pairing& pair : tournament.pairings()) {
        if (pair.is_bye()) {
            history.byes.push_back({pair.round, pair.first, pairing::bye_points(plan.format)});
        } else {
            history.boards.push_back({pair.round, {pair.first, *pair.second}, pair.result});
        }
    }
    return history;
}

ScoreTable::ScoreTable(const Tournament& tournament)
    : history(history_of(tournament)), standings(pairing::standings_of(history)) {
    drop_rows_not_in_table(tournament, standings);
    for (int id = 0; const Pairing& pair : tournament.pairings()) {
        if (!pair.is_bye()) pairing_ids.push_back(id);
        ++id;
    }
}

const pairing::Row* ScoreTable::row_of(int number) const {
    if (number >= std::ssize(standings.places) || standings.places[number] == 0) return nullptr;
    return &standings.of(number);
}

}  // namespace gomoku::server
