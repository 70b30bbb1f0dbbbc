#pragma once

#include <span>

#include "common/engine/board/move_list.hpp"

namespace gomoku::engine {

/// The fitted tables' opinion of a board that a search moves about on. It keeps every free point's combos.
class TableJudge {
public:
    explicit TableJudge(const PatternBoard& board);

    /// Catches up with the `stones` that the board has gained.
    void add(std::span<const Cell> stones);
    /// Undoes the last add().
    void take_back();

    int evaluate() const;

    /// Calls `take(cell, rating)` for each of the free `cells`.
    template <typename Take>
    void rate(const CellSet& cells, Take take) const {
        const MoveRater rater(board_);
        for (const Cell cell : cells) take(cell, rater(cell, points_[cell].combos));
    }

private:
    /// By colour. A cell keeps its last state while a stone is on it.
    struct alignas(8) PointState {
        std::array<std::uint16_t, 2> shapes{};  ///< Four bits a direction.
        std::array<Combo, 2> combos{};
    };

    struct Change {
        Cell cell;
        PointState before;
    };

    struct Step {
        Evaluation::State evaluation;
        std::size_t changes_made = 0;
    };

    template <int Reach>
    void update_around(Cell stone);
    ThreatCounts exact_threats(Colour colour) const;

    const PatternBoard& board_;
    std::array<PointState, cell_count> points_{};
    std::vector<Change> changes_;  ///< Grows to the deepest line and stays there.
    std::vector<Step> steps_{1};
};

}  // namespace gomoku::engine
