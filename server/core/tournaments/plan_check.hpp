#pragma once

#include <optional>

#include "server/core/tournaments/tournament.hpp"

/// What a tournament may be, and who may still enter it.
namespace gomoku::server {

/// An arena that reaches this pairs no more.
inline constexpr int most_games_of_an_arena = 100'000;

int most_entrants(proto::TournamentFormat format);

/// Fills in the defaults and drops what the format has no use for, or refuses the plan.
Objection tidy_plan(proto::TournamentPlan& plan, Date today);
/// The part of that which depends on the format.
Objection tidy_format(proto::TournamentPlan& plan);

/// A newcomer may enter until this round is paired. An arena has none.
std::optional<int> last_entry_round(const Tournament& tournament);
Objection check_not_ending(const Tournament& tournament);
Objection check_takes_newcomers(const Tournament& tournament);
/// For an entrant who has paused or left, or was removed.
Objection check_may_return(const Tournament& tournament, int number);

}  // namespace gomoku::server
