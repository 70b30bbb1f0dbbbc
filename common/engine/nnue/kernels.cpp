#include "common/engine/nnue/kernels.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace portable {
namespace {

void refresh(const LineRow* lines, std::span<const PointFeatures> points, const Features* pool,
             Features* fresh, FeatureSums& sums) {
    // With copies the compiler knows that nothing overlaps, and uses what vectors it has.
    FeatureSums total = sums;
    for (const PointFeatures& point : points) {
        const auto [across, down, rising, falling] = point.rows;
        Features after;
        for (int i = 0; i < channel_count; ++i) {
            const auto sum = static_cast<std::int16_t>(lines[across][i] + lines[down][i] + lines[rising][i] +
                                                       lines[falling][i]);
            const std::int16_t cut = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), 127);
            after[i] = static_cast<std::int8_t>(cut);
            total[i] = static_cast<std::int16_t>(total[i] + cut - pool[point.slot][i]);
        }
        *fresh++ = after;
    }
    sums = total;
}

void dense(std::span<const std::int16_t> inputs, const std::int16_t* weights, const std::int32_t* bias,
           int shift, std::span<std::int16_t> outputs) {
    constexpr std::size_t block = 32;
    for (std::size_t start = 0; start < outputs.size(); start += block) {
        std::array<std::int32_t, block> sums{};
        for (std::size_t input = 0; input < inputs.size(); input += 2) {
            const std::int16_t* pairs = weights + input * outputs.size() + 2 * start;
            for (std::size_t i = 0; i < block; ++i)
                sums[i] += inputs[input] * pairs[2 * i] + inputs[input + 1] * pairs[2 * i + 1];
        }
        for (std::size_t i = 0; i < block; ++i) {
            const int output = (sums[i] + bias[start + i]) >> shift;
            outputs[start + i] = static_cast<std::int16_t>(std::clamp(output, INT16_MIN, INT16_MAX));
        }
    }
}

void weigh(const Features* pool, std::span<const std::uint32_t> slots, const Features& focus,
           std::int32_t* products) {
    for (const std::uint32_t slot : slots) {
        std::int32_t product = 0;
        for (int i = 0; i < channel_count; ++i) product += pool[slot][i] * focus[i];
        *products++ = product;
    }
}

}  // namespace
}  // namespace portable

const std::vector<Kernels>& usable_kernels() {
    static const std::vector<Kernels> usable = [] {
        std::vector<Kernels> found;
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"))
            found.push_back(avx512_kernels());
        if (__builtin_cpu_supports("avx2")) found.push_back(avx2_kernels());
#elif defined(__aarch64__)
        found.push_back(neon_kernels());
#elif defined(__wasm_simd128__)
        found.push_back(simd128_kernels());
#endif
        found.push_back({"portable", portable::refresh, portable::dense, portable::weigh});
        return found;
    }();
    return usable;
}

}  // namespace gomoku::engine
