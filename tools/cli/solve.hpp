#pragma once

#include "tools/cli/games.hpp"

namespace gomoku::cli {

struct Solving {
    Inputs inputs;
    int milliseconds = 10'000;
};

/// Looks for a forced win at the end of each file's first game. Returns the exit status.
int solve(const Solving& job);

}  // namespace gomoku::cli
