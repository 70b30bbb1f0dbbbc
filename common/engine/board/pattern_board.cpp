#include "common/engine/board/pattern_board.hpp"

#include "common/engine/board/star.hpp"

namespace gomoku::engine {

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
    for (const Cell cell : free_cells()) {
        for (const Colour colour : {Colour::Black, Colour::White}) {
            SharpShapes shapes;
            for (int direction = 0; direction < direction_count; ++direction)
                shapes = shapes.with(direction, lines_.shape(cell, direction, colour));
            points_[index_of_state(cell, colour)] = {shapes, knowledge.verdict(colour, shapes)};
            recount(cell, colour, Threat::None, threat(cell, colour));
        }
    }
}

inline void PatternBoard::flip_stone(Cell cell, Colour colour) {
    lines_.flip(cell, colour);
    stone_rows_[point_of(cell).row] ^= 1U << point_of(cell).column;
}

inline void PatternBoard::recount(Cell cell, Colour colour, Threat before, Threat after) {
    now_.threats[index_of(colour)].replace(ThreatCounts(before), ThreatCounts(after));
    now_.fours[index_of(colour)].flip_if(cell, (before >= Threat::Four) != (after >= Threat::Four));
}

template <int Reach>
void PatternBoard::update_around(Cell stone, Undo& undo) {
    const ShapeTable& table = knowledge_->shapes;
    std::array<std::uint64_t, direction_count> words{};
    std::array<std::uint64_t, direction_count> centred{};
    std::array<int, direction_count> window_bits{};
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        words[direction] = lines_.word(stone, direction);
        centred[direction] = words[direction] >> (Lines::bit_of(stone, direction) - 2 * Star::stone_place);
        window_bits[direction] = Lines::bit_of(stone, direction) - 2 * Reach;
    }
    const Star star(centred);
    Change* change = undo.changes.data();
    for (const Colour colour : {mover_, waiter()}) {
        recount(stone, colour, threat(stone, colour), Threat::None);
        for (auto left = star.touched<Reach>(colour, mover_); left != 0; left &= left - 1) {
            const int direction = Star::direction_of(std::countr_zero(left));
            const int steps = Star::steps_of(std::countr_zero(left));
            const Cell cell = stone + steps * cell_steps[direction];
            const unsigned both = table.both(words[direction] >> (window_bits[direction] + 2 * steps), Reach);
            const int index = index_of_state(cell, colour);
            const PointState before = points_[index];
            const SharpShapes shapes = before.shapes.with(direction, ShapeTable::shape_in(both, colour));
            const Knowledge::Verdict verdict = knowledge_->verdict(colour, shapes);
            *change++ = {index, before};
            points_[index] = {shapes, verdict};
            recount(cell, colour, before.verdict.threat, verdict.threat);
        }
    }
    undo.change_count = static_cast<int>(change - undo.changes.data());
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
    now_.recent = {cell, now_.recent[0], now_.recent[1]};
    mover_ = waiter();
}

void PatternBoard::undo() {
    const Undo& undo = undos_[--moves_made_];
    mover_ = waiter();
    if (last_move() != no_cell) {
        flip_stone(last_move(), mover_);
        --stone_count_;
        const int changes = undo.change_count;
        for (int i = 0; i < changes; ++i) points_[undo.changes[i].index] = undo.changes[i].before;
    }
    now_ = undo.summary;
}

bool PatternBoard::is_free(Cell cell) const {
    const auto [column, row] = point_of(cell);
    return column < size_ && row < size_ && (stone_rows_[row] >> column & 1) == 0;
}

ThreatCounts PatternBoard::exact_threats(Colour colour) const {
    ThreatCounts counts = threats(colour);
    for (const Cell cell : four_cells(colour))
        counts.replace(ThreatCounts(threat(cell, colour)), ThreatCounts(facts(cell, colour).threat));
    return counts;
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
