#pragma once

#include <string>
#include <vector>

#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {

void store(Sql& sql, const write::Rating& change);

// As the Archive's ratings_of() and leaders().
PlayerRatings read_ratings(Sql& sql, const std::string& player_id);
std::vector<RatedPlayer> read_leaders(Sql& sql, const std::string& rules, Date now, int most);

}  // namespace gomoku::server
