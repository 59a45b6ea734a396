// Four numbers, vectors or rotations at once. Each lane gets what the plain operations of core/math.h would
// give it. Compilers do not reliably find these vectors in loops over joints by themselves.
#pragma once

#include <cstring>

#include "engine/core/math.h"

namespace throng {

#if defined(__GNUC__)
using Four = float __attribute__((vector_size(16)));
#define THRONG_ALWAYS_INLINE [[gnu::always_inline]] inline
#else
struct Four {
    float lanes[4];
    float operator[](int lane) const { return lanes[lane]; }
};
#define THRONG_ALWAYS_INLINE inline
#define THRONG_FOUR_OPERATOR(sign)                                               \
    inline Four operator sign(Four a, Four b) {                                  \
        return {a[0] sign b[0], a[1] sign b[1], a[2] sign b[2], a[3] sign b[3]}; \
    }                                                                            \
    inline Four operator sign(Four a, float b) {                                 \
        return a sign Four{b, b, b, b};                                          \
    }                                                                            \
    inline Four operator sign(float a, Four b) {                                 \
        return Four{a, a, a, a} sign b;                                          \
    }
THRONG_FOUR_OPERATOR(+)
THRONG_FOUR_OPERATOR(-)
THRONG_FOUR_OPERATOR(*)
THRONG_FOUR_OPERATOR(/)
#undef THRONG_FOUR_OPERATOR
#endif

THRONG_ALWAYS_INLINE Four four_of(float value) {
    return Four{value, value, value, value};
}
THRONG_ALWAYS_INLINE Four four_from(const float* values) {
    Four four;
    std::memcpy(&four, values, sizeof four);
    return four;
}
THRONG_ALWAYS_INLINE Four root_of(Four a) {
    return Four{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
}
THRONG_ALWAYS_INLINE Four greater_of(Four a, Four b) {
#if defined(__GNUC__)
    return a > b ? a : b;
#else
    return {std::max(a[0], b[0]), std::max(a[1], b[1]), std::max(a[2], b[2]), std::max(a[3], b[3])};
#endif
}

struct FourVectors {
    Four x;
    Four y;
    Four z;
};

struct FourTurns {
    Four x;
    Four y;
    Four z;
    Four w;

    Quat at(int lane) const { return {x[lane], y[lane], z[lane], w[lane]}; }
};

THRONG_ALWAYS_INLINE FourVectors four_of(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return {Four{a.x, b.x, c.x, d.x}, Four{a.y, b.y, c.y, d.y}, Four{a.z, b.z, c.z, d.z}};
}
THRONG_ALWAYS_INLINE FourTurns four_of(Quat a, Quat b, Quat c, Quat d) {
    return {Four{a.x, b.x, c.x, d.x}, Four{a.y, b.y, c.y, d.y}, Four{a.z, b.z, c.z, d.z},
            Four{a.w, b.w, c.w, d.w}};
}

THRONG_ALWAYS_INLINE FourVectors operator+(const FourVectors& a, const FourVectors& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
THRONG_ALWAYS_INLINE FourVectors operator*(const FourVectors& a, Four s) {
    return {a.x * s, a.y * s, a.z * s};
}
THRONG_ALWAYS_INLINE Four dot(const FourVectors& a, const FourVectors& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
THRONG_ALWAYS_INLINE FourVectors cross(const FourVectors& a, const FourVectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

THRONG_ALWAYS_INLINE FourTurns operator+(const FourTurns& a, const FourTurns& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
THRONG_ALWAYS_INLINE FourTurns operator*(const FourTurns& a, Four s) {
    return {a.x * s, a.y * s, a.z * s, a.w * s};
}
THRONG_ALWAYS_INLINE FourTurns operator*(const FourTurns& a, const FourTurns& b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
THRONG_ALWAYS_INLINE FourVectors operator*(const FourTurns& q, const FourVectors& v) {
    const FourVectors axis{q.x, q.y, q.z};
    const FourVectors twice = cross(axis, v) * four_of(2);
    return v + twice * q.w + cross(axis, twice);
}
THRONG_ALWAYS_INLINE FourTurns inverse(const FourTurns& q) {
    return {0.0F - q.x, 0.0F - q.y, 0.0F - q.z, q.w};
}
THRONG_ALWAYS_INLINE Four dot(const FourTurns& a, const FourTurns& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
/// For rotations that are nowhere near a length of 0.
THRONG_ALWAYS_INLINE FourTurns normalized(const FourTurns& q) {
    return q * (1.0F / root_of(dot(q, q) + 1e-30F));
}

}  // namespace throng
