// Eight numbers at once, one for each of eight agents or frames.
//
// Every operation rounds each lane as the plain one would, so results are the same on any processor. Work
// that is wrapped in `in_lanes` uses AVX2 where there is any, but only what is inlined there gets
// those instructions: so mark its helpers THRONG_INLINE.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "engine/core/inlining.h"

#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)
#define THRONG_VECTOR_LANES
#endif

namespace throng {

inline constexpr int kLaneCount = 8;

template <typename T>
using PerLane = std::array<T, kLaneCount>;

#ifdef THRONG_VECTOR_LANES
using FloatVector = float __attribute__((vector_size(32)));
using MaskVector = std::int32_t __attribute__((vector_size(32)));
/// `expression` names the lanes of a vector `v` as THRONG_LANE(v).
#define THRONG_EACH_LANE(result, expression) result = expression
#define THRONG_LANE(vector) (vector)
#define THRONG_TRUTH(comparison) (comparison)
#else
using FloatVector = PerLane<float>;
using MaskVector = PerLane<std::int32_t>;
#define THRONG_EACH_LANE(result, expression)        \
    for (int lane = 0; lane < kLaneCount; ++lane) { \
        (result)[lane] = (expression);              \
    }
#define THRONG_LANE(vector) (vector)[lane]
#define THRONG_TRUTH(comparison) ((comparison) ? -1 : 0)
#endif

/// It copies by hand, and so is always passed in memory: code with and without AVX would not agree on a
/// register for it.
struct alignas(32) Floats {
    FloatVector lanes;

    Floats() = default;
    THRONG_INLINE Floats(const Floats& other) : lanes(other.lanes) {}
    THRONG_INLINE Floats& operator=(const Floats& other) {
        lanes = other.lanes;
        return *this;
    }
    THRONG_INLINE Floats(float value) {
#ifdef THRONG_VECTOR_LANES
        // GCC makes a single broadcast of this form alone.
        FloatVector first{};
        first[0] = value;
        lanes = __builtin_shufflevector(first, first, 0, 0, 0, 0, 0, 0, 0, 0);
#else
        lanes.fill(value);
#endif
    }

    THRONG_INLINE float operator[](int lane) const {
        return lanes[lane];
    }
    THRONG_INLINE void set(int lane, float value) {
        std::memcpy(reinterpret_cast<char*>(&lanes) + lane * sizeof value, &value, sizeof value);
    }
};

/// A truth for each lane.
struct alignas(32) LaneMask {
    MaskVector lanes{};

    LaneMask() = default;
    THRONG_INLINE LaneMask(const LaneMask& other) : lanes(other.lanes) {}
    THRONG_INLINE LaneMask& operator=(const LaneMask& other) {
        lanes = other.lanes;
        return *this;
    }

