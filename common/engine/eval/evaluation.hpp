#pragma once

#include <algorithm>

#include "common/engine/eval/score.hpp"
#include "common/engine/eval/weights.hpp"

namespace gomoku::engine {

/// Scores a position as a sum over its free points, plus a term for which threats exist.
///
/// TableJudge keeps a State for each move, reports every change of a point to replace(), and asks score().
class Evaluation {
public:
    struct State {
        /// Four sums of 16 bits, which one addition keeps: for either colour to move, defending or not.
        std::uint64_t sums = 0;
    };

    /// The weights for Black to move, and for White.
    Evaluation(const Weights& black, const Weights& white);

    void replace(State& state, Colour colour, Combo before, Combo after) const {
        const auto& worth = worth_[index_of(colour)];
        state.sums += worth[after].sums - worth[before].sums;
    }

    int score(const State& state, Colour mover, ThreatCounts own, ThreatCounts theirs) const {
        const int shift = lane_shift(mover, theirs.has_at_least(Threat::FourThree));
        // The offset makes every lane positive, so that none has borrowed from the next.
        const int points = static_cast<int>((state.sums + 0x8000800080008000) >> shift & 0xffff) - 0x8000;
        const int sum = points * weights_per_unit + by_presence_[index_of(mover)][presence_mask(own, theirs)];
        return std::clamp(sum / weights_per_score, -max_evaluation, max_evaluation);
    }

    static unsigned presence_mask(ThreatCounts own, ThreatCounts theirs) {
        return own.presence() | theirs.presence() << ThreatCounts::presence_bits;
    }

private:
    static constexpr int weights_per_unit = 4;

    static int lane_shift(Colour mover, bool defending) {
        return 32 * index_of(mover) + (defending ? 16 : 0);
    }

    void add_mover(Colour mover, const Weights& weights);

    std::array<std::array<State, combo_count>, 2> worth_{};
    std::array<std::array<int, 1 << presence_bit_count>, 2> by_presence_{};
};

}  // namespace gomoku::engine
