#include "server/core/tournaments/pairing/sides.hpp"

#include <algorithm>

#include "server/core/tournaments/pairing/lot.hpp"

namespace gomoku::pairing {
namespace {

/// `lead` is how much more often they have had this side than the other, and `run` how often just now.
std::int64_t cost_of_side(int lead, int run) {
    return (run >= 2 ? cost::three_running : 0) + (lead >= 2 ? cost::lopsided : 0) +
           (lead >= 1 ? 2 * cost::uneven : 0) + (run >= 1 ? cost::uneven : 0);
}

}  // namespace

Sides::Sides(const Row& row) : entrant_(row.entrant), games_(row.played) {
    int lead = 0;
    int run = 0;  // Negative for games that the opponent opened.
    for (const Cell& cell : row.cells) {
        if (!was_played(cell.outcome)) continue;
        lead += cell.opened ? 1 : -1;
        run = cell.opened ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
    }
    as_first_ = cost_of_side(lead, run);
    as_second_ = cost_of_side(-lead, -run);
}

std::int64_t Sides::cost_against(const Sides& other) const {
    return std::min(as_first_ + other.as_second_, as_second_ + other.as_first_);
}

std::array<int, 2> Sides::seated_with(const Sides& other, std::uint64_t seed) const {
    const std::int64_t opening = as_first_ + other.as_second_;
    const std::int64_t answering = as_second_ + other.as_first_;
    const bool wins_lot = lot(lot(lot(seed, entrant_), other.entrant_), games_) % 2 == 0;
    const bool opens = opening == answering ? wins_lot : opening < answering;
    return opens ? std::array{entrant_, other.entrant_} : std::array{other.entrant_, entrant_};
}

}  // namespace gomoku::pairing
