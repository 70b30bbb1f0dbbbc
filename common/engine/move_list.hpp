#pragma once

#include <algorithm>

#include "common/engine/pattern_board.hpp"

namespace gomoku::engine {

/// The fitted guess at how good a move is: the log of its chance to be best, plus any constant.
class MoveRater {
public:
    MoveRater(const PatternBoard& board, bool threatened)
        : board_(board),
          own_(board.mover()),
          theirs_(board.waiter()),
          their_last_(board.last_move()),
          own_last_(board.move_before_last()),
          weights_(board.knowledge().weights[index_of(board.mover())]),
          four_bonus_(threatened ? weights_[block::counter_four] : 0) {}

    int operator()(Cell cell) const {
        const Knowledge& knowledge = board_.knowledge();
        const auto& own = board_.facts(cell, own_);
        const auto& theirs = board_.facts(cell, theirs_);
        return own.attack + theirs.defence + (own.threat >= Threat::Four ? four_bonus_ : 0) +
               weights_[block::best_shapes + best_shapes_index(own.best, theirs.best)] +
               weights_[block::near_their_last + knowledge.distance_class_between(their_last_, cell)] +
               weights_[block::near_own_last + knowledge.distance_class_between(own_last_, cell)];
    }

    static int best_shapes_index(Shape own, Shape theirs) {
        return static_cast<int>(own) * shape_count + static_cast<int>(theirs);
    }

private:
    const PatternBoard& board_;
    Colour own_;
    Colour theirs_;
    Cell their_last_;
    Cell own_last_;
    const Weights& weights_;
    int four_bonus_;
};

struct RatedMove {
    Cell cell;
    int rating;
};

/// Hands out moves best first. Few are ever asked for, so it does not sort.
class MoveList {
public:
    // NOLINTNEXTLINE(modernize-use-equals-default): leaves the array unfilled even under `{}`.
    MoveList() {}

    bool empty() const { return size_ == 0; }
    void add(Cell cell, int rating) { keys_[size_++] = rating * (1 << cell_bits) + cell; }

    RatedMove take_best() {
        int best = keys_[--size_];
        // Carrying the best along, and leaving the lesser behind, needs no branch.
        for (int i = 0; i < size_; ++i) {
            const int key = keys_[i];
            keys_[i] = std::min(key, best);
            best = std::max(key, best);
        }
        return {best & no_cell, best >> cell_bits};
    }

private:
    std::array<int, max_points> keys_;
    int size_ = 0;
};

}  // namespace gomoku::engine