    THRONG_INLINE bool operator[](int lane) const { return lanes[lane] != 0; }
    THRONG_INLINE void set(int lane, bool value) {
        const std::int32_t bits = value ? -1 : 0;
        std::memcpy(reinterpret_cast<char*>(&lanes) + lane * sizeof bits, &bits, sizeof bits);
    }
};

#define THRONG_LANE_OPERATOR(Result, Operand, sign, wrap)                                     \
    THRONG_INLINE Result operator sign(const Operand& a, const Operand& b) {                  \
        Result result;                                                                        \
        THRONG_EACH_LANE(result.lanes, wrap(THRONG_LANE(a.lanes) sign THRONG_LANE(b.lanes))); \
        return result;                                                                        \
    }
THRONG_LANE_OPERATOR(Floats, Floats, +, )
THRONG_LANE_OPERATOR(Floats, Floats, -, )
THRONG_LANE_OPERATOR(Floats, Floats, *, )
THRONG_LANE_OPERATOR(Floats, Floats, /, )
THRONG_LANE_OPERATOR(LaneMask, Floats, <, THRONG_TRUTH)
THRONG_LANE_OPERATOR(LaneMask, Floats, <=, THRONG_TRUTH)
THRONG_LANE_OPERATOR(LaneMask, Floats, >, THRONG_TRUTH)
THRONG_LANE_OPERATOR(LaneMask, Floats, >=, THRONG_TRUTH)
THRONG_LANE_OPERATOR(LaneMask, Floats, !=, THRONG_TRUTH)
THRONG_LANE_OPERATOR(LaneMask, LaneMask, &, )
THRONG_LANE_OPERATOR(LaneMask, LaneMask, |, )
#undef THRONG_LANE_OPERATOR

THRONG_INLINE Floats operator-(const Floats& a) {
    Floats result;
    THRONG_EACH_LANE(result.lanes, -THRONG_LANE(a.lanes));
    return result;
}
THRONG_INLINE Floats& operator+=(Floats& a, const Floats& b) {
    return a = a + b;
}
THRONG_INLINE Floats& operator-=(Floats& a, const Floats& b) {
    return a = a - b;
}

/// As `mask ? a : b`. The lanes that are not chosen may hold anything, NaN included.
THRONG_INLINE Floats select(const LaneMask& mask, const Floats& a, const Floats& b) {
    Floats result;
    THRONG_EACH_LANE(result.lanes, THRONG_LANE(mask.lanes) < 0 ? THRONG_LANE(a.lanes) : THRONG_LANE(b.lanes));
    return result;
}

/// Only for skipping work that would change no lane: no lane's result may depend on the others.
THRONG_INLINE bool any(const LaneMask& mask) {
    std::array<std::uint64_t, kLaneCount / 2> pairs;
    std::memcpy(pairs.data(), &mask.lanes, sizeof mask);
    return (pairs[0] | pairs[1] | pairs[2] | pairs[3]) != 0;
}

THRONG_INLINE Floats lesser(const Floats& a, const Floats& b) {
    Floats result;
    THRONG_EACH_LANE(result.lanes, THRONG_LANE(a.lanes) < THRONG_LANE(b.lanes) ? THRONG_LANE(a.lanes)
                                                                               : THRONG_LANE(b.lanes));
    return result;
}
THRONG_INLINE Floats greater(const Floats& a, const Floats& b) {
    Floats result;
    THRONG_EACH_LANE(result.lanes, THRONG_LANE(a.lanes) > THRONG_LANE(b.lanes) ? THRONG_LANE(a.lanes)
                                                                               : THRONG_LANE(b.lanes));
    return result;
}

/// `value`, negated where `sign` is negative.
THRONG_INLINE Floats times_sign(const Floats& value, const Floats& sign) {
    Floats result;
#ifdef THRONG_VECTOR_LANES
    result.lanes = (FloatVector)((MaskVector)value.lanes ^ ((MaskVector)sign.lanes & INT32_MIN));
#else
    THRONG_EACH_LANE(result.lanes, std::signbit(sign[lane]) ? -value[lane] : value[lane]);
#endif
    return result;
}
THRONG_INLINE Floats magnitude(const Floats& a) {
    return times_sign(a, a);
}

THRONG_INLINE Floats square_root(const Floats& a) {
    Floats result;
    result.lanes = FloatVector{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3]),
                               std::sqrt(a[4]), std::sqrt(a[5]), std::sqrt(a[6]), std::sqrt(a[7])};
    return result;
}

#undef THRONG_EACH_LANE
#undef THRONG_LANE
#undef THRONG_TRUTH

/// Copies one lane between structs that hold nothing but Floats.
template <typename T>
void copy_lane(const T& from, int from_lane, T& to, int to_lane) {
    static_assert(sizeof(T) % sizeof(Floats) == 0 && alignof(T) == alignof(Floats));
    for (std::size_t row = 0; row < sizeof(T); row += sizeof(Floats)) {
        std::memcpy(reinterpret_cast<char*>(&to) + row + to_lane * sizeof(float),
                    reinterpret_cast<const char*>(&from) + row + from_lane * sizeof(float), sizeof(float));
    }
}

/// Whether `in_lanes` uses AVX2.
bool uses_wide_lanes();
/// With false, it keeps to the instructions that every processor has, as a test of the results.
void allow_wide_lanes(bool allowed);

// GCC for Windows cannot align the stack for AVX (GCC bug 54412).
#if defined(THRONG_VECTOR_LANES) && defined(__x86_64__) && !defined(_WIN32)
#define THRONG_WIDE_LANES
template <typename Work>
__attribute__((target("avx2"), flatten)) void in_wide_lanes(const Work& work) {
    work();
}
#endif

/// Calls a lambda, marked THRONG_INLINE_LAMBDA, with the widest instructions that the processor has.
template <typename Work>
void in_lanes(const Work& work) {
#ifdef THRONG_WIDE_LANES
    if (uses_wide_lanes()) {
        in_wide_lanes(work);
        return;
    }
#endif
    work();
}

/// The same for work with a result.
template <typename Value, typename Work>
THRONG_INLINE Value from_lanes(const Work& work) {
    Value value;
    in_lanes([&]() THRONG_INLINE_LAMBDA { value = work(); });
    return value;
}

}  // namespace throng
