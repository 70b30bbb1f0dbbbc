#include "server/core/tournaments/pairing/swiss.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <vector>

#include "server/core/tournaments/pairing/matching.hpp"
#include "server/core/tournaments/pairing/sides.hpp"
#include "server/core/tournaments/pairing/standings.hpp"

namespace gomoku::pairing {
namespace {

/// The players of a round, by falling score and then by place.
using Lineup = std::vector<const Row*>;

std::vector<PossiblePair> legal_pairs(const Lineup& lineup, const std::vector<Sides>& sides,
                                      std::size_t entrants) {
    const int count = static_cast<int>(lineup.size());
    std::vector<PossiblePair> pairs;
    pairs.reserve(lineup.size() * lineup.size() / 2);
    std::vector<int> met_by(entrants, -1);
    for (int upper = 0; upper < count; ++upper) {
        const Row& row = *lineup[upper];
        for (const Cell& cell : row.cells) {
            if (cell.opponent) met_by[*cell.opponent] = upper;
        }
        const auto group = std::ranges::equal_range(lineup, row.score, std::greater{}, &Row::score);
        const int half_group = static_cast<int>(group.size()) / 2;
        for (int lower = upper + 1; lower < count; ++lower) {
            if (met_by[lineup[lower]->entrant] == upper) continue;
            const auto gap = static_cast<std::int64_t>(2 * (row.score - lineup[lower]->score));
            // Among equal scores the top half meets the bottom half. Between two scores, neighbours meet.
            const int out_of_order = std::abs(lower - upper - (gap == 0 ? half_group : 0));
            pairs.push_back(
                {{upper, lower},
                 sides[upper].cost_against(sides[lower]) + gap * gap * cost::distance + out_of_order});
        }
    }
    return pairs;
}

std::optional<Round> pair_everyone(const History& history, const Lineup& lineup) {
    std::vector<Sides> sides;
    sides.reserve(lineup.size());
    for (const Row* row : lineup) sides.emplace_back(*row);
    const auto pairs = cheapest_matching(static_cast<int>(lineup.size()),
                                         legal_pairs(lineup, sides, history.entrants.size()));
    if (!pairs) return std::nullopt;

    Round round;
    for (const auto [upper, lower] : *pairs) {
        round.boards.push_back({history.round + 1, sides[upper].seated_with(sides[lower], history.seed)});
    }
    return round;
}

bool has_had_a_bye(const Row& row) {
    return std::ranges::count(row.cells, proto::RoundOutcome::Bye, &Cell::outcome) > 0;
}

}  // namespace

std::optional<Round> pair_swiss(const History& history) {
    const Standings standings = standings_of(history);
    Lineup lineup;
    for (const Row& row : standings.rows) {
        if (history.entrants[row.entrant].status == proto::EntrantStatus::Active) lineup.push_back(&row);
    }
    if (lineup.size() < 2) return std::nullopt;
    // A no-show who is back is placed last, whatever their score.
    std::ranges::stable_sort(lineup, std::greater{}, &Row::score);
    if (lineup.size() % 2 == 0) return pair_everyone(history, lineup);

    // The first choice fails only where some have met half the field, and so only in a small one.
    for (auto resting = std::ssize(lineup) - 1; resting >= 0; --resting) {
        if (has_had_a_bye(*lineup[resting])) continue;
        Lineup others = lineup;
        others.erase(others.begin() + resting);
        if (auto round = pair_everyone(history, others)) {
            round->bye = Bye{history.round + 1, lineup[resting]->entrant, bye_points(history.format)};
            return round;
        }
    }
    return std::nullopt;
}

bool too_many_rounds(int players, int rounds) {
    // The bye counts as a player. A round exists while each has half the field left to meet (Dirac's
    // theorem). The one after that fails only if the field has split into two halves, each of an odd number.
    const int half = (players + 1) / 2;
    return players >= 2 && rounds > (half % 2 == 0 ? half + 1 : half);
}

}  // namespace gomoku::pairing
