#include "tools/training/student.hpp"

#include <algorithm>
#include <future>
#include <utility>

namespace gomoku::training {
namespace {

/// A row moves by as much as all its factors together.
constexpr float share_of_rate_for_lines = 0.3F;
constexpr float head_decay = 0.03F;

}  // namespace

Student::Student(Rules rules, const engine::Network* start, std::uint64_t seed, int threads,
                 const LineDecay& decay)
    : rules_(rules),
      random_(seed),
      start_(start ? Layers(*start) : Layers()),
      weights_(start_),
      gradients_(threads),
      head_optimiser_(weights_.head.size(), head_decay) {
    for (int kind = 0; kind < LineFactors::kind_count; ++kind)
        lines_optimisers_.emplace_back(line_factors_.start_of(kind + 1) - line_factors_.start_of(kind),
                                       decay[kind]);
    if (!start) scatter_weights();
    line_factors_.compose(factors_, start_, weights_);
}

void Student::scatter_weights() {
    const auto scatter = [&](std::span<float> values, float reach) {
        for (float& value : values) value = reach * static_cast<float>(random_.between(-1000, 1000)) / 1000;
    };
    scatter(std::span(factors_).first(line_factors_.coarse_size()), 0.06F);
    for (const Part& matrix : part::matrices) {
        scatter({weights_[matrix], static_cast<std::size_t>(matrix.inputs * matrix.outputs)},
                1 / std::sqrt(static_cast<float>(matrix.inputs)));
    }
}

Loss Student::study(const Positions& positions, int batch, float rate) {
    const auto study_share = [&](Layers* gradient, std::uint64_t seed, int count) {
        engine::Random random(seed);
        Pass pass(weights_, positions);
        for (int i = 0; i < count; ++i) pass.study(positions[random.next() % positions.size()], *gradient);
        pass.finish(*gradient);
        return pass.loss();
    };
    const int threads = static_cast<int>(gradients_.size());
    std::vector<std::future<Loss>> shares;
    shares.reserve(threads);
    for (int i = 0; i < threads; ++i) {
        shares.push_back(std::async(i == 0 ? std::launch::deferred : std::launch::async, study_share,
                                    &gradients_[i], random_.next(), (batch + i) / threads));
    }
    Loss loss;
    for (int i = 0; i < threads; ++i) {
        loss += shares[i].get();
        line_factors_.take_gradient(weights_, gradients_[i], by_factors_);
    }
    step_lines(rate * share_of_rate_for_lines);
    step_head(rate);
    return loss;
}

void Student::step_lines(float rate) {
    for (int kind = 0; kind < LineFactors::kind_count; ++kind) {
        const std::size_t start = line_factors_.start_of(kind);
        const std::size_t size = line_factors_.start_of(kind + 1) - start;
        lines_optimisers_[kind].step({&factors_[start], size}, {&by_factors_[start], size}, rate);
    }
    line_factors_.compose(factors_, start_, weights_);
}

void Student::step_head(float rate) {
    Layers& gradient = gradients_.front();
    for (Layers& share : std::span(gradients_).subspan(1))
        std::ranges::transform(gradient.head, std::exchange(share.head, {}), gradient.head.begin(),
                               std::plus{});
    if (!rule_set(rules_).black_is_restricted) {
        // The colours stay alike.
        for (int i = 0; i < hidden_count; ++i)
            gradient[part::white_bias][i] = gradient[part::black_bias][i] += gradient[part::white_bias][i];
    }
    head_optimiser_.step(weights_.head, gradient.head, rate);
    for (const Part& matrix : part::matrices) {
        const float limit = engine::Network::weight_limit / matrix.units;
        for (int i = matrix.start; i < matrix.end(); ++i)
            weights_.head[i] = std::clamp(weights_.head[i], -limit, limit);
    }
}

Loss Student::examine(const Positions& positions) const {
    const Layers rounded(*network());
    Pass pass(rounded, positions);
    for (std::size_t i = 0; i < positions.size(); ++i) pass.judge(positions[i]);
    return pass.loss();
}

}  // namespace gomoku::training
