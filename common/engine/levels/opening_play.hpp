#pragma once

#include "common/engine/engine.hpp"
#include "common/engine/random.hpp"

namespace gomoku::engine {

/// The action for any step but Step::Play: stones are laid to leave the game level, and choices go to the
/// better side. Its searches share `limits` between them.
Action opening_action(const Game& game, Engine& engine, const Limits& limits, Random& random,
                      const StopToken& stop);

}  // namespace gomoku::engine
