#pragma once

#include <optional>
#include <string>

#include "server/core/tournaments/live_tournament.hpp"

namespace gomoku::server {

/// A piece of the CSV. All the pieces of one file come from the table as it was for the first.
proto::ReplyBody export_results(LiveTournament& live, const std::optional<std::string>& after, Time now);

}  // namespace gomoku::server
