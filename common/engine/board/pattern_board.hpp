#pragma once

#include <vector>

#include "common/engine/board/knowledge.hpp"
#include "common/engine/board/lines.hpp"
#include "common/engine/random.hpp"

namespace gomoku::engine {

/// The engine's board. It keeps every free point's threat up to date, move by move. Most stones change few
/// threats but many lesser shapes, so those are read off the lines when they are asked for.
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
    /// The latest first.
    const std::array<Cell, 3>& recent_moves() const { return now_.recent; }
    void set_recent_moves(const std::array<Cell, 3>& recent) { now_.recent = recent; }

    /// The cell must be free. no_cell passes.
    void play(Cell cell);
    void undo();

    // These take a free cell.
    /// A Threat::FourPlus counts as a Threat::Four here and in threats(). facts() tells them apart.
    Threat threat(Cell cell, Colour colour) const { return state(cell, colour).verdict.threat; }
    /// Shape::Dead for anything less than an open three.
    Shape sharp_shape(Cell cell, int direction, Colour colour) const {
        return state(cell, colour).shapes.on(direction);
    }
    /// The threat that the cell would offer with one of its shapes changed.
    Threat threat_with(Cell cell, Colour colour, int direction, Shape changed) const {
        return knowledge_->verdict(colour, state(cell, colour).shapes.with(direction, changed)).threat;
    }
    bool is_forbidden(Cell cell, Colour colour) const {
        const Legality legality = state(cell, colour).verdict.legality;
        return legality != Legality::Legal && (legality == Legality::Forbidden || lines_.is_foul(cell));
    }
    /// By colour.
    std::array<Combo, 2> combos(Cell cell) const {
        const std::array<std::uint16_t, 2> packed = lines_.packed_shapes(cell);
        return {knowledge_->combos.by_packed_shapes[packed[0]],
                knowledge_->combos.by_packed_shapes[packed[1]]};
    }
    Combo combo(Cell cell, Colour colour) const { return combos(cell)[index_of(colour)]; }
    const Knowledge::ComboFacts& facts(Cell cell, Colour colour) const {
        return knowledge_->facts[index_of(colour)][combo(cell, colour)];
    }

    ThreatCounts threats(Colour colour) const { return now_.threats[index_of(colour)]; }
    /// Slower than threats(), since it tells which fours have something to follow them.
    ThreatCounts exact_threats(Colour colour) const;
    /// The cells that offer a four or better.
    const CellSet& four_cells(Colour colour) const { return now_.fours[index_of(colour)]; }
    CellSet free_cells() const;
    /// The free cells within two of a stone, or three along a line.
    CellSet cells_near_stones() const;

private:
    static constexpr std::uint64_t turn_key = mixed(~std::uint64_t{0});
    static constexpr int max_changes = 2 * 2 * ShapeTable::max_reach * direction_count;

    /// A cell keeps its last state while a stone is on it, which is right again once the stone goes.
    struct alignas(4) PointState {
        SharpShapes shapes;
        Knowledge::Verdict verdict;
    };

    /// The state that an undo restores by copying, which is cheaper than recomputing it.
    struct Summary {
        std::uint64_t hash = 0;
        std::array<ThreatCounts, 2> threats;
        std::array<Cell, 3> recent{no_cell, no_cell, no_cell};
        std::array<CellSet, 2> fours;
    };

    struct Change {
        int index;  ///< In points_.
        PointState before;
    };

    struct Undo {
        Summary summary;
        int change_count = 0;
        std::array<Change, max_changes> changes;
    };

    static std::uint64_t stone_key(Cell cell, Colour colour) { return mixed(2 * cell + stone_code(colour)); }
    static int index_of_state(Cell cell, Colour colour) { return 2 * cell + index_of(colour); }
    const PointState& state(Cell cell, Colour colour) const { return points_[index_of_state(cell, colour)]; }

    void flip_stone(Cell cell, Colour colour);
    void recount(Cell cell, Colour colour, Threat before, Threat after);
    template <int Reach>
    void update_around(Cell stone, Undo& undo);

    const Knowledge* knowledge_;
    int size_;
    Colour mover_;
    int stone_count_;
    mutable Lines lines_;  ///< Mutable, because judging a foul places and lifts trial stones.
    std::array<std::uint32_t, max_board_size> stone_rows_{};
    std::array<PointState, 2 * cell_count> points_{};
    Summary now_;
    std::vector<Undo> undos_;  ///< Grows to the deepest line and stays there.
    std::size_t moves_made_ = 0;
};

}  // namespace gomoku::engine
