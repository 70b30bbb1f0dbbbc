#pragma once

#include <cstdint>

#include "common/coach/analyst.hpp"
#include "tools/cli/games.hpp"

namespace gomoku::cli {

struct Reviewing {
    Inputs inputs;
    std::int64_t nodes = coach::usual_nodes;
};

/// Judges each move of each game's main line. Returns the exit status.
int review(const Reviewing& job);

}  // namespace gomoku::cli
