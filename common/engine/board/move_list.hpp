#pragma once

#include <algorithm>
#include <limits>

#include "common/engine/board/pattern_board.hpp"

namespace gomoku::engine {

/// The fitted guess at how good a move is: the log of its chance to be best, plus any constant.
class MoveRater {
public:
    explicit MoveRater(const PatternBoard& board)
        : MoveRater(board, board.knowledge().ordering[index_of(board.mover())]) {}

    int operator()(Cell cell) const { return (*this)(cell, board_.combos(cell)); }
    int operator()(Cell cell, std::array<Combo, 2> combos) const {
        const auto& own = board_.knowledge().facts[index_of(own_)][combos[index_of(own_)]];
        const auto& theirs = board_.knowledge().facts[index_of(theirs_)][combos[index_of(theirs_)]];
        return own.attack + theirs.defence + best_shapes_[best_shapes_index(own.best, theirs.best)] +
               near_their_last_[cell] + near_own_last_[cell];
    }

private:
    MoveRater(const PatternBoard& board, const Knowledge::Ordering& ordering)
        : board_(board),
          own_(board.mover()),
          theirs_(board.waiter()),
          best_shapes_(&ordering.best_shapes[pressure_of(board.exact_threats(theirs_)) * best_shapes_count]),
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

/// Hands out moves best first, once all have been added. Few are ever asked for, so it does not sort: it
/// keeps the best of each group of moves, and looks again only through the group that lost one.
class MoveList {
public:
    // NOLINTNEXTLINE(modernize-use-equals-default): leaves the arrays unfilled even under `{}`.
    MoveList() {}

    bool empty() const { return taken_ == size_; }
    void add(Cell cell, int rating) {
        cells_[size_] = static_cast<std::int16_t>(cell);
        keys_[size_] = rating * (1 << cell_bits) + size_;
        ++size_;
    }

    RatedMove take_best() {
        const int groups = (size_ + group_size - 1) / group_size;
        if (taken_++ == 0) {
            std::fill_n(&keys_[size_], group_size, gone);
            for (int group = 0; group < groups; ++group) find_best_in(group);
        }
        int best = gone;
        for (int group = 0; group < groups; ++group) best = std::max(best, bests_[group]);
        const int index = best & no_cell;
        keys_[index] = gone;
        find_best_in(index / group_size);
        return {cells_[index], best >> cell_bits};
    }

private:
    static constexpr int group_size = 8;
    static constexpr int gone = std::numeric_limits<int>::min();

    void find_best_in(int group) {
        int best = gone;
#pragma GCC unroll 8
        for (int i = 0; i < group_size; ++i) best = std::max(best, keys_[group * group_size + i]);
        bests_[group] = best;
    }

    std::array<int, max_points + group_size> keys_;
    std::array<int, max_points / group_size + 1> bests_;
    std::array<std::int16_t, max_points> cells_;
    int size_ = 0;
    int taken_ = 0;
};

}  // namespace gomoku::engine
