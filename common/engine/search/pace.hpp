#pragma once

#include <algorithm>

#include "common/engine/board/cell.hpp"

namespace gomoku::engine {

/// Tells from a search's depths so far how hard its position is. The numbers were chosen by self-play.
class Pace {
public:
    /// `share` is the part of all nodes that went into the best move.
    void note_depth(Cell best, int score, double share) {
        const bool is_first = best_ == no_cell;
        doubt_ = 0.7 * doubt_ + (!is_first && best != best_ ? 1 : 0);
        usual_score_ = is_first ? score : 0.75 * usual_score_ + 0.25 * score_;
        best_ = best;
        score_ = score;
        share_ = share;
    }

    /// After what multiple of a move's usual time no further depth should begin. It grows when the best move
    /// changes, when the score falls, and when the other moves were hard to refute.
    double patience() const {
        const double fall = std::clamp((usual_score_ - score_) / 100, -0.3, 1.0);
        return 0.5 * (0.7 + doubt_) * (1 + 1.5 * fall) * (1 + 1.4 * (0.6 - share_));
    }

private:
    Cell best_ = no_cell;
    int score_ = 0;
    double usual_score_ = 0;
    double doubt_ = 0;  ///< Counts the changes of the best move, the older ones for less.
    double share_ = 0;
};

}  // namespace gomoku::engine
