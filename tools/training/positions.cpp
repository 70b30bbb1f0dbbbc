#include "tools/training/positions.hpp"

#include <numeric>
#include <ranges>

#include "common/engine/board/knowledge.hpp"
#include "common/engine/eval/score.hpp"
#include "common/engine/nnue/pattern_index.hpp"

namespace gomoku::training {

using namespace engine;

Positions::Positions(Rules rules) {
    for (int size = 0; size <= max_board_size; ++size) empty_lines_.emplace_back(ShapeTable::of(rules), size);
    std::array<int, distance_class_count> classes{};
    std::iota(classes.begin(), classes.end(), 0);
    for (const int each : weights_by_step(classes))
        classes_by_step_.push_back(static_cast<std::uint8_t>(each));
}

void Positions::add(std::span<const Lesson> lessons) {
    while (!lessons.empty()) {
        const auto next = std::ranges::find_if(lessons.subspan(1), &Lesson::starts_game);
        add_game({lessons.begin(), next});
        lessons = {next, lessons.end()};
    }
}

void Positions::add_game(std::span<const Lesson> game) {
    // A position's chance is its search's, blended with the later searches' and so with the result.
    constexpr double share_of_later = 0.75;
    std::optional<double> later;
    for (const Lesson& lesson : std::views::reverse(game)) {
        double chance = win_chance(lesson.score);
        if (!lesson.is(Lesson::Detour)) {
            if (later && !is_decided(lesson.score))
                chance = std::lerp(chance, 1 - *later, lesson.is(Lesson::Quiet) ? share_of_later : 1);
            later = chance;
        }
        if (lesson.is(Lesson::Quiet))
            entries_.push_back({stones_.size(), lesson, static_cast<float>(chance)});
    }
    for (const Lesson& lesson : game) {
        if (!lesson.is(Lesson::Detour)) stones_.push_back(lesson.cell);
    }
}

Position Positions::operator[](std::size_t index) const {
    const auto& [game, lesson, chance] = entries_[index];
    std::vector<Cell> stones(&stones_[game], &stones_[game] + lesson.ply);
    stones.push_back(lesson.cell);
    Position position = position_after(lesson.size, stones, is_loss(lesson.score) ? no_cell : lesson.best);
    position.chance = chance;
    return position;
}

Position Positions::empty_board(int size) const {
    return position_after(size, {}, no_cell);
}

Position Positions::position_after(int size, std::span<const Cell> stones, Cell best) const {
    Position position{.size = size};
    Lines lines = empty_lines_[size];
    CellSet taken;
    std::array<Cell, 2> recent{no_cell, no_cell};
    for (const Cell stone : stones) {
        lines.flip(stone, position.mover);
        taken.add(stone);
        recent = {stone, recent[0]};
        position.mover = other(position.mover);
    }
    const PatternIndex& patterns = PatternIndex::get();
    position.points.reserve(size * size);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const Cell cell = cell_of({column, row});
            if (taken.has(cell)) continue;
            if (cell == best) position.best = static_cast<int>(position.points.size());
            position.points.push_back({patterns.rows(lines, cell),
                                       classes_by_step_[no_cell + cell - recent[0]],
                                       classes_by_step_[no_cell + cell - recent[1]]});
        }
    }
    return position;
}

}  // namespace gomoku::training
