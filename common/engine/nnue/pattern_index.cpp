#include "common/engine/nnue/pattern_index.hpp"

namespace gomoku::engine {

PatternIndex::PatternIndex() {
    const std::vector<unsigned> sides = possible_halves(pattern_reach, true);
    const auto farthest_first = [](unsigned side) {
        return (side & 3) << 6 | (side & 12) << 2 | (side >> 2 & 12) | side >> 6;
    };
    for (int high = 0; high < std::ssize(sides); ++high) {
        for (int low = 0; low <= high; ++low) {
            const auto pattern = static_cast<std::uint16_t>(pair_index(high, low));
            patterns_[farthest_first(sides[high]) | sides[low] << 2 * pattern_reach] = pattern;
            patterns_[farthest_first(sides[low]) | sides[high] << 2 * pattern_reach] = pattern;
        }
    }
}

const PatternIndex& PatternIndex::get() {
    static const PatternIndex index;
    return index;
}

}  // namespace gomoku::engine
