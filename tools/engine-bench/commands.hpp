#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/coach/analyst.hpp"

// The subcommands of engine-bench. Each prints its results and throws std::exception on bad input.

namespace gomoku::bench {

struct MatchOptions {
    std::vector<std::string> engines;
    std::vector<int> reserve_ms{0, 0};  ///< What each holds back from a turn, and so gets on top.
    std::vector<int> threads{1, 1};
    int move_ms = 100;
    int match_ms = 0;  ///< For all of an engine's moves in a game; 0 is no limit.
    int odds = 1;      ///< The second engine's times are so many times the first's.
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

struct LessonsOptions {
    std::string output;
    std::string network;  ///< A file from the trainer; if empty, the fitted tables play.
    Rules rules = Rules::Freestyle;
    int games = 1000;
    std::int64_t nodes = 4000;
    std::uint64_t seed = 1;
    int threads = 1;
};
void run_lessons(const LessonsOptions& options);

struct TuneOptions {
    std::vector<std::string> changes;   ///< Each is name=value, for a member of Tuning.
    std::vector<std::string> weights;   ///< Files from `fit`, for the first player and the second.
    std::vector<std::string> networks;  ///< Likewise, from the trainer; "none" for the tables.
    Rules rules = Rules::Freestyle;
    int size = 15;
    int games = 1000;
    std::int64_t nodes = 10'000;
    int move_ms = 0;  ///< If not 0, it takes the place of `nodes`.
    std::uint64_t seed = 1;
    int threads = 1;
    std::vector<double> sprt;
};
void run_duel(const TuneOptions& options);
void run_tune(const TuneOptions& options);

struct CalibrateOptions {
    std::string record;  ///< From `match`; if empty, the engine plays itself.
    Rules rules = Rules::Freestyle;
    int size = 15;
    int games = 400;
    std::int64_t nodes = 50'000;
    std::int64_t review_nodes = coach::usual_nodes;
    std::uint64_t seed = 1;
    int threads = 1;
};
void run_calibrate(const CalibrateOptions& options);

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
    bool tables = false;
    bool json = false;
};
void run_speed(const SpeedOptions& options);

void run_puzzles(const std::string& file);

}  // namespace gomoku::bench
