#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/rules/rule_set.hpp"

// The subcommands of engine-bench. Each prints its results and throws std::exception on bad input.

namespace gomoku::bench {

struct MatchOptions {
    std::vector<std::string> engines;
    std::vector<int> reserve_ms{0, 0};  ///< What each holds back from a turn, and so gets on top.
    int move_ms = 100;
    int tolerance_ms = 1000;
    int games = 200;
    Rules rules = Rules::Freestyle;
    int size = 15;
    std::string openings;  ///< A file of move lists; if empty, level openings are made from `seed`.
    std::uint64_t seed = 1;
    std::vector<double> sprt;
    std::string record;
};
void run_match(const MatchOptions& options);

struct FitOptions {
    std::string output;
    double scale = 1;  ///< Of the number of games.
};
void run_fit(const FitOptions& options);

struct TuneOptions {
    std::vector<std::string> changes;  ///< Each is name=value, for a member of Tuning.
    std::vector<std::string> weights;  ///< Files from `fit`, for the first player and the second.
    int games = 1000;
    std::int64_t nodes = 10'000;
    std::uint64_t seed = 1;
};
void run_duel(const TuneOptions& options);
void run_tune(const TuneOptions& options);

struct LadderOptions {
    std::vector<std::string> levels;  ///< Each plays the one before it. All of them if empty.
    int games = 200;
    int master_ms = 100;
    std::uint64_t seed = 1;
};
void run_ladder(const LadderOptions& options);

struct SpeedOptions {
    Rules rules = Rules::Freestyle;
    std::int64_t nodes = 300'000;
    int threads = 1;
};
void run_speed(const SpeedOptions& options);

void run_puzzles(const std::string& file);

}  // namespace gomoku::bench
