#pragma once

#include "server/reach/reach_status.hpp"
#include "server/reach/router.hpp"

namespace gomoku::server::reach {

/// Why the internet can't reach a router that has this outside address. `None` for a public one.
ReachProblem problem_with(Ipv4 outside_address);

/// Why a mapping on this router would be of no use, or `None`.
ReachProblem problem_with(const RouterState& state);

}  // namespace gomoku::server::reach
