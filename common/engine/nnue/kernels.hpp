#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/engine/nnue/network.hpp"

namespace gomoku::engine {

/// A point's features: the sum of its four lines' rows, cut to between 0 and 127.
struct alignas(64) Features : std::array<std::int8_t, channel_count> {};

/// The sum of all points' features. It wraps round, which only hundreds of saturated points could make it do.
struct alignas(64) FeatureSums : std::array<std::int16_t, channel_count> {};

/// A point's lines, and where in a pool its features are.
struct PointFeatures {
    std::array<std::uint16_t, direction_count> rows;
    std::uint32_t slot;
};

/// The network's arithmetic for one instruction set. All give exactly the same numbers.
struct Kernels {
    std::string_view name;

    /// Works out the points' features into `fresh`, one after another, and puts them in `sums` in place of
    /// those in the points' slots of `pool`.
    void (*refresh)(const LineRow* lines, std::span<const PointFeatures> points, const Features* pool,
                    Features* fresh, FeatureSums& sums);

    /// Each output is (bias + inputs * weights) >> shift, saturated. Both counts are multiples of 32.
    void (*dense)(std::span<const std::int16_t> inputs, const std::int16_t* weights, const std::int32_t* bias,
                  int shift, std::span<std::int16_t> outputs);

    /// Each slot's features times `focus`, in which there is no -128.
    void (*weigh)(const Features* pool, std::span<const std::uint32_t> slots, const Features& focus,
                  std::int32_t* products);
};

/// Those that this processor can run, the fastest first.
const std::vector<Kernels>& usable_kernels();

#ifdef __x86_64__
Kernels avx2_kernels();
Kernels avx512_kernels();
#elif defined(__aarch64__)
Kernels neon_kernels();
#elif defined(__wasm_simd128__)
Kernels simd128_kernels();
#endif

}  // namespace gomoku::engine
