#include <wasm_simd128.h>

#include "common/engine/nnue/kernels.hpp"

namespace gomoku::engine {
namespace simd128 {
namespace {

constexpr int byte_vectors = channel_count / 16;

inline v128_t load(const void* start, int index) {
    return wasm_v128_load(static_cast<const v128_t*>(start) + index);
}

inline void store(void* start, int index, v128_t vector) {
    wasm_v128_store(static_cast<v128_t*>(start) + index, vector);
}

void refresh(const LineRow* lines, std::span<const PointFeatures> points, const Features* pool,
             Features* fresh, FeatureSums& sums) {
    v128_t totals[2 * byte_vectors];
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) totals[i] = load(&sums, i);
    for (const PointFeatures point : points) {
        const auto [across, down, rising, falling] = point.rows;
#pragma GCC unroll 4
        for (int i = 0; i < byte_vectors; ++i) {
            const v128_t straight = wasm_i8x16_add(load(lines + across, i), load(lines + down, i));
            const v128_t slanted = wasm_i8x16_add(load(lines + rising, i), load(lines + falling, i));
            const v128_t after = wasm_i8x16_max(wasm_i8x16_add_sat(straight, slanted), wasm_i8x16_splat(0));
            const v128_t change = wasm_i8x16_sub(after, load(pool + point.slot, i));
            store(fresh, i, after);
            totals[2 * i] = wasm_i16x8_add(totals[2 * i], wasm_i16x8_extend_low_i8x16(change));
            totals[2 * i + 1] = wasm_i16x8_add(totals[2 * i + 1], wasm_i16x8_extend_high_i8x16(change));
        }
        ++fresh;
    }
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) store(&sums, i, totals[i]);
}

void dense(std::span<const std::int16_t> inputs, const std::int16_t* weights, const std::int32_t* bias,
           int shift, std::span<std::int16_t> outputs) {
    for (std::size_t start = 0; start < outputs.size(); start += 32) {
        v128_t sums[8];
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) sums[i] = load(bias + start, i);
        for (std::size_t input = 0; input < inputs.size(); input += 2) {
            const v128_t pair = wasm_v128_load32_splat(&inputs[input]);
            const std::int16_t* pairs = weights + input * outputs.size() + 2 * start;
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i)
                sums[i] = wasm_i32x4_add(sums[i], wasm_i32x4_dot_i16x8(pair, load(pairs, i)));
        }
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) {
            store(&outputs[start], i,
                  wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(sums[2 * i], shift),
                                          wasm_i32x4_shr(sums[2 * i + 1], shift)));
        }
    }
}

void weigh(const Features* pool, std::span<const std::uint32_t> slots, const Features& focus,
           std::int32_t* products) {
    v128_t wide[2 * byte_vectors];
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) wide[i] = wasm_i16x8_load8x8(&focus[8 * i]);
    for (const std::uint32_t slot : slots) {
        v128_t sums = wasm_i32x4_splat(0);
#pragma GCC unroll 8
        for (int i = 0; i < 2 * byte_vectors; ++i)
            sums =
                wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(&pool[slot][8 * i]), wide[i]));
        sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
        *products++ = wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
    }
}

}  // namespace
}  // namespace simd128

Kernels simd128_kernels() {
    return {"simd128", simd128::refresh, simd128::dense, simd128::weigh};
}

}  // namespace gomoku::engine
