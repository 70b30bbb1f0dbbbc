#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/rules/colour.hpp"
#include "common/rules/point.hpp"

namespace gomoku {

inline constexpr int max_board_size = 22;

/// Stones on a square grid, with no rules.
class Board {
public:
    explicit Board(int size) : size_(size), cells_(size * size) {}

    int size() const { return size_; }
    int stone_count() const { return stone_count_; }
    bool full() const { return stone_count_ == size_ * size_; }
    Point centre() const { return {size_ / 2, size_ / 2}; }

    bool contains(Point point) const {
        return point.column >= 0 && point.column < size_ && point.row >= 0 && point.row < size_;
    }

    /// These three accept points off the board, which are neither free nor anyone's.
    bool is_free(Point point) const { return contains(point) && cells_[index(point)] == Cell::Free; }
    bool has(Point point, Colour colour) const {
        return contains(point) && cells_[index(point)] == cell(colour);
    }
    std::optional<Colour> at(Point point) const {
        if (has(point, Colour::Black)) return Colour::Black;
        if (has(point, Colour::White)) return Colour::White;
        return std::nullopt;
    }

    /// The point must be free.
    void place(Point point, Colour colour) {
        cells_[index(point)] = cell(colour);
        ++stone_count_;
    }

    /// The point must hold a stone.
    void remove(Point point) {
        cells_[index(point)] = Cell::Free;
        --stone_count_;
    }

    /// How many of `colour`'s stones follow `from`, unbroken, in steps of `step`.
    int run_after(Point from, Point step, Colour colour) const {
        int length = 0;
        while (has(from + step * (length + 1), colour)) ++length;
        return length;
    }

    std::vector<Point> free_points() const {
        std::vector<Point> points;
        for (int i = 0; i < size_ * size_; ++i) {
            if (cells_[i] == Cell::Free) points.push_back(point_at(i));
        }
        return points;
    }

    int index(Point point) const { return point.row * size_ + point.column; }
    Point point_at(int cell_index) const { return {cell_index % size_, cell_index / size_}; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    enum class Cell : std::uint8_t { Free, Black, White };
    static constexpr Cell cell(Colour colour) { return colour == Colour::Black ? Cell::Black : Cell::White; }

    int size_;
    int stone_count_ = 0;
    std::vector<Cell> cells_;
};

}  // namespace gomoku
