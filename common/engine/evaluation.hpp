#pragma once

#include <algorithm>

#include "common/engine/score.hpp"
#include "common/engine/weights.hpp"

namespace gomoku::engine {

/// Scores a position as a sum over its free points, plus a term for which threats exist.
///
/// This class is the seam for other evaluations. PatternBoard keeps a State for each move, reports every
/// change of a point to replace(), and asks score(). All of it inlines.
class Evaluation {
public:
    struct State {
        /// The sum with Black to move, plus 2^32 times the sum with White to move: one addition does both.
        std::int64_t sums = 0;
    };

    /// The weights for Black to move, and for White.
    Evaluation(const Weights& black, const Weights& white);

    void replace(State& state, Colour colour, Combo before, Combo after) const {
        const auto& worth = worth_[index_of(colour)];
        state.sums += worth[after].sums - worth[before].sums;
    }

    int score(const State& state, Colour mover, ThreatCounts own, ThreatCounts theirs) const {
        const auto blacks = static_cast<std::int32_t>(state.sums);
        const int points = mover == Colour::Black ? blacks : static_cast<int>((state.sums - blacks) >> 32);
        const int sum = points + by_presence_[index_of(mover)][presence_mask(own, theirs)];
        return std::clamp(sum / weights_per_score, -max_evaluation, max_evaluation);
    }

    static unsigned presence_mask(ThreatCounts own, ThreatCounts theirs) {
        return own.presence() | theirs.presence() << ThreatCounts::presence_bits;
    }

private:
    void add_mover(Colour mover, const Weights& weights);

    std::array<std::array<State, combo_count>, 2> worth_{};
    std::array<std::array<int, 1 << presence_bit_count>, 2> by_presence_{};
};

}  // namespace gomoku::engine
