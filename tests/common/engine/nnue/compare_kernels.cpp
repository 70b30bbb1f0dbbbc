// Holds the fastest kernels against the portable ones. It needs no library, so it can be built for any
// processor.
#include <algorithm>
#include <iostream>

#include "common/engine/nnue/kernels.hpp"
#include "common/engine/random.hpp"

namespace gomoku::engine {
namespace {

/// What the kernels make of the same numbers, half of which are at their limits.
std::vector<std::int64_t> results_of(const Kernels& kernels, int seed) {
    Random random(seed);
    const auto fill = [&]<typename Value, std::size_t Size>(std::array<Value, Size>& values, int low,
                                                            int high) {
        for (Value& value : values)
            value = static_cast<Value>(std::clamp(random.between(2 * low, 2 * high), low, high));
    };
    std::vector<std::int64_t> results;
    const auto keep = [&](const auto& values) {
        results.insert(results.end(), values.begin(), values.end());
    };

    constexpr int count = 40;
    std::vector<LineRow> lines(count);
    std::vector<Features> pool(count);
    for (LineRow& row : lines) fill(row, -Network::line_limit, Network::line_limit);
    for (Features& features : pool) fill(features, 0, 127);
    std::vector<PointFeatures> points(seed % count);
    std::vector<std::uint32_t> slots;
    for (PointFeatures& point : points) {
        fill(point.rows, 0, count - 1);
        point.slot = slots.emplace_back(random.below(count));
    }
    FeatureSums sums{};
    fill(sums, -8000, 8000);
    std::vector<Features> fresh(points.size());
    kernels.refresh(lines.data(), points, pool.data(), fresh.data(), sums);
    keep(sums);
    for (const Features& features : fresh) keep(features);

    DenseWeights<channel_count, channel_count> weights{};
    std::array<std::int32_t, channel_count> bias{};
    std::array<std::int16_t, channel_count> outputs{};
    fill(weights, -Network::weight_limit, Network::weight_limit);
    fill(bias, -(1 << 24), 1 << 24);
    kernels.dense(std::span(sums).first(32 << seed % 2), weights.data(), bias.data(), 7 + seed % 5,
                  std::span(outputs).first(32 << seed / 2 % 2));
    keep(outputs);

    Features focus{};
    fill(focus, -127, 127);
    std::vector<std::int32_t> products(slots.size());
    kernels.weigh(pool.data(), slots, focus, products.data());
    keep(products);
    return results;
}

}  // namespace
}  // namespace gomoku::engine

int main() {
    const auto& kernels = gomoku::engine::usable_kernels();
    int differences = 0;
    for (int seed = 0; seed < 200; ++seed) {
        using gomoku::engine::results_of;
        if (results_of(kernels.front(), seed) != results_of(kernels.back(), seed)) ++differences;
    }
    std::cout << kernels.front().name << " differs from " << kernels.back().name << " in " << differences
              << " of 200\n";
}
