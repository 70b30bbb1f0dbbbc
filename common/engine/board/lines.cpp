#include "common/engine/board/lines.hpp"

namespace gomoku::engine {

Lines::Lines(const ShapeTable& shapes, int size) : shapes_(&shapes) {
    words_.fill(~std::uint64_t{0});
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            // The two stones' codes make up the edge's.
            flip(cell_of({column, row}), Colour::Black);
            flip(cell_of({column, row}), Colour::White);
        }
    }
}

bool Lines::makes_black_five(Cell cell) const {
    for (int direction = 0; direction < direction_count; ++direction) {
        if (shape(cell, direction, Colour::Black) == Shape::Five) return true;
    }
    return false;
}

bool Lines::is_real_three(Cell stone, int direction) {
    const std::uint64_t line = word(stone, direction);
    const auto code_at = [&](int offset) { return line >> (bit_of(stone, direction) + 2 * offset) & 3; };
    for (const int way : {-1, 1}) {
        int offset = way;
        while (code_at(offset) == stone_code(Colour::Black)) offset += way;
        if (code_at(offset) != 0) continue;
        const Cell next = stone + offset * cell_steps[direction];
        const bool straight_four = shape(next, direction, Colour::Black) == Shape::OpenFour;
        if (straight_four && !makes_black_five(next) && !is_foul(next)) return true;
    }
    return false;
}

bool Lines::is_foul(Cell cell) {
    if (makes_black_five(cell)) return false;
    int fours = 0;
    int threes = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Shape made = shape(cell, direction, Colour::Black);
        if (made == Shape::Foul) return true;
        if (is_four(made)) ++fours;
        if (is_open_three(made)) ++threes;
    }
    if (fours >= 2 || threes < 2) return fours >= 2;

    int real_threes = 0;
    flip(cell, Colour::Black);
    for (int direction = 0; direction < direction_count && real_threes < 2; ++direction) {
        if (is_open_three(shape(cell, direction, Colour::Black)) && is_real_three(cell, direction)) {
            ++real_threes;
        }
    }
    flip(cell, Colour::Black);
    return real_threes >= 2;
}

}  // namespace gomoku::engine
