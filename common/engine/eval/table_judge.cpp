#include "common/engine/eval/table_judge.hpp"

namespace gomoku::engine {
namespace {

/// An occupied point counts as dead on every line, so it is worth nothing.
constexpr Combo dead_combo = 0;

}  // namespace

TableJudge::TableJudge(const PatternBoard& board) : board_(board) {
    for (const Cell cell : board.free_cells()) {
        const PointState& point = points_[cell] = {board.lines().packed_shapes(cell), board.combos(cell)};
        for (const Colour colour : {Colour::Black, Colour::White})
            board.knowledge().evaluation.replace(steps_[0].evaluation, colour, dead_combo,
                                                 point.combos[index_of(colour)]);
    }
}

template <int Reach>
void TableJudge::update_around(Cell stone) {
    const Knowledge& knowledge = board_.knowledge();
    Step step = steps_.back();
    constexpr std::size_t most_changes = 2 * Reach * direction_count;
    if (changes_.size() < step.changes_made + most_changes)
        changes_.resize(2 * (step.changes_made + most_changes));
    Change* changes = changes_.data();
    for (const Colour colour : {Colour::Black, Colour::White})
        knowledge.evaluation.replace(step.evaluation, colour, points_[stone].combos[index_of(colour)],
                                     dead_combo);
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        board_.lines().for_each_neighbour<Reach>(
            stone, direction, [&](Cell cell, std::uint64_t window) __attribute__((always_inline)) {
                PointState& point = points_[cell];
                changes[step.changes_made++] = {cell, point};
                const unsigned both = knowledge.shapes.both(window, Reach);
#pragma GCC unroll 2
                for (int side = 0; side < 2; ++side) {
                    const unsigned kept = point.shapes[side] & ~(15U << 4 * direction);
                    const unsigned shapes = kept | (both >> 4 * side & 15) << 4 * direction;
                    const Combo after = knowledge.combos.by_packed_shapes[shapes];
                    knowledge.evaluation.replace(step.evaluation, static_cast<Colour>(side),
                                                 point.combos[side], after);
                    point.shapes[side] = static_cast<std::uint16_t>(shapes);
                    point.combos[side] = after;
                }
            });
    }
    steps_.back() = step;
}

void TableJudge::add(std::span<const Cell> stones) {
    steps_.push_back(steps_.back());
    for (const Cell stone : stones) {
        if (board_.knowledge().shapes.reach() == 4) {
            update_around<4>(stone);
        } else {
            update_around<ShapeTable::max_reach>(stone);
        }
    }
}

void TableJudge::take_back() {
    std::size_t count = steps_.back().changes_made;
    steps_.pop_back();
    for (const std::size_t kept = steps_.back().changes_made; count-- > kept;)
        points_[changes_[count].cell] = changes_[count].before;
}

ThreatCounts TableJudge::exact_threats(Colour colour) const {
    ThreatCounts counts = board_.threats(colour);
    if (!counts.has(Threat::Four)) return counts;
    for (const Cell cell : board_.four_cells(colour)) {
        const Threat exact =
            board_.knowledge().facts[index_of(colour)][points_[cell].combos[index_of(colour)]].threat;
        counts.replace(ThreatCounts(board_.threat(cell, colour)), ThreatCounts(exact));
    }
    return counts;
}

int TableJudge::evaluate() const {
    return board_.knowledge().evaluation.score(steps_.back().evaluation, board_.mover(),
                                               exact_threats(board_.mover()), exact_threats(board_.waiter()));
}

}  // namespace gomoku::engine
