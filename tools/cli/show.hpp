#pragma once

#include "tools/cli/games.hpp"

namespace gomoku::cli {

/// Prints each game's main line and final position. Returns the exit status.
int show(const Inputs& inputs);

}  // namespace gomoku::cli
