#include "common/engine/nnue/kernels.hpp"

#ifdef __x86_64__
#include <immintrin.h>

#include <algorithm>

#define GOMOKU_AVX512 [[gnu::target("avx512bw,avx512vl,avx512vnni")]]
// g++ 12 takes its own intrinsics' undefined operands for uninitialised values (GCC bug 105593).
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"

namespace gomoku::engine {
namespace avx512 {
namespace {

constexpr int byte_vectors = channel_count / 64;

GOMOKU_AVX512 inline __m512i load(const void* start, int index) {
    return _mm512_loadu_si512(static_cast<const __m512i*>(start) + index);
}

GOMOKU_AVX512 inline void store(void* start, int index, __m512i vector) {
    _mm512_storeu_si512(static_cast<__m512i*>(start) + index, vector);
}

GOMOKU_AVX512 void refresh(const LineRow* lines, std::span<const PointFeatures> points, const Features* pool,
                           Features* fresh, FeatureSums& sums) {
    __m512i totals[2 * byte_vectors];
#pragma GCC unroll 4
    for (int i = 0; i < 2 * byte_vectors; ++i) totals[i] = load(&sums, i);
    for (const PointFeatures point : points) {
        const auto [across, down, rising, falling] = point.rows;
#pragma GCC unroll 2
        for (int i = 0; i < byte_vectors; ++i) {
            const __m512i straight = _mm512_add_epi8(load(lines + across, i), load(lines + down, i));
            const __m512i slanted = _mm512_add_epi8(load(lines + rising, i), load(lines + falling, i));
            const __m512i after =
                _mm512_max_epi8(_mm512_adds_epi8(straight, slanted), _mm512_setzero_si512());
            const __m512i change = _mm512_sub_epi8(after, load(pool + point.slot, i));
            store(fresh, i, after);
            const __m512i low = _mm512_cvtepi8_epi16(_mm512_castsi512_si256(change));
            const __m512i high = _mm512_cvtepi8_epi16(_mm512_extracti64x4_epi64(change, 1));
            totals[2 * i] = _mm512_add_epi16(totals[2 * i], low);
            totals[2 * i + 1] = _mm512_add_epi16(totals[2 * i + 1], high);
        }
        ++fresh;
    }
#pragma GCC unroll 4
    for (int i = 0; i < 2 * byte_vectors; ++i) store(&sums, i, totals[i]);
}

GOMOKU_AVX512 void dense(std::span<const std::int16_t> inputs, const std::int16_t* weights,
                         const std::int32_t* bias, int shift, std::span<std::int16_t> outputs) {
    for (std::size_t start = 0; start < outputs.size(); start += 32) {
        // Each sum waits for the one before, so four pairs of inputs go side by side.
        __m512i sums[4][2] = {{load(bias + start, 0), load(bias + start, 1)}};
        for (std::size_t first = 0; first < inputs.size(); first += 8) {
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < 4; ++lane) {
                const std::size_t input = first + 2 * lane;
                const __m512i pair = _mm512_broadcastd_epi32(_mm_loadu_si32(&inputs[input]));
                const std::int16_t* pairs = weights + input * outputs.size() + 2 * start;
                sums[lane][0] = _mm512_dpwssd_epi32(sums[lane][0], pair, load(pairs, 0));
                sums[lane][1] = _mm512_dpwssd_epi32(sums[lane][1], pair, load(pairs, 1));
            }
        }
#pragma GCC unroll 2
        for (int i = 0; i < 2; ++i) {
            const __m512i total = _mm512_add_epi32(_mm512_add_epi32(sums[0][i], sums[1][i]),
                                                   _mm512_add_epi32(sums[2][i], sums[3][i]));
            const __m256i packed = _mm512_cvtsepi32_epi16(_mm512_sra_epi32(total, _mm_cvtsi32_si128(shift)));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(&outputs[start]) + i, packed);
        }
    }
}

GOMOKU_AVX512 void weigh(const Features* pool, std::span<const std::uint32_t> slots, const Features& focus,
                         std::int32_t* products) {
    const Features kept = focus;
    // Adding up a vector costs more than the products, so four slots share that work.
    for (std::size_t first = 0; first < slots.size(); first += 4) {
        const std::size_t count = std::min<std::size_t>(slots.size() - first, 4);
        __m512i sums[4] = {};
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const Features* features = pool + slots[first + std::min(lane, count - 1)];
#pragma GCC unroll 2
            for (int i = 0; i < byte_vectors; ++i)
                sums[lane] = _mm512_dpbusd_epi32(sums[lane], load(features, i), load(&kept, i));
        }
        const __m512i front = _mm512_add_epi32(_mm512_unpacklo_epi32(sums[0], sums[1]),
                                               _mm512_unpackhi_epi32(sums[0], sums[1]));
        const __m512i back = _mm512_add_epi32(_mm512_unpacklo_epi32(sums[2], sums[3]),
                                              _mm512_unpackhi_epi32(sums[2], sums[3]));
        const __m512i all =
            _mm512_add_epi32(_mm512_unpacklo_epi64(front, back), _mm512_unpackhi_epi64(front, back));
        const __m256i half = _mm256_add_epi32(_mm512_castsi512_si256(all), _mm512_extracti64x4_epi64(all, 1));
        _mm_mask_storeu_epi32(products + first, static_cast<__mmask8>((1U << count) - 1),
                              _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1)));
    }
}

}  // namespace
}  // namespace avx512

Kernels avx512_kernels() {
    return {"avx512-vnni", avx512::refresh, avx512::dense, avx512::weigh};
}

}  // namespace gomoku::engine

#pragma GCC diagnostic pop
#endif
