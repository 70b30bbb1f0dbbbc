#pragma once

#include "common/engine/random.hpp"
#include "tools/training/adam.hpp"
#include "tools/training/gradient.hpp"
#include "tools/training/line_factors.hpp"

namespace gomoku::training {

/// How hard each kind of LineFactors is drawn towards zero, and so the lines towards their start.
using LineDecay = std::array<float, LineFactors::kind_count>;
inline constexpr LineDecay even_decay{1, 1, 1, 1, 1, 1, 1};
/// For a long study from random weights, in which the shared factors must grow to hold nearly everything.
inline constexpr LineDecay graded_decay{0.05F, 0.05F, 0.05F, 0.4F, 0.4F, 2, 2};

/// A network in training.
class Student {
public:
    /// It goes on from `start`, which may be for other rules; without one, from random weights.
    Student(Rules rules, const engine::Network* start, std::uint64_t seed, int threads,
            const LineDecay& decay = even_decay);

    /// Takes one step on `batch` positions drawn at random, and returns their loss before it.
    Loss study(const Positions& positions, int batch, float rate);
    /// On all of them.
    Loss examine(const Positions& positions) const;

    std::unique_ptr<engine::Network> network() const { return weights_.as_network(rules_); }

private:
    void scatter_weights();
    void step_lines(float rate);
    void step_head(float rate);

    Rules rules_;
    engine::Random random_;
    LineFactors line_factors_{rules_};
    Layers start_;
    Layers weights_;
    std::vector<Layers> gradients_;  ///< By thread.
    std::vector<float> factors_ = std::vector<float>(line_factors_.size());
    std::vector<float> by_factors_ = factors_;
    std::vector<Adam> lines_optimisers_;  ///< By kind of factor.
    Adam head_optimiser_;
};

}  // namespace gomoku::training
