#pragma once

#include <memory>
#include <span>
#include <vector>

#include "common/engine/nnue/network.hpp"

namespace gomoku::training {

using engine::channel_count;
using engine::hidden_count;

template <int Size>
struct alignas(64) Vector : std::array<float, Size> {};

template <int Size>
void add_to(float* __restrict sums, const Vector<Size>& values, float factor = 1) {
    for (int i = 0; i < Size; ++i) sums[i] += factor * values[i];
}

// How many of the engine's integers make one of the trainer's numbers.
inline constexpr float feature_units = 128;
inline constexpr float hidden_units = 256;
inline constexpr float focus_units = 32;

inline constexpr float line_limit = engine::Network::line_limit / feature_units;
inline constexpr float feature_limit = 127 / feature_units;
inline constexpr float focus_limit = 127 / focus_units;
/// Brings the sums over the board near to one before the first dense layer.
inline constexpr float sum_scale = 0.25;

/// One array of the layers after the lines. A matrix is by input, then output.
struct Part {
    int start;
    int inputs;
    int outputs;
    float units;

    constexpr int end() const { return start + inputs * outputs; }
    constexpr Part then(int next_inputs, int next_outputs, float next_units) const {
        return {end(), next_inputs, next_outputs, next_units};
    }
    constexpr bool is_matrix() const { return inputs > 1; }
};

namespace part {

using engine::Network;
inline constexpr float first_sum_units = hidden_units * (1 << Network::first_shift);
inline constexpr float second_sum_units = hidden_units * (1 << Network::second_shift);
inline constexpr float focus_sum_units = focus_units * (1 << Network::focus_shift);
inline constexpr float rating_units = feature_units * focus_units / (1 << Network::rating_shift);

inline constexpr Part first{0, channel_count, hidden_count, first_sum_units* sum_scale / feature_units};
inline constexpr Part black_bias = first.then(1, hidden_count, first_sum_units);
inline constexpr Part white_bias = black_bias.then(1, hidden_count, first_sum_units);
inline constexpr Part second = white_bias.then(hidden_count, hidden_count, second_sum_units / hidden_units);
inline constexpr Part second_bias = second.then(1, hidden_count, second_sum_units);
inline constexpr Part focus = second_bias.then(hidden_count, channel_count, focus_sum_units / hidden_units);
inline constexpr Part focus_bias = focus.then(1, channel_count, focus_sum_units);
inline constexpr Part near_their_last = focus_bias.then(1, engine::distance_class_count, rating_units);
inline constexpr Part near_own_last = near_their_last.then(1, engine::distance_class_count, rating_units);
inline constexpr Part value = near_own_last.then(hidden_count, 1, Network::value_per_logit / hidden_units);
inline constexpr Part value_bias = value.then(1, 1, Network::value_per_logit);

inline constexpr std::array matrices{first, second, focus, value};

}  // namespace part

/// A network in floating point, or the gradient of a loss by its weights.
struct Layers {
    Layers() = default;
    explicit Layers(const engine::Network& network);

    /// Rounds each weight, and cuts it to its limit.
    std::unique_ptr<engine::Network> as_network(Rules rules) const;

    float* operator[](const Part& part) { return &head[part.start]; }
    const float* operator[](const Part& part) const { return &head[part.start]; }

    std::vector<Vector<channel_count>> lines{2 * engine::pattern_count};
    Vector<part::value_bias.end()> head{};
};

}  // namespace gomoku::training
