#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "common/engine/random.hpp"

namespace gomoku::bench {

/// Good to a thousandth. Unlike std::exp it has the same last digit everywhere, as a repeatable fit needs.
constexpr double portable_exp(double power) {
    const double small = std::clamp(power, -40.0, 40.0) / 256;
    double result = 1 + small * (1 + small * (0.5 + small * (1.0 / 6 + small * (1.0 / 24))));
    for (int squarings = 0; squarings < 8; ++squarings) result *= result;
    return result;
}

/// A term is a sum of weights that samples refer to as one, such as a combo's.
using Term = std::uint16_t;

/// Some options, each a run of terms that add up to its logit.
/// One option is judged by the logistic function against `target`, several by softmax against `chosen`.
struct Sample {
    std::vector<Term> terms;
    int option_count = 1;
    int chosen = 0;
    float target = 0;
};

struct Regression {
    std::vector<std::vector<int>> weights_of_term;
    std::vector<float> weights;  ///< In logits.
    std::vector<float> anchors;  ///< Where weights that the samples say little about stay.
    float pull = 0;              ///< To the anchors, in samples' worth.
    float step = 0;

    /// Minimises the cross-entropy by Adam, and returns it.
    double fit(std::span<const Sample> samples, int batches, engine::Random& random);
};

}  // namespace gomoku::bench
