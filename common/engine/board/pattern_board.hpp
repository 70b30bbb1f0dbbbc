#pragma once

#include <vector>

#include "common/engine/board/knowledge.hpp"
#include "common/engine/board/lines.hpp"
#include "common/engine/random.hpp"

namespace gomoku::engine {

/// The engine's board: it keeps what a stone would make on every free point up to date, move by move.
class PatternBoard {
public:
    PatternBoard(const Knowledge& knowledge, const Board& stones, Colour mover);

    const Knowledge& knowledge() const { return *knowledge_; }
    const Lines& lines() const { return lines_; }
    int size() const { return size_; }
    Colour mover() const { return mover_; }
    Colour waiter() const { return other(mover_); }
    int stone_count() const { return stone_count_; }
    bool full() const { return stone_count_ == size_ * size_; }
    bool is_free(Cell cell) const;

    /// Covers the stones, the mover, the rules and the size.
    std::uint64_t hash() const { return now_.hash; }
    std::uint64_t hash_after(Cell cell) const { return now_.hash ^ stone_key(cell, mover_) ^ turn_key; }

    /// The waiter's last stone and the mover's, or no_cell.
    Cell last_move() const { return now_.recent[0]; }
    Cell move_before_last() const { return now_.recent[1]; }
    void set_recent_moves(Cell last, Cell before_last) { now_.recent = {last, before_last}; }

    /// The cell must be free. no_cell passes.
    void play(Cell cell);
    void undo();

    // These take a free cell.
    Combo combo(Cell cell, Colour colour) const { return points_[cell].combos[index_of(colour)]; }
    const Knowledge::ComboFacts& facts(Cell cell, Colour colour) const {
        return knowledge_->facts[index_of(colour)][combo(cell, colour)];
    }
    Threat threat(Cell cell, Colour colour) const { return facts(cell, colour).threat; }
    Shape shape(Cell cell, int direction, Colour colour) const {
        return static_cast<Shape>(packed_shapes(cell, colour) >> 4 * direction & 15);
    }
    /// The threat that the cell would offer with one of its shapes changed.
    Threat threat_with(Cell cell, Colour colour, int direction, Shape changed) const {
        const unsigned kept = packed_shapes(cell, colour) & ~(15U << 4 * direction);
        const unsigned packed = kept | static_cast<unsigned>(changed) << 4 * direction;
        return knowledge_->facts[index_of(colour)][knowledge_->combos.by_packed_shapes[packed]].threat;
    }
    bool is_forbidden(Cell cell, Colour colour) const {
        const Legality legality = facts(cell, colour).legality;
        return legality != Legality::Legal && (legality == Legality::Forbidden || lines_.is_foul(cell));
    }

    ThreatCounts threats(Colour colour) const { return now_.threats[index_of(colour)]; }
    /// The cells that offer a four or better.
    const CellSet& four_cells(Colour colour) const { return now_.fours[index_of(colour)]; }
    CellSet free_cells() const;
    /// The free cells within two of a stone, or three along a line.
    CellSet cells_near_stones() const;

    int evaluate() const {
        return knowledge_->evaluation.score(now_.evaluation, mover_, threats(mover_), threats(waiter()));
    }

private:
    static constexpr std::uint64_t turn_key = mixed(~std::uint64_t{0});
    static constexpr int max_changes = 2 * ShapeTable::max_reach * direction_count;

    /// A cell keeps its last state while a stone is on it, which is right again once the stone goes.
    struct alignas(8) PointState {
        std::array<std::uint16_t, 2> shapes{};  ///< Four bits a direction.
        std::array<Combo, 2> combos{};
    };

    /// The state that an undo restores by copying, which is cheaper than recomputing it.
    struct Summary {
        std::uint64_t hash = 0;
        std::array<ThreatCounts, 2> threats;
        Evaluation::State evaluation;
        std::array<Cell, 2> recent{no_cell, no_cell};
        std::array<CellSet, 2> fours;
    };

    struct Undo {
        Summary summary;
        int change_count = 0;
        std::array<std::int16_t, max_changes> cells{};
        std::array<PointState, max_changes> states;
    };

    static std::uint64_t stone_key(Cell cell, Colour colour) { return mixed(2 * cell + stone_code(colour)); }
    unsigned packed_shapes(Cell cell, Colour colour) const { return points_[cell].shapes[index_of(colour)]; }

    void flip_stone(Cell cell, Colour colour);
    void start_point(Cell cell);
    template <int Reach>
    void update_around(Cell stone, Undo& undo);

    const Knowledge* knowledge_;
    int size_;
    Colour mover_;
    int stone_count_;
    mutable Lines lines_;  ///< Mutable, because judging a foul places and lifts trial stones.
    std::array<std::uint32_t, max_board_size> stone_rows_{};
    std::array<PointState, cell_count> points_{};
    Summary now_;
    std::vector<Undo> undos_;  ///< Grows to the deepest line and stays there.
    std::size_t moves_made_ = 0;
};

}  // namespace gomoku::engine
