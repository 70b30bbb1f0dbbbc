#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/core/tournaments/pairing/standings.hpp"

namespace gomoku::pairing {

/// Whether each one's latest pairing was with the other.
bool just_met(const Standings& standings, int one, int other);

/// Boards for the entrants who are `free`, of whom the first has waited longest. `present` counts them and
/// those who are playing or resting between games. Left to wait are the last of an odd number, or two who
/// have just met while others are present. The standings must hold every board so far.
std::vector<Board> pair_arena(const Standings& standings, std::span<const int> free, int present,
                              std::uint64_t seed);

}  // namespace gomoku::pairing
