#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/engine/board/threat.hpp"

// The fitted numbers, and which of them apply to what. The engine and the fitting tool both go by this.

namespace gomoku::engine {

inline constexpr int shape_pair_count = shape_count * (shape_count + 1) / 2;
inline constexpr int combo_feature_count = shape_count + 2 * shape_pair_count + threat_count;
inline constexpr int presence_bit_count = 2 * ThreatCounts::presence_bits;
inline constexpr int distance_class_count = 16;

/// How hard the opponent presses: not at all, by a first threat, by one with a sequel, or by a win to come.
inline constexpr int pressure_count = 4;

inline int pressure_of(ThreatCounts theirs) {
    if (theirs.has_at_least(Threat::FourThree)) return 3;
    if (theirs.has(Threat::DoubleThree) || theirs.has(Threat::FourPlus)) return 2;
    return theirs.has_at_least(Threat::OpenThree) ? 1 : 0;
}

inline constexpr int best_shapes_count = shape_count * shape_count;

/// Numbers the best shapes that the two sides have on one point.
constexpr int best_shapes_index(Shape own, Shape theirs) {
    return static_cast<int>(own) * shape_count + static_cast<int>(theirs);
}

/// Where each block starts in Weights. "Own" is the side to move.
namespace block {
// The evaluation:
inline constexpr int own_value = 0;
inline constexpr int their_value = own_value + combo_feature_count;
/// These two come on top while the mover must defend.
inline constexpr int own_value_defending = their_value + combo_feature_count;
inline constexpr int their_value_attacking = own_value_defending + combo_feature_count;
inline constexpr int tempo = their_value_attacking + combo_feature_count;
inline constexpr int presence = tempo + 1;
// The move ordering:
inline constexpr int attack = presence + presence_bit_count * (presence_bit_count + 1) / 2;
inline constexpr int defence = attack + combo_feature_count;
inline constexpr int best_shapes = defence + combo_feature_count;  ///< For each pressure.
inline constexpr int near_their_last = best_shapes + pressure_count * best_shapes_count;
inline constexpr int near_own_last = near_their_last + distance_class_count;
inline constexpr int end = near_own_last + distance_class_count;
}  // namespace block

/// The evaluation's weights are this much finer than a score.
inline constexpr int weights_per_score = 16;
inline constexpr int ordering_per_logit = 128;

using Weights = std::array<int, block::end>;

/// Whose move a set of weights judges. Under Renju the colours play different games.
enum class Role : std::uint8_t { Plain, RenjuBlack, RenjuWhite };
inline constexpr int role_count = 3;

Role role_of(Rules rules, Colour mover);
const Weights& fitted_weights(Role role);

/// Numbers the pairs in which `high` is at least `low`.
constexpr int pair_index(int high, int low) {
    return high * (high + 1) / 2 + low;
}

/// Offsets into a block of combo_feature_count. A point with no stone to build on has none.
std::vector<int> combo_features(Combo combo);

/// The sum of a combo's weights in the block at `start`.
int combo_weight(const Weights& weights, int start, std::span<const int> features);

/// Tells apart the offsets within four points, whichever way they face; all farther ones are one class.
int distance_class(Point offset);

}  // namespace gomoku::engine
