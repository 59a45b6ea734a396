// Only functions marked with a target use its instructions, so this file runs on any x86 processor.
#include "engine/matching/search/native_search.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <immintrin.h>

#include <cstring>

#include "engine/matching/search/tree_walk.h"

namespace throng {
namespace {

std::int32_t pair_bits(const GridQuery& query, int pair) {
    std::int32_t bits = 0;
    std::memcpy(&bits, &query.point[2 * pair], sizeof bits);
    return bits;
}

struct Avx2Lanes {
    [[gnu::target("avx2")]] static __m256i load(const GridLine& line, int half, int shift) {
        const __m256i values = _mm256_load_si256(reinterpret_cast<const __m256i*>(line.values.data()) + half);
        return shift == 0 ? values : _mm256_srai_epi16(values, shift);
    }

    [[gnu::target("avx2")]] static __m256i add_squares(__m256i sums, __m256i from, __m256i to) {
        const __m256i gaps = _mm256_sub_epi16(from, to);
        return _mm256_add_epi32(sums, _mm256_madd_epi16(gaps, gaps));
    }

    [[gnu::target("avx2")]] static unsigned store(__m256i sums, int reach, std::int32_t* distances) {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(distances), sums);
        const __m256i beyond = _mm256_cmpgt_epi32(sums, _mm256_set1_epi32(reach));
        return ~static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(beyond))) & 0xFF;
    }

    [[gnu::target("avx2")]] static unsigned measure_boxes(const GridLine* lines, const GridQuery& query,
                                                          int reach, BoxDistances& distances) {
        __m256i sums = _mm256_setzero_si256();
        for (int pair = 0; pair < query.pairs; ++pair) {
            const __m256i point = _mm256_set1_epi32(pair_bits(query, pair));
            const __m256i above = _mm256_max_epi16(point, load(lines[pair], 0, query.shift));
            sums = add_squares(sums, point, _mm256_min_epi16(above, load(lines[pair], 1, query.shift)));
        }
        return store(sums, reach, distances.data());
    }

    [[gnu::target("avx2")]] static unsigned measure_rows(const GridLine* lines, const GridQuery& query,
                                                         int reach, RowDistances& distances) {
        __m256i first = _mm256_setzero_si256();
        __m256i second = first;
        for (int pair = 0; pair < query.pairs; ++pair) {
            const __m256i point = _mm256_set1_epi32(pair_bits(query, pair));
            first = add_squares(first, point, load(lines[pair], 0, query.shift));
            second = add_squares(second, point, load(lines[pair], 1, query.shift));
        }
        return store(first, reach, distances.data()) | store(second, reach, &distances[8]) << 8;
    }
};

[[gnu::target("avx2"), gnu::flatten]] Match search_avx2(const SearchIndex& index,
                                                        std::span<const float> query,
                                                        const SearchFilter& filter) {
    return TreeWalk<Avx2Lanes>(index, query, filter).run();
}

}  // namespace

std::vector<NativePath> x86_paths() {
    if (__builtin_cpu_supports("avx2")) {
        return {{"AVX2", search_avx2}};
    }
    return {};
}

}  // namespace throng

#else

std::vector<throng::NativePath> throng::x86_paths() {
    return {};
}

#endif
