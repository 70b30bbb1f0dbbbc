#pragma once

#include <string>
#include <vector>

#include "server/core/club.hpp"

namespace gomoku::server {

/// How the rooms stand, without loading any or starting a clock. A room that is closed or damaged is null.
/// May read, at the asker's cost. The rooms are good until the work that asked returns.
std::vector<const LiveRoom*> glance_at(Club& club, const std::vector<std::string>& codes, Address& asker,
                                       Time now);

}  // namespace gomoku::server
