#include "common/engine/nnue/kernels.hpp"

#ifdef __x86_64__
#include <immintrin.h>

// Only these functions are compiled for AVX2, so the rest of the program runs on any x86-64.
#define GOMOKU_AVX2 [[gnu::target("avx2")]]

namespace gomoku::engine {
namespace avx2 {
namespace {

constexpr int byte_vectors = channel_count / 32;

GOMOKU_AVX2 inline __m256i load(const void* start, int index) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(start) + index);
}

GOMOKU_AVX2 inline void store(void* start, int index, __m256i vector) {
    _mm256_storeu_si256(static_cast<__m256i*>(start) + index, vector);
}

GOMOKU_AVX2 void refresh(const LineRow* lines, std::span<const PointFeatures> points, const Features* pool,
                         Features* fresh, FeatureSums& sums) {
    __m256i totals[2 * byte_vectors];
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) totals[i] = load(&sums, i);
    for (const PointFeatures point : points) {
        const auto [across, down, rising, falling] = point.rows;
#pragma GCC unroll 4
        for (int i = 0; i < byte_vectors; ++i) {
            const __m256i straight = _mm256_add_epi8(load(lines + across, i), load(lines + down, i));
            const __m256i slanted = _mm256_add_epi8(load(lines + rising, i), load(lines + falling, i));
            const __m256i after =
                _mm256_max_epi8(_mm256_adds_epi8(straight, slanted), _mm256_setzero_si256());
            const __m256i change = _mm256_sub_epi8(after, load(pool + point.slot, i));
            store(fresh, i, after);
            const __m256i low = _mm256_cvtepi8_epi16(_mm256_castsi256_si128(change));
            const __m256i high = _mm256_cvtepi8_epi16(_mm256_extracti128_si256(change, 1));
            totals[2 * i] = _mm256_add_epi16(totals[2 * i], low);
            totals[2 * i + 1] = _mm256_add_epi16(totals[2 * i + 1], high);
        }
        ++fresh;
    }
#pragma GCC unroll 8
    for (int i = 0; i < 2 * byte_vectors; ++i) store(&sums, i, totals[i]);
}

GOMOKU_AVX2 void dense(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                       const std::int32_t* bias, int shift, std::span<std::int16_t> outputs) {
    for (std::size_t start = 0; start < outputs.size(); start += 32) {
        __m256i sums[4];
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) sums[i] = load(bias + start, i);
        for (std::size_t input = 0; input < inputs.size(); input += 2) {
            const __m256i pair = _mm256_broadcastd_epi32(_mm_loadu_si32(&inputs[input]));
            const std::int16_t* pairs = weights + input * outputs.size() + 2 * start;
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i)
                sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(pair, load(pairs, i)));
        }
#pragma GCC unroll 2
        for (int i = 0; i < 2; ++i) {
            const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * i], shift),
                                                      _mm256_srai_epi32(sums[2 * i + 1], shift));
            // Packing interleaves the halves of its two vectors.
            store(&outputs[start], i, _mm256_permute4x64_epi64(packed, 0b11'01'10'00));
        }
    }
}

GOMOKU_AVX2 void weigh(const Features* pool, std::span<const std::uint32_t> slots, const Features& focus,
                       std::int32_t* products) {
    const Features kept = focus;
    for (const std::uint32_t slot : slots) {
        __m256i sums = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (int i = 0; i < byte_vectors; ++i) {
            const __m256i pairs = _mm256_maddubs_epi16(load(pool + slot, i), load(&kept, i));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
        __m128i four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        four = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0b01'00'11'10));
        *products++ = _mm_cvtsi128_si32(_mm_add_epi32(four, _mm_shuffle_epi32(four, 0b10'11'00'01)));
    }
}

}  // namespace
}  // namespace avx2

Kernels avx2_kernels() {
    return {"avx2", avx2::refresh, avx2::dense, avx2::weigh};
}

}  // namespace gomoku::engine
#endif
