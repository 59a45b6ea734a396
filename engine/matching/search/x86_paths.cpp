// Only functions marked with a target use its instructions, so this file runs on any x86 processor.
#include "engine/matching/search/native_search.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <immintrin.h>

#include <cstring>

#include "engine/matching/search/tree_walk.h"

namespace throng {
namespace {

#define THRONG_AVX2 [[gnu::target("avx2")]]

THRONG_AVX2 __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

THRONG_AVX2 void store(void* to, __m256i values) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), values);
}

/// Two axes of the query, for eight lanes.
THRONG_AVX2 __m256i spread(const GridQuery& query, std::size_t pair) {
    std::int32_t bits = 0;
    std::memcpy(&bits, &query.point[2 * pair], sizeof bits);
    return _mm256_set1_epi32(bits);
}

THRONG_AVX2 __m256i half_of(const GridLine& line, std::size_t half, int shift) {
    return _mm256_srai_epi16(load(&line.values[half * kLeafRows]), shift);
}

THRONG_AVX2 __m256i add_squares(__m256i sums, __m256i from, __m256i to) {
    const __m256i gaps = _mm256_sub_epi16(from, to);
    return _mm256_add_epi32(sums, _mm256_madd_epi16(gaps, gaps));
}

THRONG_AVX2 __m256i box_distances(const HeadLines& boxes, const GridQuery& query, int shift) {
    __m256i sums = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (std::size_t pair = 0; pair < boxes.size(); ++pair) {
        const __m256i point = spread(query, pair);
        const __m256i above = _mm256_max_epi16(point, half_of(boxes[pair], 0, shift));
        sums = add_squares(sums, point, _mm256_min_epi16(above, half_of(boxes[pair], 1, shift)));
    }
    return sums;
}

THRONG_AVX2 void add_rows(std::span<const GridLine> lines, std::size_t first_pair, const GridQuery& query,
                          int shift, RowDistances& distances) {
    __m256i low = load(distances.data());
    __m256i high = load(&distances[kFanOut]);
#pragma GCC unroll 8
    for (std::size_t pair = 0; pair < lines.size(); ++pair) {
        const __m256i point = spread(query, first_pair + pair);
        low = add_squares(low, point, half_of(lines[pair], 0, shift));
        high = add_squares(high, point, half_of(lines[pair], 1, shift));
    }
    store(distances.data(), low);
    store(&distances[kFanOut], high);
}

/// Nearly every query has no shift, and gets code without one.
struct Avx2Lanes {
    THRONG_AVX2 static void measure_boxes(const TreeNode& node, const GridQuery& query,
                                          const SearchFilter& filter, BoxDistances& distances) {
        const __m256i sums = query.shift == 0 ? box_distances(node.boxes, query, 0)
                                              : box_distances(node.boxes, query, query.shift);
        const __m256i lacking = _mm256_andnot_si256(
            load(node.any_tags.data()), _mm256_set1_epi32(static_cast<int>(filter.required_tags)));
        const __m256i barred = _mm256_and_si256(load(node.all_tags.data()),
                                                _mm256_set1_epi32(static_cast<int>(filter.forbidden_tags)));
        const __m256i allowed = _mm256_cmpeq_epi32(_mm256_or_si256(lacking, barred), _mm256_setzero_si256());
        const __m256i present = _mm256_cmpgt_epi32(_mm256_set1_epi32(node.child_count),
                                                   _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        store(distances.data(),
              _mm256_blendv_epi8(_mm256_set1_epi32(kUnreachable), sums, _mm256_and_si256(allowed, present)));
    }

    THRONG_AVX2 static void measure_head(const HeadLines& head, const GridQuery& query,
                                         RowDistances& distances) {
        store(distances.data(), _mm256_setzero_si256());
        store(&distances[kFanOut], _mm256_setzero_si256());
        if (query.shift == 0) {
            add_rows(head, 0, query, 0, distances);
        } else {
            add_rows(head, 0, query, query.shift, distances);
        }
    }

    THRONG_AVX2 static void add_tail(std::span<const GridLine> tail, const GridQuery& query,
                                     RowDistances& distances) {
        add_rows(tail, kHeadPairs, query, query.shift, distances);
    }

    template <std::size_t kLanes>
    THRONG_AVX2 static unsigned within(const std::array<std::int32_t, kLanes>& distances, int reach) {
        unsigned near = 0;
#pragma GCC unroll 2
        for (std::size_t first = 0; first < kLanes; first += kFanOut) {
            const __m256i nearer = _mm256_cmpgt_epi32(_mm256_set1_epi32(reach + 1), load(&distances[first]));
            near |= static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(nearer))) << first;
        }
        return near;
    }

    THRONG_AVX2 static void write_ids(unsigned bits, int first, std::int32_t* ids) {
        const __m128i slots = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(kSetBits[bits].data()));
        store(ids, _mm256_add_epi32(_mm256_cvtepu8_epi32(slots), _mm256_set1_epi32(first)));
    }
};

THRONG_AVX2 [[gnu::flatten]] Match search_avx2(const SearchIndex& index, std::span<const float> query,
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
