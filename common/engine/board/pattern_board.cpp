#include "common/engine/board/pattern_board.hpp"

namespace gomoku::engine {

/// The running totals while a move updates its points. Held apart so that they stay in registers.
struct RunningTotals {
    const Knowledge& knowledge;
    std::array<CellSet, 2>& fours;
    std::array<ThreatCounts, 2> threats;
    Evaluation::State evaluation;

    [[gnu::always_inline]] void replace(Cell cell, Colour colour, Combo before, Combo after) {
        const auto& counts = knowledge.counts[index_of(colour)];
        const ThreatCounts was = counts[before];
        const ThreatCounts is = counts[after];
        threats[index_of(colour)].replace(was, is);
        if (was.has_at_least(Threat::Four) != is.has_at_least(Threat::Four)) [[unlikely]] {
            fours[index_of(colour)].flip(cell);
        }
        knowledge.evaluation.replace(evaluation, colour, before, after);
    }
};

/// An occupied point counts as dead on every line, so it is worth nothing.
constexpr Combo dead_combo = 0;

PatternBoard::PatternBoard(const Knowledge& knowledge, const Board& stones, Colour mover)
    : knowledge_(&knowledge),
      size_(stones.size()),
      mover_(mover),
      stone_count_(stones.stone_count()),
      lines_(knowledge.shapes, size_) {
    const auto variant = static_cast<std::uint64_t>(knowledge.rules.rules) << 8 | size_;
    now_.hash = mixed(variant << 32) ^ (mover == Colour::White ? turn_key : 0);
    for (int i = 0; i < size_ * size_; ++i) {
        const Point at = stones.point_at(i);
        if (const auto colour = stones.at(at)) {
            flip_stone(cell_of(at), *colour);
            now_.hash ^= stone_key(cell_of(at), *colour);
        }
    }
    for (const Cell cell : free_cells()) start_point(cell);
}

void PatternBoard::start_point(Cell cell) {
    RunningTotals totals{*knowledge_, now_.fours, now_.threats, now_.evaluation};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        unsigned packed = 0;
        for (int direction = 0; direction < direction_count; ++direction) {
            packed |= static_cast<unsigned>(lines_.shape(cell, direction, colour)) << 4 * direction;
        }
        points_[cell].shapes[index_of(colour)] = static_cast<std::uint16_t>(packed);
        points_[cell].combos[index_of(colour)] = knowledge_->combos.by_packed_shapes[packed];
        totals.replace(cell, colour, dead_combo, combo(cell, colour));
    }
    now_.threats = totals.threats;
    now_.evaluation = totals.evaluation;
}

inline void PatternBoard::flip_stone(Cell cell, Colour colour) {
    lines_.flip(cell, colour);
    stone_rows_[point_of(cell).row] ^= 1U << point_of(cell).column;
}

template <int Reach>
void PatternBoard::update_around(Cell stone, Undo& undo) {
    const ShapeTable& table = knowledge_->shapes;
    const auto& combo_of = knowledge_->combos.by_packed_shapes;
    RunningTotals totals{*knowledge_, now_.fours, now_.threats, now_.evaluation};
    totals.replace(stone, Colour::Black, combo(stone, Colour::Black), dead_combo);
    totals.replace(stone, Colour::White, combo(stone, Colour::White), dead_combo);

    int changes = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        const std::uint64_t line = lines_.word(stone, direction);
        const int stone_bit = Lines::bit_of(stone, direction);
        const Cell line_start = stone - stone_bit / 2 * cell_steps[direction];
        for (auto free = Lines::free_bits_around(line, stone_bit, Reach); free != 0; free &= free - 1) {
            const int bit = std::countr_zero(free);
            const Cell cell = line_start + (bit >> 1) * cell_steps[direction];
            PointState& state = points_[cell];
            undo.cells[changes] = static_cast<std::int16_t>(cell);
            undo.states[changes++] = state;

            const unsigned both = table.both(line >> (bit - 2 * Reach), Reach);
            const auto update = [&](Colour colour, unsigned shape) __attribute__((always_inline)) {
                const int side = index_of(colour);
                const unsigned kept = state.shapes[side] & ~(15U << 4 * direction);
                const unsigned shapes = kept | shape << 4 * direction;
                const Combo after = combo_of[shapes];
                totals.replace(cell, colour, state.combos[side], after);
                state.shapes[side] = static_cast<std::uint16_t>(shapes);
                state.combos[side] = after;
            };
            update(Colour::Black, both & 15);
            update(Colour::White, both >> 4);
        }
    }
    undo.change_count = changes;
    now_.threats = totals.threats;
    now_.evaluation = totals.evaluation;
}

void PatternBoard::play(Cell cell) {
    if (moves_made_ == undos_.size()) undos_.emplace_back();
    Undo& undo = undos_[moves_made_++];
    undo.summary = now_;
    if (cell == no_cell) {
        now_.hash ^= turn_key;
    } else {
        now_.hash = hash_after(cell);
        flip_stone(cell, mover_);
        ++stone_count_;
        if (knowledge_->shapes.reach() == 4) {
            update_around<4>(cell, undo);
        } else {
            update_around<ShapeTable::max_reach>(cell, undo);
        }
    }
    now_.recent = {cell, now_.recent[0]};
    mover_ = waiter();
}

void PatternBoard::undo() {
    const Undo& undo = undos_[--moves_made_];
    mover_ = waiter();
    if (last_move() != no_cell) {
        flip_stone(last_move(), mover_);
        --stone_count_;
        const int changes = undo.change_count;
        for (int i = 0; i < changes; ++i) points_[undo.cells[i]] = undo.states[i];
    }
    now_ = undo.summary;
}

bool PatternBoard::is_free(Cell cell) const {
    const auto [column, row] = point_of(cell);
    return column < size_ && row < size_ && (stone_rows_[row] >> column & 1) == 0;
}

CellSet PatternBoard::free_cells() const {
    CellSet cells;
    for (int row = 0; row < size_; ++row) cells.add_row(row, ~stone_rows_[row] & ((1U << size_) - 1));
    return cells;
}

CellSet PatternBoard::cells_near_stones() const {
    constexpr int margin = 3;
    std::array<std::uint32_t, max_board_size + 2 * margin> near{};
    for (int row = 0; row < size_; ++row) {
        const std::uint32_t stones = stone_rows_[row];
        const std::uint32_t within_two = stones | stones << 1 | stones >> 1 | stones << 2 | stones >> 2;
        const std::uint32_t three_along = stones | stones << 3 | stones >> 3;
        for (int offset = -2; offset <= 2; ++offset) near[margin + row + offset] |= within_two;
        for (const int offset : {-3, 0, 3}) near[margin + row + offset] |= three_along;
    }
    CellSet cells;
    for (int row = 0; row < size_; ++row) {
        cells.add_row(row, near[margin + row] & ~stone_rows_[row] & ((1U << size_) - 1));
    }
    return cells;
}

}  // namespace gomoku::engine
