#pragma once

#include "common/engine/board/cell.hpp"
#include "common/engine/board/shape.hpp"

namespace gomoku::engine {

/// The eleven points round a stone on each of its lines, as one bit each. A step along a line is two bits,
/// and the four directions start at bits 0, 1, 32 and 33.
class Star {
public:
    static constexpr int stone_place = ShapeTable::max_reach;

    /// Each word has the stone's point at `stone_place`. The stone itself is left out.
    explicit Star(const std::array<std::uint64_t, direction_count>& lines) {
        const std::uint64_t low_bits = 0x5555555555555555 & all(0, 2 * stone_place) & ~stone;
        const std::uint64_t even = (lines[0] & 0xffffffff) | lines[2] << 32;
        const std::uint64_t odd = (lines[1] & 0xffffffff) | lines[3] << 32;
        barred_ = {(even >> 1 & low_bits) | (odd >> 1 & low_bits) << 1, (even & low_bits) | (odd & low_bits)
                                                                                                << 1};
    }

    /// The free points where a stone of `placer` may have changed an open three or better of `colour`. Such a
    /// shape needs room for five that holds two stones, and the new one is in that room or at its end.
    template <int Reach>
    std::uint64_t touched(Colour colour, Colour placer) const {
        const std::uint64_t barred = barred_[index_of(colour)];
        const std::uint64_t own =
            (barred_[index_of(other(colour))] & ~barred) | (colour == placer ? stone : 0);
        std::uint64_t one = own;
        std::uint64_t two = 0;
        std::uint64_t shut = barred;
#pragma GCC unroll 4
        for (int shift = 2; shift <= 8; shift += 2) {
            two |= one & own >> shift;
            one |= own >> shift;
            shut |= barred >> shift;
        }
        const std::uint64_t rooms = two & ~shut & all(stone_place - Reach, stone_place + Reach - 4);
        const std::uint64_t pairs = rooms | rooms << 2;
        return (pairs | pairs << 4 | rooms << 8) & ~own & ~stone;
    }

    static int direction_of(int bit) { return (bit & 1) | (bit >> 4 & 2); }
    static int steps_of(int bit) { return (bit >> 1 & 15) - stone_place; }

private:
    /// The places from `first` to `last` on every line.
    static constexpr std::uint64_t all(int first, int last) {
        return ((std::uint64_t{4} << 2 * last) - (std::uint64_t{1} << 2 * first)) * 0x100000001;
    }
    static constexpr std::uint64_t stone = std::uint64_t{0x300000003} << 2 * stone_place;

    std::array<std::uint64_t, 2> barred_;  ///< By colour: the other's stones and the edge.
};

}  // namespace gomoku::engine
