#include "common/engine/nnue/kernels.hpp"

#ifdef __aarch64__
#include <arm_neon.h>

#include <cstring>

// Only what every 64-bit ARM processor has.

namespace gomoku::engine {
namespace neon {
namespace {

constexpr int byte_vectors = channel_count / 16;

inline int8x16_t load(const std::array<std::int8_t, channel_count>& bytes, int index) {
    return vld1q_s8(&bytes[16 * index]);
}

void refresh(const LineRow* lines, std::span<const PointFeatures> points, const Features* pool,
             Features* fresh, FeatureSums& sums) {
    int16x8_t totals[2 * byte_vectors];
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) totals[i] = vld1q_s16(&sums[8 * i]);
    for (const PointFeatures point : points) {
        const auto [across, down, rising, falling] = point.rows;
#pragma GCC unroll 4
        for (int i = 0; i < byte_vectors; ++i) {
            const int8x16_t straight = vaddq_s8(load(lines[across], i), load(lines[down], i));
            const int8x16_t slanted = vaddq_s8(load(lines[rising], i), load(lines[falling], i));
            const int8x16_t after = vmaxq_s8(vqaddq_s8(straight, slanted), vdupq_n_s8(0));
            const int8x16_t change = vsubq_s8(after, load(pool[point.slot], i));
            vst1q_s8(&(*fresh)[16 * i], after);
            totals[2 * i] = vaddw_s8(totals[2 * i], vget_low_s8(change));
            totals[2 * i + 1] = vaddw_high_s8(totals[2 * i + 1], change);
        }
        ++fresh;
    }
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) vst1q_s16(&sums[8 * i], totals[i]);
}

void dense(std::span<const std::int16_t> inputs, const std::int16_t* weights, const std::int32_t* bias,
           int shift, std::span<std::int16_t> outputs) {
    for (std::size_t start = 0; start < outputs.size(); start += 32) {
        // The two products of a pair stay in neighbouring lanes until the end.
        int32x4_t sums[16] = {};
        for (std::size_t input = 0; input < inputs.size(); input += 2) {
            std::int32_t both = 0;
            std::memcpy(&both, &inputs[input], sizeof both);
            const int16x8_t pair = vreinterpretq_s16_s32(vdupq_n_s32(both));
            const std::int16_t* pairs = weights + input * outputs.size() + 2 * start;
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                const int16x8_t four = vld1q_s16(pairs + 8 * i);
                sums[2 * i] = vmlal_s16(sums[2 * i], vget_low_s16(four), vget_low_s16(pair));
                sums[2 * i + 1] = vmlal_high_s16(sums[2 * i + 1], four, pair);
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            const int32x4_t total =
                vaddq_s32(vpaddq_s32(sums[2 * i], sums[2 * i + 1]), vld1q_s32(bias + start + 4 * i));
            vst1_s16(&outputs[start + 4 * i], vqmovn_s32(vshlq_s32(total, vdupq_n_s32(-shift))));
        }
    }
}

void weigh(const Features* pool, std::span<const std::uint32_t> slots, const Features& focus,
           std::int32_t* products) {
    const Features kept = focus;
    for (const std::uint32_t slot : slots) {
        int32x4_t sums = vdupq_n_s32(0);
#pragma GCC unroll 4
        for (int i = 0; i < byte_vectors; ++i) {
            const int8x16_t features = load(pool[slot], i);
            const int16x8_t low = vmull_s8(vget_low_s8(features), vget_low_s8(load(kept, i)));
            sums = vpadalq_s16(sums, vmlal_high_s8(low, features, load(kept, i)));
        }
        *products++ = vaddvq_s32(sums);
    }
}

}  // namespace
}  // namespace neon

Kernels neon_kernels() {
    return {"neon", neon::refresh, neon::dense, neon::weigh};
}

}  // namespace gomoku::engine
#endif
