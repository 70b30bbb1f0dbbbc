#include "common/engine/board/threat.hpp"

#include <algorithm>
#include <functional>

namespace gomoku::engine {
namespace {

void fill_combo_index(ComboIndex& index) {
    Combo next = 0;
    // Of all the orders of four shapes, the one with the best in the lowest bits is the least number.
    for (unsigned packed = 0; packed < index.by_packed_shapes.size(); ++packed) {
        ComboShapes shapes;
        for (int i = 0; i < direction_count; ++i) shapes[i] = static_cast<Shape>(packed >> 4 * i & 15);
        const auto unsorted = std::ranges::is_sorted_until(shapes, std::greater{}) - shapes.begin();
        if (unsorted == direction_count) {
            index.shapes[next] = shapes;
            index.by_packed_shapes[packed] = next++;
            continue;
        }
        const unsigned difference = (packed >> 4 * unsorted ^ packed >> 4 * (unsorted - 1)) & 15;
        const unsigned swapped = packed ^ difference * 0x11 << 4 * (unsorted - 1);
        index.by_packed_shapes[packed] = index.by_packed_shapes[swapped];
    }
}

bool has_five(const ComboShapes& shapes) {
    return std::ranges::find(shapes, Shape::Five) != shapes.end();
}

}  // namespace

const ComboIndex& combo_index() {
    static const struct Filled : ComboIndex {
        Filled() : ComboIndex{} { fill_combo_index(*this); }
    } index;
    return index;
}

Legality legality_of(const ComboShapes& shapes, bool restricted) {
    if (!restricted || has_five(shapes)) return Legality::Legal;
    if (shapes[0] == Shape::Foul || is_four(shapes[1])) return Legality::Forbidden;
    return std::ranges::count_if(shapes, is_open_three) >= 2 ? Legality::Suspect : Legality::Legal;
}

Threat threat_of(const ComboShapes& shapes, bool restricted) {
    if (has_five(shapes)) return Threat::Five;
    if (legality_of(shapes, restricted) == Legality::Forbidden) return Threat::None;
    if (shapes[0] == Shape::OpenFour || is_four(shapes[1])) return Threat::OpenFour;
    if (shapes[0] == Shape::Four) {
        if (is_open_three(shapes[1])) return Threat::FourThree;
        return shapes[1] >= Shape::NarrowOpenTwo ? Threat::FourPlus : Threat::Four;
    }
    if (is_open_three(shapes[1])) return Threat::DoubleThree;
    return is_open_three(shapes[0]) ? Threat::OpenThree : Threat::None;
}

}  // namespace gomoku::engine
