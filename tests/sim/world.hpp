#pragma once

#include <ostream>

#include "tests/sim/planted_fault.hpp"
#include "tests/sim/tally.hpp"

namespace gomoku::sim {

/// Runs the real core, codec, store and client session through one seed's requests and faults, and adds what
/// it meets to the tally. Throws BrokenPromise at the first check that fails.
/// With `trace`, it writes there each line, event and fault, after the true time and the served time in ms.
void run_world(std::uint64_t seed, Tally& tally, const PlantedFault& planted = {},
               std::ostream* trace = nullptr);

}  // namespace gomoku::sim
