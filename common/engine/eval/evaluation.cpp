#include "common/engine/eval/evaluation.hpp"

#include <bit>

namespace gomoku::engine {

Evaluation::Evaluation(const Weights& black, const Weights& white) {
    add_mover(Colour::Black, black);
    add_mover(Colour::White, white);
}

void Evaluation::add_mover(Colour mover, const Weights& weights) {
    const int own = index_of(mover);
    for (Combo combo = 0; combo < combo_count; ++combo) {
        const std::vector<int> features = combo_features(combo);
        const auto add = [&](State& worth, int always, int while_defending) {
            const auto in_units = [](int weight) {
                return static_cast<std::uint64_t>(std::llround(1.0 * weight / weights_per_unit));
            };
            const int base = combo_weight(weights, always, features);
            worth.sums += in_units(base) << lane_shift(mover, false);
            worth.sums += in_units(base + combo_weight(weights, while_defending, features))
                          << lane_shift(mover, true);
        };
        add(worth_[own][combo], block::own_value, block::own_value_defending);
        add(worth_[1 - own][combo], block::their_value, block::their_value_attacking);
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
