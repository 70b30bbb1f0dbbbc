#pragma once

#include "tools/training/layers.hpp"

namespace gomoku::training {

/// Writes each colour's half of a row as a sum of factors that many patterns share, so that rare patterns
/// learn from common ones. Where the rules treat the colours alike, so do the factors.
class LineFactors {
public:
    static constexpr int half = channel_count / 2;

    /// The kinds go from few factors that many patterns share to a factor for each pattern.
    static constexpr int kind_count = 7;
    /// The first kinds tell only how near each colour is to a five.
    static constexpr int coarse_kinds = 2;

    explicit LineFactors(Rules rules);

    /// Where a kind's numbers begin among those of all factors.
    std::size_t start_of(int kind) const { return first_factors_[kind] * half; }
    std::size_t size() const { return start_of(kind_count); }
    std::size_t coarse_size() const { return start_of(coarse_kinds); }

    /// Adds the factors to `start`'s lines, and rounds the sums as the engine will.
    void compose(std::span<const float> factors, const Layers& start, Layers& weights) const;
    /// Adds to the factors' gradient from that of the composed `weights`, and clears the latter's lines.
    void take_gradient(const Layers& weights, Layers& gradient, std::span<float> by_factors) const;

private:
    std::vector<std::array<std::uint32_t, kind_count>> factors_of_{4 * engine::pattern_count};  ///< By half.
    std::array<std::size_t, kind_count + 1> first_factors_{};                                   ///< By kind.
};

}  // namespace gomoku::training
