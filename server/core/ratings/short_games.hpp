#pragma once

#include <string>
#include <vector>

#include "server/core/writes.hpp"

/// Two accounts could pass rating points to each other in seconds, so few of a pair's short games count.
namespace gomoku::server {

/// It is judged by its stones alone, since a five can be given away as quickly as a game can be resigned.
bool is_short(const StoredGame& game);

/// Whether as many against this opponent have counted as may.
bool has_had_enough(const std::vector<ShortGame>& counted, const std::string& opponent_id, Date now);

/// Drops those that no longer matter, which keeps the list small.
void forget_old(std::vector<ShortGame>& counted, Date now);

}  // namespace gomoku::server
