#pragma once

#include "common/engine/engine.hpp"
#include "tools/cli/games.hpp"

namespace gomoku::cli {

struct Analysing {
    Inputs inputs;
    int lines = 3;
    int milliseconds = 1000;  ///< For each file.
    int threads = engine::threads_for_all_cores();
};

int analyse(const Analysing& job);

}  // namespace gomoku::cli
