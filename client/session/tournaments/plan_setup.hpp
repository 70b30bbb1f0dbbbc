#pragma once

#include <optional>
#include <string_view>

#include "proto/tournament_state.hpp"

/// Turning what an organiser has picked into a tournament's plan.
namespace gomoku::client {

/// Leaves out what the format has no use for, and what only a single game can have.
proto::TournamentPlan fit_plan(proto::TournamentPlan picked);
/// That time of day, such as "19:30", on this machine's calendar, so many days after `today`. Both dates are
/// since 1970. Empty if the text is no time of day.
std::optional<Millis> local_date(Millis today, int days_ahead, std::string_view time_of_day);

}  // namespace gomoku::client
