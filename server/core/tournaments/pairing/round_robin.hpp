#pragma once

#include <array>
#include <vector>

#include "server/core/tournaments/pairing/history.hpp"

namespace gomoku::pairing {

int round_robin_rounds(int players, bool twice);

/// A line of Berger's table for an even number of players. They and the rounds are numbered from 1.
std::vector<std::array<int, 2>> berger_round(int players, int round);

/// The next round of the history's field, which has two players or more and a round left. Their numbers in
/// the table are drawn by lot. A board with a player who isn't active has its forfeit already, and needs no
/// game.
Round pair_round_robin(const History& history);

}  // namespace gomoku::pairing
