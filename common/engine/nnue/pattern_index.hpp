#pragma once

#include "common/engine/board/lines.hpp"
#include "common/engine/nnue/network.hpp"

namespace gomoku::engine {

/// Finds a pattern's row in Network::lines. Patterns are numbered by the pair_index() of their two sides
/// among the possible_halves().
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

    std::array<std::uint16_t, direction_count> rows(const Lines& lines, Cell cell) const {
        const auto along = [&](int direction) {
            return row(lines.word(cell, direction), Lines::bit_of(cell, direction), direction);
        };
        return {along(0), along(1), along(2), along(3)};
    }

private:
    PatternIndex();

    std::array<std::uint16_t, 1 << 4 * pattern_reach> patterns_{};
};

}  // namespace gomoku::engine
