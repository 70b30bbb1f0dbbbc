#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace gomoku::training {

/// The AdamW optimiser, for one array of weights.
class Adam {
public:
    Adam(std::size_t size, float decay) : means_(size), squares_(size), decay_(decay) {}

    /// Clears the gradient.
    void step(std::span<float> weights, std::span<float> gradient, float rate) {
        constexpr float mean_memory = 0.9F;
        constexpr float square_memory = 0.99F;
        // Keeps the numbers of a weight that is never met from becoming denormal, and so slow.
        constexpr float trace = 1e-12F;
        ++steps_;
        const float stride =
            rate * std::sqrt(1 - std::pow(square_memory, steps_)) / (1 - std::pow(mean_memory, steps_));
        const float kept = 1 - rate * decay_;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float slope = gradient[i] + trace;
            gradient[i] = 0;
            means_[i] = mean_memory * means_[i] + (1 - mean_memory) * slope;
            squares_[i] = square_memory * squares_[i] + (1 - square_memory) * slope * slope;
            weights[i] = kept * weights[i] - stride * means_[i] / (std::sqrt(squares_[i]) + 1e-3F);
        }
    }

private:
    std::vector<float> means_;
    std::vector<float> squares_;
    float decay_;
    float steps_ = 0;
};

}  // namespace gomoku::training
