#include "server/core/tournaments/pairing/arena.hpp"

#include <algorithm>

#include "server/core/tournaments/pairing/matching.hpp"
#include "server/core/tournaments/pairing/sides.hpp"

namespace gomoku::pairing {
namespace {

/// How far down the free players an opponent is looked for. It keeps the work in proportion to their number.
constexpr int arena_reach = 5;

bool last_met(const Row& row, int opponent) {
    return !row.cells.empty() && row.cells.back().opponent == opponent;
}

bool just_met(const Standings& standings, int one, int other) {
    return last_met(standings.of(one), other) && last_met(standings.of(other), one);
}

}  // namespace

std::vector<Board> pair_arena(const Standings& standings, std::span<const int> free, bool may_repeat,
                              std::uint64_t seed) {
    if (free.size() < 2) return {};
    std::vector<int> lineup(free.begin(), free.end() - free.size() % 2);
    if (free.size() == 3 && just_met(standings, free[0], free[1])) lineup[1] = free[2];
    std::ranges::sort(lineup, {}, [&](int entrant) { return standings.places[entrant]; });

    std::vector<Sides> sides;
    sides.reserve(lineup.size());
    for (const int entrant : lineup) sides.emplace_back(standings.of(entrant));

    const int count = static_cast<int>(lineup.size());
    std::vector<PossiblePair> pairs;
    for (int upper = 0; upper < count; ++upper) {
        for (int lower = upper + 1; lower < std::min(count, upper + 1 + arena_reach); ++lower) {
            const int one = lineup[upper];
            const int other = lineup[lower];
            if (!may_repeat && just_met(standings, one, other)) continue;
            const bool repeats_for_one =
                last_met(standings.of(one), other) || last_met(standings.of(other), one);
            const int apart = lower - upper + (repeats_for_one ? arena_reach : 0);
            pairs.push_back(
                {{upper, lower}, sides[upper].cost_against(sides[lower]) + apart * apart * cost::distance});
        }
    }

    std::vector<Board> boards;
    if (const auto chosen = cheapest_matching(count, pairs)) {
        for (const auto [upper, lower] : *chosen) {
            boards.push_back({.players = sides[upper].seated_with(sides[lower], seed)});
        }
    }
    return boards;
}

}  // namespace gomoku::pairing
