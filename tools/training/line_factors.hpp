#pragma once

#include "tools/training/layers.hpp"

namespace gomoku::training {

/// Writes each colour's half of a row as a sum of factors that many patterns share, so that rare patterns
/// learn from common ones. Where the rules treat the colours alike, so do the factors.
class LineFactors {
public:
    static constexpr int half = channel_count / 2;

    explicit LineFactors(Rules rules);

    /// How many numbers the factors have.
    std::size_t size() const { return factor_count_ * half; }
    /// The first numbers, which belong to the few factors that tell how near each colour is to a five.
    std::size_t coarse_size() const { return coarse_count_ * half; }

    /// Adds the factors to `start`'s lines, and rounds the sums as the engine will.
    void compose(std::span<const float> factors, const Layers& start, Layers& weights) const;
    /// Adds to the factors' gradient from that of the composed `weights`, and clears the latter's lines.
    void take_gradient(const Layers& weights, Layers& gradient, std::span<float> by_factors) const;

private:
    static constexpr int kind_count = 7;

    std::vector<std::array<std::uint32_t, kind_count>> factors_of_{4 * engine::pattern_count};  ///< By half.
    std::size_t factor_count_ = 0;
    std::size_t coarse_count_ = 0;
};

}  // namespace gomoku::training
