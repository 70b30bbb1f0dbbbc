#include "tools/engine-bench/learning/regression.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::bench {
namespace {

/// Adds the sample's slope to each of its terms', and returns its loss.
double add_slopes(const Sample& sample, const std::vector<float>& term_values,
                  std::vector<float>& term_slopes) {
    const std::size_t width = sample.terms.size() / sample.option_count;
    const auto terms_of = [&](int option) { return std::span(sample.terms).subspan(option * width, width); };
    std::vector<float> odds(sample.option_count);
    float total = sample.option_count == 1 ? 1 : 0;
    for (int option = 0; option < sample.option_count; ++option) {
        float logit = 0;
        for (const Term term : terms_of(option)) logit += term_values[term];
        odds[option] = static_cast<float>(portable_exp(logit));
        total += odds[option];
    }
    const float target = sample.option_count == 1 ? sample.target : 1;
    for (int option = 0; option < sample.option_count; ++option) {
        const float slope = odds[option] / total - (option == sample.chosen ? target : 0);
        for (const Term term : terms_of(option)) term_slopes[term] += slope;
    }
    return std::log(total) - target * std::log(odds[sample.chosen]);
}

std::vector<std::size_t> terms_in(std::span<const Sample> samples, std::size_t term_count) {
    std::vector<char> seen(term_count);
    for (const Sample& sample : samples) {
        for (const Term term : sample.terms) seen[term] = 1;
    }
    std::vector<std::size_t> terms;
    for (std::size_t term = 0; term < term_count; ++term) {
        if (seen[term] != 0) terms.push_back(term);
    }
    return terms;
}

}  // namespace

double Regression::fit(std::span<const Sample> samples, int batches, engine::Random& random) {
    constexpr int batch_size = 512;
    if (samples.empty()) return 0;
    std::vector<float> momentum(weights.size());
    std::vector<float> energy(weights.size());
    const std::vector<std::size_t> used_terms = terms_in(samples, weights_of_term.size());
    double loss = 0;
    for (int batch = 1; batch <= batches; ++batch) {
        std::vector<float> term_values(weights_of_term.size());
        for (const std::size_t term : used_terms) {
            for (const int weight : weights_of_term[term]) term_values[term] += weights[weight];
        }
        std::vector<float> term_slopes(term_values.size());
        double batch_loss = 0;
        for (int i = 0; i < batch_size; ++i) {
            batch_loss +=
                add_slopes(samples[random.below(static_cast<int>(samples.size()))], term_values, term_slopes);
        }
        loss += (batch_loss / batch_size - loss) / std::min(batch, 100);

        std::vector<float> slopes(weights.size());
        for (const std::size_t term : used_terms) {
            if (term_slopes[term] == 0) continue;
            for (const int weight : weights_of_term[term]) slopes[weight] += term_slopes[term] / batch_size;
        }
        const float rate = step * static_cast<float>(batches - batch) / static_cast<float>(batches);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float slope =
                slopes[i] + pull * (weights[i] - anchors[i]) / static_cast<float>(samples.size());
            momentum[i] += (slope - momentum[i]) / 10;
            energy[i] += (slope * slope - energy[i]) / static_cast<float>(std::min(batch, 200));
            weights[i] -= rate * momentum[i] / (std::sqrt(energy[i]) + 1e-7F);
        }
    }
    return loss;
}

}  // namespace gomoku::bench
