#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/rules/board.hpp"

namespace gomoku::engine {

/// A point as one number. Rows are 32 apart on every board, so a step along a line is a constant.
using Cell = int;

inline constexpr int row_stride = 32;
inline constexpr int cell_count = max_board_size * row_stride;
inline constexpr int max_points = max_board_size * max_board_size;
inline constexpr int cell_bits = 10;
/// Fits cell_bits, and is far from every cell.
inline constexpr Cell no_cell = (1 << cell_bits) - 1;

constexpr Cell cell_of(Point point) {
    return point.row * row_stride + point.column;
}

constexpr Point point_of(Cell cell) {
    return {cell & (row_stride - 1), cell >> 5};
}

inline constexpr int direction_count = 4;
/// In the order of line_directions.
inline constexpr std::array<int, direction_count> cell_steps{1, row_stride, 1 + row_stride, 1 - row_stride};

class CellSet {
    static constexpr int word_count = cell_count / 64;

public:
    struct End {};

    /// The set may change during a walk if it is put back before each step.
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : set_(set), bits_(set.words_[0]) { skip_empty_words(); }
        Cell operator*() const { return word_ * 64 + std::countr_zero(bits_); }
        bool operator!=(End /*end*/) const { return bits_ != 0; }
        void operator++() {
            bits_ &= bits_ - 1;
            skip_empty_words();
        }

    private:
        void skip_empty_words() {
            while (bits_ == 0 && ++word_ < word_count) bits_ = set_.words_[word_];
        }

        const CellSet& set_;
        std::uint64_t bits_;
        int word_ = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static End end() { return {}; }

    bool has(Cell cell) const { return (words_[cell >> 6] & bit(cell)) != 0; }
    void add(Cell cell) { words_[cell >> 6] |= bit(cell); }
    void flip_if(Cell cell, bool flips) {
        words_[cell >> 6] ^= static_cast<std::uint64_t>(flips) << (cell & 63);
    }
    void add_row(int row, std::uint32_t columns) {
        words_[row >> 1] |= std::uint64_t{columns} << (row & 1) * row_stride;
    }

    CellSet& operator&=(const CellSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] &= other.words_[i];
        return *this;
    }
    CellSet& operator|=(const CellSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
        return *this;
    }

private:
    static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell & 63); }

    std::array<std::uint64_t, word_count> words_{};
};

}  // namespace gomoku::engine
