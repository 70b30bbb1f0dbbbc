#pragma once

#include <algorithm>

#include "common/engine/board/pattern_board.hpp"

namespace gomoku::engine {

/// The fitted guess at how good a move is: the log of its chance to be best, plus any constant.
class MoveRater {
public:
    explicit MoveRater(const PatternBoard& board)
        : MoveRater(board, board.knowledge().ordering[index_of(board.mover())]) {}

    int operator()(Cell cell) const {
        const auto& own = board_.facts(cell, own_);
        const auto& theirs = board_.facts(cell, theirs_);
        return own.attack + theirs.defence + best_shapes_[best_shapes_index(own.best, theirs.best)] +
               near_their_last_[cell] + near_own_last_[cell];
    }

private:
    MoveRater(const PatternBoard& board, const Knowledge::Ordering& ordering)
        : board_(board),
          own_(board.mover()),
          theirs_(board.waiter()),
          best_shapes_(&ordering.best_shapes[pressure_of(board.threats(theirs_)) * best_shapes_count]),
          near_their_last_(&ordering.near_their_last[no_cell - board.last_move()]),
          near_own_last_(&ordering.near_own_last[no_cell - board.move_before_last()]) {}

    const PatternBoard& board_;
    Colour own_;
    Colour theirs_;
    const std::int16_t* best_shapes_;
    const std::int16_t* near_their_last_;
    const std::int16_t* near_own_last_;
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
        // Using min and max, this pass finds the best move without a branch.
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
