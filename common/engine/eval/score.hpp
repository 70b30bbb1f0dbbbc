#pragma once

#include <cmath>

// A score is for the side to move. Short of a forced result, it is the log-odds of winning, scaled.

namespace gomoku::engine {

inline constexpr int score_per_logit = 200;
inline constexpr int max_evaluation = 4000;
/// Every defence that was tried loses, but not all were tried.
inline constexpr int likely_win = 5000;
/// A win in n plies scores win_score - n.
inline constexpr int win_score = 30000;
inline constexpr int infinite_score = win_score + 1;

constexpr bool is_win(int score) {
    return score > win_score - 1000;
}

constexpr bool is_loss(int score) {
    return is_win(-score);
}

constexpr bool is_decided(int score) {
    return is_win(score) || is_loss(score);
}

/// From 0 to 1, with a draw as half a win.
inline double win_chance(int score) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / score_per_logit));
}

}  // namespace gomoku::engine
