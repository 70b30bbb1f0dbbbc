#pragma once

#include "common/engine/random.hpp"
#include "tools/training/adam.hpp"
#include "tools/training/gradient.hpp"
#include "tools/training/line_factors.hpp"

namespace gomoku::training {

/// A network in training.
class Student {
public:
    /// It goes on from `start`, which may be for other rules; without one, from random weights.
    Student(Rules rules, const engine::Network* start, std::uint64_t seed, int threads);

    /// Takes one step on `batch` positions drawn at random, and returns their loss before it.
    Loss study(const Positions& positions, int batch, float rate);
    /// On all of them.
    Loss examine(const Positions& positions) const;

    std::unique_ptr<engine::Network> network() const { return weights_.as_network(rules_); }

private:
    void scatter_weights();
    void step_head(float rate);

    Rules rules_;
    engine::Random random_;
    LineFactors line_factors_{rules_};
    Layers start_;
    Layers weights_;
    std::vector<Layers> gradients_;  ///< By thread.
    std::vector<float> factors_ = std::vector<float>(line_factors_.size());
    std::vector<float> by_factors_ = factors_;
    Adam lines_optimiser_;
    Adam head_optimiser_;
};

}  // namespace gomoku::training
