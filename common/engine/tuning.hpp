#pragma once

namespace gomoku::engine {

/// Depths are in sixteenths of a ply.
inline constexpr int ply_depth = 16;

/// The search's settings. `engine-bench duel` plays one set of them against another.
struct Tuning {
    int four_cost = 13;         ///< The depth that a four and its block take together.
    int three_cost = 5;         ///< Of making an open three.
    int counter_four_cost = 2;  ///< Of a four that only puts off a defence.
    int answer_cost = 19;       ///< The depth that a defence against a three takes.
    int fours_budget = 60;      ///< Moves for the search of fours at a node.

    int futility_base = 18;
    int futility_margin = 34;  ///< A ply.
    int futility_threatened = 230;
    int razor_base = 20;
    int razor_margin = 80;  ///< A ply.

    int move_count_base = 5;
    int move_count_growth = 26;    ///< Sixteenths of a move, a ply.
    int losing_move_count = 26;    ///< More moves to try while all so far lose.
    int rating_window_base = 330;  ///< Moves rated this far below the best are dropped.
    int rating_window_growth = 65;

    int late_reduction = 10;   ///< Times the logs of the depth and the move's number.
    int rating_reduction = 5;  ///< For each logit that a move is rated below the best.
    int cut_reduction = 20;
    int pv_relief = 15;
    int unhashed_reduction = 11;

    int singular_depth = 140;
    int singular_margin = 12;  ///< A ply.
    int singular_extension = 15;

    int history_weight = 32;  ///< In 1024ths.
    int killer_bonus = 45;
    int reply_bonus = 75;  ///< For the move that last refuted the opponent's.
    int aspiration_window = 18;
};

}  // namespace gomoku::engine
