#pragma once

namespace gomoku::engine {

/// Depths are in sixteenths of a ply.
inline constexpr int ply_depth = 16;

/// The search's settings. `engine-bench duel` plays one set of them against another.
struct Tuning {
    int four_cost = 12;     ///< The depth that a four and its block take together.
    int answer_cost = 10;   ///< The depth that a defence against a three takes.
    int fours_budget = 60;  ///< Moves for the search of fours at a node.

    int futility_margin = 55;  ///< A ply.
    int futility_threatened = 100;
    int razor_base = 100;
    int razor_margin = 90;  ///< A ply.

    int move_count_base = 4;
    int move_count_growth = 24;    ///< Sixteenths of a move, a ply.
    int losing_move_count = 20;    ///< More moves to try while all so far lose.
    int rating_window_base = 350;  ///< Moves rated this far below the best are dropped.
    int rating_window_growth = 50;

    int late_reduction = 8;    ///< Times the logs of the depth and the move's number.
    int rating_reduction = 6;  ///< For each logit that a move is rated below the best.
    int cut_reduction = 12;
    int pv_relief = 12;
    int unhashed_reduction = 10;

    int singular_depth = 96;
    int singular_margin = 6;  ///< A ply.
    int singular_extension = 16;

    int history_weight = 32;  ///< In 1024ths.
    int killer_bonus = 100;
    int aspiration_window = 40;
};

}  // namespace gomoku::engine
