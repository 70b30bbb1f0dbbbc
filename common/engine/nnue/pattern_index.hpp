#pragma once

#include "common/engine/nnue/network.hpp"

namespace gomoku::engine {

/// Finds a pattern's row in Network::lines. tools/training/patterns.py numbers them the same way.
class PatternIndex {
public:
    /// Built on first use.
    static const PatternIndex& get();

    /// For the point at `bit` of one of Lines' words.
    std::uint16_t row(std::uint64_t line, int bit, int direction) const {
        const std::uint64_t window = line >> (bit - 2 * pattern_reach);
        const int pattern = patterns_[(window & 0xff) | (window >> 2 & 0xff00)];
        return static_cast<std::uint16_t>(direction < 2 ? pattern : pattern + pattern_count);
    }

private:
    PatternIndex();

    std::array<std::uint16_t, 1 << 4 * pattern_reach> patterns_{};
};

}  // namespace gomoku::engine
