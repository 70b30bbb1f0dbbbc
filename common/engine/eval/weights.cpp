#include "common/engine/eval/weights.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::engine {

Role role_of(Rules rules, Colour mover) {
    if (!rule_set(rules).black_is_restricted) return Role::Plain;
    return mover == Colour::Black ? Role::RenjuBlack : Role::RenjuWhite;
}

const Weights& fitted_weights(Role role) {
    static constexpr std::array<Weights, role_count> by_role{{
#include "common/engine/eval/fitted_weights.inc"
    }};
    return by_role[static_cast<int>(role)];
}

std::vector<int> combo_features(Combo combo) {
    const ComboShapes& shapes = combo_index().shapes[combo];
    // Were empty space worth anything, the score would drift with the board's size.
    if (shapes[0] <= Shape::OpenOne) return {};
    const auto shape = [&](int rank) { return static_cast<int>(shapes[rank]); };
    constexpr int pairs = shape_count;
    constexpr int best_pair = pairs + shape_pair_count;
    constexpr int threats = best_pair + shape_pair_count;

    std::vector<int> features;
    features.reserve(12);
    features.push_back(best_pair + pair_index(shape(0), shape(1)));
    features.push_back(threats + static_cast<int>(threat_of(shapes, false)));
    for (int i = 0; i < direction_count; ++i) {
        features.push_back(shape(i));
        for (int j = i + 1; j < direction_count; ++j)
            features.push_back(pairs + pair_index(shape(i), shape(j)));
    }
    return features;
}

int combo_weight(const Weights& weights, int start, std::span<const int> features) {
    int sum = 0;
    for (const int feature : features) sum += weights[start + feature];
    return sum;
}

int distance_class(Point offset) {
    const int across = std::abs(offset.column);
    const int along = std::abs(offset.row);
    return std::min(pair_index(std::max(across, along), std::min(across, along)), distance_class_count - 1);
}

}  // namespace gomoku::engine
