#include "common/engine/evaluation.hpp"

#include <bit>

namespace gomoku::engine {

Evaluation::Evaluation(const Weights& black, const Weights& white) {
    add_mover(Colour::Black, black);
    add_mover(Colour::White, white);
}

void Evaluation::add_mover(Colour mover, const Weights& weights) {
    const int own = index_of(mover);
    const std::int64_t unit = std::int64_t{1} << 32 * own;
    for (Combo combo = 0; combo < combo_count; ++combo) {
        for (const int feature : combo_features(combo)) {
            worth_[own][combo].sums += unit * weights[block::own_value + feature];
            worth_[1 - own][combo].sums += unit * weights[block::their_value + feature];
        }
    }
    // Every pair of threats has a weight, so a mask adds its highest bit's pairs to the mask without it.
    auto& by_presence = by_presence_[own];
    by_presence[0] = weights[block::tempo];
    for (int high = 0; high < presence_bit_count; ++high) {
        for (unsigned mask = 1U << high; mask < 2U << high; ++mask) {
            by_presence[mask] = by_presence[mask ^ 1U << high];
            for (unsigned rest = mask; rest != 0; rest &= rest - 1) {
                by_presence[mask] += weights[block::presence + pair_index(high, std::countr_zero(rest))];
            }
        }
    }
}

}  // namespace gomoku::engine
