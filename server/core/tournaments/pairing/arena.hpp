#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/core/tournaments/pairing/standings.hpp"

namespace gomoku::pairing {

/// Boards for the entrants who are `free`, of whom the first has waited longest. Left to wait are the last
/// of an odd number, or two who have just met unless they `may_repeat`. The standings must hold every board
/// so far.
std::vector<Board> pair_arena(const Standings& standings, std::span<const int> free, bool may_repeat,
                              std::uint64_t seed);

}  // namespace gomoku::pairing
