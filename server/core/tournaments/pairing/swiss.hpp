#pragma once

#include <optional>

#include "server/core/tournaments/pairing/history.hpp"

namespace gomoku::pairing {

/// The next round for the active entrants. There is none if they are fewer than two, or if every way to pair
/// them repeats a pair or a bye. A large field takes too long for the network thread.
std::optional<Round> pair_swiss(const History& history);

/// Whether a Swiss of this field, with nobody leaving, could run out of legal rounds before its last.
bool too_many_rounds(int players, int rounds);

}  // namespace gomoku::pairing
