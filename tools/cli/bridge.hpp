#pragma once

#include <string>
#include <vector>

namespace gomoku::cli {

struct Bridging {
    std::string link;
    std::string engine;  ///< A line for the shell.
    std::string name = "Engine";
    int move_ms = 2000;
    int grace_ms = 10'000;
    int games = 4;
    std::vector<std::string> rules;  ///< Empty: all that Gomocup has.
    bool tournament = false;         ///< It waits for an organiser to seat it.
};

/// Takes challenges, or plays one tournament to its end, until SIGINT or SIGTERM.
/// Throws std::runtime_error with a one-line cause.
int bridge(const Bridging& job);

}  // namespace gomoku::cli
