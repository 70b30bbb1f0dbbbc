#pragma once

#include "common/engine/board/pattern_board.hpp"
#include "common/engine/nnue/kernels.hpp"
#include "common/engine/nnue/pattern_index.hpp"

namespace gomoku::engine {

/// The network's first layer over a board: every free point's features, and their sum.
/// New features go on a stack, so taking a move back only restores where each point's are.
class FeatureMap {
public:
    FeatureMap(const Network& network, const Kernels& kernels, const PatternBoard& board);

    /// Catches up with the `stones` that the board has gained.
    void add(const PatternBoard& board, std::span<const Cell> stones);
    /// Undoes the last add().
    void take_back();

    /// Less those of the empty board, so that a larger board does not change them.
    const FeatureSums& sums() const { return steps_[step_count_ - 1].sums; }
    const Features* pool() const { return pool_.data(); }
    std::uint32_t slot(Cell cell) const { return points_[cell].slot; }

private:
    struct Step {
        FeatureSums sums{};
        std::uint32_t slots_used = 1;  ///< Slot 0 has no features.
        std::uint32_t changes_made = 0;
    };

    struct Change {
        Cell cell;
        PointFeatures before;
    };

    void subtract_empty_board(const PatternBoard& board);
    void make_room(std::size_t points);
    void refresh(std::span<const PointFeatures> points);

    const Network& network_;
    const Kernels& kernels_;
    const PatternIndex& patterns_ = PatternIndex::get();
    std::array<PointFeatures, cell_count> points_{};
    // These grow to the deepest line and stay there.
    std::vector<Features> pool_{1};
    std::vector<Change> changes_;
    std::vector<Step> steps_{1};
    std::size_t step_count_ = 1;
};

}  // namespace gomoku::engine
