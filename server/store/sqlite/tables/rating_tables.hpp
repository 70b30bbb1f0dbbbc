#pragma once

#include <string>
#include <vector>

#include "server/store/sqlite/queries.hpp"

namespace gomoku::server {

void store(Statements& sql, const write::Rating& change);

// As the Archive's ratings_of() and leaders().
PlayerRatings read_ratings(Queries& queries, const std::string& player_id);
std::vector<RatedPlayer> read_leaders(Queries& queries, const std::string& rules, Date now, int most);

}  // namespace gomoku::server
