#pragma once

#include "common/engine/board/cell.hpp"
#include "common/engine/board/shape.hpp"

namespace gomoku::engine {

/// Every row, column and diagonal of a board, each packed into one word.
class Lines {
public:
    Lines(const ShapeTable& shapes, int size);

    /// Puts a stone on a free cell, or lifts it again.
    void flip(Cell cell, Colour colour) {
        for (int direction = 0; direction < direction_count; ++direction) {
            words_[line_index(cell, direction)] ^= stone_code(colour) << bit_of(cell, direction);
        }
    }

    std::uint64_t word(Cell cell, int direction) const { return words_[line_index(cell, direction)]; }

    /// Where the cell sits in its word.
    static int bit_of(Cell cell, int direction) {
        const Point point = point_of(cell);
        return 2 * (ShapeTable::max_reach + (direction == 1 ? point.row : point.column));
    }

    /// The low bit of each free point within `reach` of the one at `bit`.
    static std::uint64_t free_bits_around(std::uint64_t word, int bit, int reach) {
        const std::uint64_t span = 0x5555555555555555 >> (62 - 4 * reach) ^ std::uint64_t{1} << 2 * reach;
        return ~(word | word >> 1) & span << (bit - 2 * reach);
    }

    Shape shape(Cell cell, int direction, Colour colour) const {
        return shapes_->shape(window(cell, direction), colour);
    }

    /// By colour, with four bits a direction.
    std::array<std::uint16_t, 2> packed_shapes(Cell cell) const {
        unsigned black = 0;
        unsigned white = 0;
#pragma GCC unroll 4
        for (int direction = 0; direction < direction_count; ++direction) {
            const unsigned both = shapes_->both(window(cell, direction), shapes_->reach());
            black |= (both & 15) << 4 * direction;
            white |= both >> 4 << 4 * direction;
        }
        return {static_cast<std::uint16_t>(black), static_cast<std::uint16_t>(white)};
    }

    /// Calls `visit(neighbour, window)` for each free neighbour of a stone on a line. The window holds the
    /// line from `Reach` before that neighbour.
    template <int Reach, typename Visit>
    [[gnu::always_inline]] void for_each_neighbour(Cell stone, int direction, Visit visit) const {
        const std::uint64_t line = word(stone, direction);
        const int stone_bit = bit_of(stone, direction);
        const Cell line_start = stone - stone_bit / 2 * cell_steps[direction];
        for (auto free = free_bits_around(line, stone_bit, Reach); free != 0; free &= free - 1) {
            const int bit = std::countr_zero(free);
            visit(line_start + (bit >> 1) * cell_steps[direction], line >> (bit - 2 * Reach));
        }
    }

    /// Calls `visit(neighbour, shape)` for each free neighbour on a line, with the shape that `colour`
    /// would have on `cell` if `placer` took that neighbour.
    template <typename Visit>
    void for_each_change(Cell cell, int direction, Colour colour, Colour placer, Visit visit) const {
        const int reach = shapes_->reach();
        const std::uint64_t around = window(cell, direction);
        for (auto free = free_bits_around(around, 2 * reach, reach); free != 0; free &= free - 1) {
            const int bit = std::countr_zero(free);
            visit(cell + (bit / 2 - reach) * cell_steps[direction],
                  shapes_->shape(around | stone_code(placer) << bit, colour));
        }
    }

    /// Whether Renju forbids Black the free cell. Tries stones and lifts them.
    bool is_foul(Cell cell);

private:
    static constexpr int lines_per_direction = 2 * max_board_size;

    static int line_index(Cell cell, int direction) {
        const auto [column, row] = point_of(cell);
        const std::array index{row, column, column - row + max_board_size, column + row};
        return direction * lines_per_direction + index[direction];
    }

    std::uint64_t window(Cell cell, int direction) const {
        return word(cell, direction) >> (bit_of(cell, direction) - 2 * shapes_->reach());
    }

    bool makes_black_five(Cell cell) const;
    bool is_real_three(Cell stone, int direction);

    const ShapeTable* shapes_;
    std::array<std::uint64_t, direction_count * lines_per_direction> words_{};
};

}  // namespace gomoku::engine
