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
    int futility_margin = 34;  ///< For each ply of depth.
    int futility_growth = 0;   ///< In sixteenths, times the square of the depth.
    int futility_tilt = 0;     ///< In 64ths of how far the game is from level.
    int futility_threatened = 230;
    int razor_base = 20;
    int razor_margin = 80;  ///< For each ply of depth.
    int razor_threats = 0;  ///< For each threat that the mover could make.

    int move_count_base = 5;
    int move_count_growth = 26;    ///< In sixteenths of a move, for each ply.
    int losing_move_count = 26;    ///< More moves to try while all so far lose.
    int rating_window_base = 330;  ///< Moves rated this far below the best are dropped.
    int rating_window_growth = 65;

    int late_reduction = 10;   ///< Times the logs of the depth and the move's number.
    int rating_reduction = 5;  ///< For each logit that a move is rated below the best.
    int cut_reduction = 20;
    int answer_reduction = 0;  ///< Of a later defence against a three.
    int pv_relief = 15;
    int unhashed_reduction = 11;

    int singular_depth = 140;
    int singular_margin = 12;  ///< For each ply of depth.
    int singular_extension = 15;

    int history_weight = 32;  ///< In 1024ths.
    int killer_bonus = 45;
    int reply_bonus = 75;  ///< For the move that last refuted the opponent's.
    int aspiration_window = 18;

    int hash_slack = 0;     ///< How much shallower than a node an entry may be, and still settle it.
    int hashed_leaves = 0;  ///< 1 if leaves ask the hash table too.

    // In 256ths of the errors that Corrections has seen.
    int pair_correction = 0;
    int last_move_correction = 0;
    int own_move_correction = 0;
};

/// The settings for a search with the network. Tuning's defaults are for the fitted tables.
inline constexpr Tuning network_tuning{
    .four_cost = 15,
    .three_cost = 3,
    .counter_four_cost = 1,
    .answer_cost = 14,
    .fours_budget = 48,
    .futility_base = -19,
    .futility_margin = 46,
    .futility_growth = 30,
    .futility_tilt = 8,
    .futility_threatened = 289,
    .razor_base = 40,
    .razor_margin = 63,
    .razor_threats = 10,
    .move_count_base = 6,
    .move_count_growth = 28,
    .losing_move_count = 32,
    .rating_window_base = 380,
    .rating_window_growth = 85,
    .late_reduction = 6,
    .rating_reduction = 10,
    .cut_reduction = 16,
    .answer_reduction = 8,
    .pv_relief = 18,
    .unhashed_reduction = 18,
    .singular_depth = 155,
    .singular_margin = 12,
    .singular_extension = 12,
    .history_weight = 36,
    .killer_bonus = 8,
    .reply_bonus = 113,
    .aspiration_window = 12,
    .hash_slack = 16,
    .hashed_leaves = 1,
    .pair_correction = 64,
    .last_move_correction = 30,
    .own_move_correction = 20,
};

}  // namespace gomoku::engine
