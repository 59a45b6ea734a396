// Between lanes and rows in memory, of which each lane has its own.
#pragma once

#include <cstddef>

#include "engine/core/lane_values.h"

namespace throng {

#ifdef THRONG_VECTOR_LANES

using HalfVector = float __attribute__((vector_size(16)));

/// Transposes the lower and the upper four lanes, each as a square of their own.
THRONG_INLINE Quats transposed_halves(const Quats& rows) {
    const FloatVector low_xy = __builtin_shufflevector(rows.x.lanes, rows.y.lanes, 0, 8, 1, 9, 4, 12, 5, 13);
    const FloatVector high_xy =
        __builtin_shufflevector(rows.x.lanes, rows.y.lanes, 2, 10, 3, 11, 6, 14, 7, 15);
    const FloatVector low_zw = __builtin_shufflevector(rows.z.lanes, rows.w.lanes, 0, 8, 1, 9, 4, 12, 5, 13);
    const FloatVector high_zw =
        __builtin_shufflevector(rows.z.lanes, rows.w.lanes, 2, 10, 3, 11, 6, 14, 7, 15);
    Quats columns;
    columns.x.lanes = __builtin_shufflevector(low_xy, low_zw, 0, 1, 8, 9, 4, 5, 12, 13);
    columns.y.lanes = __builtin_shufflevector(low_xy, low_zw, 2, 3, 10, 11, 6, 7, 14, 15);
    columns.z.lanes = __builtin_shufflevector(high_xy, high_zw, 0, 1, 8, 9, 4, 5, 12, 13);
    columns.w.lanes = __builtin_shufflevector(high_xy, high_zw, 2, 3, 10, 11, 6, 7, 14, 15);
    return columns;
}

THRONG_INLINE Floats load_halves(const void* lower, const void* upper, std::size_t offset) {
    HalfVector low;
    HalfVector high;
    std::memcpy(&low, static_cast<const char*>(lower) + offset, sizeof low);
    std::memcpy(&high, static_cast<const char*>(upper) + offset, sizeof high);
    Floats both;
    both.lanes = __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
    return both;
}

THRONG_INLINE void store_halves(const Floats& both, void* lower, void* upper, std::size_t offset) {
    const HalfVector low = __builtin_shufflevector(both.lanes, both.lanes, 0, 1, 2, 3);
    const HalfVector high = __builtin_shufflevector(both.lanes, both.lanes, 4, 5, 6, 7);
    std::memcpy(static_cast<char*>(lower) + offset, &low, sizeof low);
    std::memcpy(static_cast<char*>(upper) + offset, &high, sizeof high);
}

#endif

/// The four floats that lie `offset` bytes into each lane's row.
template <typename Row>
THRONG_INLINE Quats load_four(const PerLane<const Row*>& rows, std::size_t offset) {
#ifdef THRONG_VECTOR_LANES
    return transposed_halves({load_halves(rows[0], rows[4], offset), load_halves(rows[1], rows[5], offset),
                              load_halves(rows[2], rows[6], offset), load_halves(rows[3], rows[7], offset)});
#else
    Quats four;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        std::array<float, 4> values;
        std::memcpy(values.data(), reinterpret_cast<const char*>(rows[lane]) + offset, sizeof values);
        four.set(lane, {values[0], values[1], values[2], values[3]});
    }
    return four;
#endif
}

template <typename Row>
THRONG_INLINE void store_four(const Quats& four, const PerLane<Row*>& rows, std::size_t offset) {
#ifdef THRONG_VECTOR_LANES
    const Quats pairs = transposed_halves(four);
    store_halves(pairs.x, rows[0], rows[4], offset);
    store_halves(pairs.y, rows[1], rows[5], offset);
    store_halves(pairs.z, rows[2], rows[6], offset);
    store_halves(pairs.w, rows[3], rows[7], offset);
#else
    for (int lane = 0; lane < kLaneCount; ++lane) {
        const Quat values = four[lane];
        std::memcpy(reinterpret_cast<char*>(rows[lane]) + offset, &values, sizeof values);
    }
#endif
}

/// What `read` gives of each lane's row.
template <typename Row, typename Read>
THRONG_INLINE Floats gather(const PerLane<const Row*>& rows, const Read& read) {
    Floats values;
    values.lanes = FloatVector{read(*rows[0]), read(*rows[1]), read(*rows[2]), read(*rows[3]),
                               read(*rows[4]), read(*rows[5]), read(*rows[6]), read(*rows[7])};
    return values;
}

/// The last four floats of a Transform are its rotation's w, then its position.
inline constexpr std::size_t kLastFourOfTransform = sizeof(Transform) - 4 * sizeof(float);

THRONG_INLINE Quats load_rotations(const PerLane<const Transform*>& poses, std::size_t joint) {
    return load_four(poses, joint * sizeof(Transform));
}

THRONG_INLINE Vec3s load_positions(const PerLane<const Transform*>& poses, std::size_t joint) {
    const Quats four = load_four(poses, joint * sizeof(Transform) + kLastFourOfTransform);
    return {four.y, four.z, four.w};
}

THRONG_INLINE void store_transforms(const Transforms& t, const PerLane<Transform*>& poses,
                                    std::size_t joint) {
    store_four(t.rotation, poses, joint * sizeof(Transform));
    store_four({t.rotation.w, t.position.x, t.position.y, t.position.z}, poses,
               joint * sizeof(Transform) + kLastFourOfTransform);
}

/// Asks for memory to be brought near, without waiting for it.
inline void prefetch_bytes([[maybe_unused]] const void* first, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t offset = 0; offset < bytes; offset += kCacheLine) {
        __builtin_prefetch(static_cast<const char*>(first) + offset, 0, 2);
    }
    __asm__ volatile("");  // GCC would drop the call of a function that only prefetches, as having no effect.
#endif
}

}  // namespace throng
