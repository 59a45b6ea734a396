// The functions of core/math.h, eight at once. Angles are as exact as those of core/quick_math.h.
#pragma once

#include "engine/core/lane_values.h"
#include "engine/core/quick_math.h"

namespace throng {

// With these, one template can serve a plain float and lanes.
constexpr float lesser(float a, float b) {
    return a < b ? a : b;
}
constexpr float greater(float a, float b) {
    return a > b ? a : b;
}
constexpr float select(bool condition, float a, float b) {
    return condition ? a : b;
}
inline float square_root(float value) {
    return std::sqrt(value);
}

THRONG_INLINE Floats square(const Floats& value) {
    return value * value;
}
THRONG_INLINE Floats mix(const Floats& from, const Floats& to, const Floats& share) {
    return from + (to - from) * share;
}
THRONG_INLINE Floats clamped(const Floats& value, const Floats& low, const Floats& high) {
    return lesser(greater(value, low), high);
}
THRONG_INLINE Floats saturate(const Floats& value) {
    return clamped(value, 0, 1);
}
THRONG_INLINE Floats smoothstep(float from, float to, const Floats& value) {
    const Floats share = saturate((value - from) * (1 / (to - from)));
    return share * share * (3 - 2 * share);
}
/// The nearest whole number, for sizes under 4 million.
THRONG_INLINE Floats rounded(const Floats& value) {
    return (value + kNoFractionBits) - kNoFractionBits;
}

THRONG_INLINE Vec2s operator+(const Vec2s& a, const Vec2s& b) {
    return {a.x + b.x, a.z + b.z};
}
THRONG_INLINE Vec2s operator-(const Vec2s& a, const Vec2s& b) {
    return {a.x - b.x, a.z - b.z};
}
THRONG_INLINE Vec2s operator-(const Vec2s& a) {
    return {-a.x, -a.z};
}
THRONG_INLINE Vec2s operator*(const Vec2s& a, const Floats& s) {
    return {a.x * s, a.z * s};
}
THRONG_INLINE Vec2s operator/(const Vec2s& a, const Floats& s) {
    return a * (1 / s);
}
THRONG_INLINE Floats dot(const Vec2s& a, const Vec2s& b) {
    return a.x * b.x + a.z * b.z;
}
THRONG_INLINE Floats length(const Vec2s& a) {
    return square_root(dot(a, a));
}
THRONG_INLINE Vec2s mix(const Vec2s& from, const Vec2s& to, const Floats& share) {
    return from + (to - from) * share;
}
THRONG_INLINE Vec2s select(const LaneMask& mask, const Vec2s& a, const Vec2s& b) {
    return {select(mask, a.x, b.x), select(mask, a.z, b.z)};
}
THRONG_INLINE Vec2s left_of(const Vec2s& a) {
    return {a.z, -a.x};
}
THRONG_INLINE Vec2s to_world(const Vec2s& local, const Vec2s& forward) {
    return left_of(forward) * local.x + forward * local.z;
}
THRONG_INLINE Vec2s to_local(const Vec2s& world, const Vec2s& forward) {
    return {dot(world, left_of(forward)), dot(world, forward)};
}

/// The sine, then the cosine.
THRONG_INLINE Vec2s heading_direction(const Floats& heading) {
    const Floats half_turns = rounded(heading * (1 / kPi));
    const Floats angle = less_half_turns(heading, half_turns);
    const Floats sign = 1 - 2 * magnitude(half_turns - 2 * rounded(half_turns * 0.5F));
    return {sine_series(angle) * sign, cosine_series(angle) * sign};
}
/// As atan2(x, z).
THRONG_INLINE Floats heading_of(const Vec2s& direction) {
    const Floats x = magnitude(direction.x);
    const Floats z = magnitude(direction.z);
    const Floats from_axis = arc_tangent_series(lesser(x, z) / greater(greater(x, z), 1e-30F));
    const Floats ahead = select(x > z, kPi / 2 - from_axis, from_axis);
    return times_sign(select(direction.z < 0, kPi - ahead, ahead), direction.x);
}
THRONG_INLINE Vec2s rotate(const Vec2s& a, const Floats& turn) {
    return to_world(a, heading_direction(turn));
}

THRONG_INLINE Vec3s operator+(const Vec3s& a, const Vec3s& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
THRONG_INLINE Vec3s operator-(const Vec3s& a, const Vec3s& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
THRONG_INLINE Vec3s operator-(const Vec3s& a) {
    return {-a.x, -a.y, -a.z};
}
THRONG_INLINE Vec3s operator*(const Vec3s& a, const Floats& s) {
    return {a.x * s, a.y * s, a.z * s};
}
THRONG_INLINE Vec3s operator/(const Vec3s& a, const Floats& s) {
    return a * (1 / s);
}
THRONG_INLINE Vec3s& operator+=(Vec3s& a, const Vec3s& b) {
    return a = a + b;
}
THRONG_INLINE Floats dot(const Vec3s& a, const Vec3s& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
THRONG_INLINE Vec3s cross(const Vec3s& a, const Vec3s& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
THRONG_INLINE Vec3s mix(const Vec3s& from, const Vec3s& to, const Floats& share) {
    return from + (to - from) * share;
}
THRONG_INLINE Floats length(const Vec3s& a) {
    return square_root(dot(a, a));
}
THRONG_INLINE Floats distance(const Vec3s& a, const Vec3s& b) {
    return length(a - b);
}
THRONG_INLINE Vec3s select(const LaneMask& mask, const Vec3s& a, const Vec3s& b) {
    return {select(mask, a.x, b.x), select(mask, a.y, b.y), select(mask, a.z, b.z)};
}
THRONG_INLINE Vec3s normalized(const Vec3s& a, const Vec3s& fallback) {
    const Floats size = length(a);
    return select(size > 1e-12F, a / size, fallback);
}
THRONG_INLINE Vec2s on_ground(const Vec3s& a) {
    return {a.x, a.z};
}
THRONG_INLINE Vec3s at_height(const Vec2s& a, const Floats& y = 0) {
    return {a.x, y, a.z};
}

THRONG_INLINE Vec3s axis_part(const Quats& q) {
    return {q.x, q.y, q.z};
}
THRONG_INLINE Quats operator+(const Quats& a, const Quats& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
THRONG_INLINE Quats operator*(const Quats& q, const Floats& s) {
    return {q.x * s, q.y * s, q.z * s, q.w * s};
}
THRONG_INLINE Quats operator*(const Quats& a, const Quats& b) {
    return {
        (a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y), (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
        (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x), (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)};
}
THRONG_INLINE Vec3s operator*(const Quats& q, const Vec3s& v) {
    const Vec3s once = cross(axis_part(q), v);
    const Vec3s twice = once + once;
    return v + twice * q.w + cross(axis_part(q), twice);
}
THRONG_INLINE Quats inverse(const Quats& q) {
    return {-q.x, -q.y, -q.z, q.w};
}
THRONG_INLINE Floats dot(const Quats& a, const Quats& b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}
THRONG_INLINE Quats select(const LaneMask& mask, const Quats& a, const Quats& b) {
    return {select(mask, a.x, b.x), select(mask, a.y, b.y), select(mask, a.z, b.z), select(mask, a.w, b.w)};
}
/// For rotations that are nowhere near a length of 0.
THRONG_INLINE Quats normalized(const Quats& q) {
    return q * (1 / square_root(dot(q, q) + 1e-30F));
}
/// `sum` plus a share of `q`, which is taken on the same side of the sphere.
THRONG_INLINE Quats add_nearest(const Quats& sum, const Quats& q, const Floats& share) {
    return sum + q * times_sign(share, dot(sum, q));
}
/// Linear interpolation along the shorter arc, which leaves it a little short of unit length.
THRONG_INLINE Quats chord_mix(const Quats& from, const Quats& to, const Floats& share) {
    return from * (1 - share) + to * times_sign(share, dot(from, to));
}
THRONG_INLINE Quats mix(const Quats& from, const Quats& to, const Floats& share) {
    return normalized(chord_mix(from, to, share));
}
THRONG_INLINE Quats axis_angle(const Vec3s& unit_axis, const Floats& angle) {
    const Vec2s half = heading_direction(angle * 0.5F);
    return {unit_axis.x * half.x, unit_axis.y * half.x, unit_axis.z * half.x, half.z};
}
THRONG_INLINE Quats yaw(const Floats& heading) {
    const Vec2s half = heading_direction(heading * 0.5F);
    return {0, half.x, 0, half.z};
}
THRONG_INLINE Quats from_rotation_vector(const Vec3s& v) {
    const Floats angle = length(v);
    return axis_angle(v / greater(angle, 1e-20F), angle);
}
THRONG_INLINE Floats angle_between(const Vec3s& a, const Vec3s& b) {
    return heading_of(Vec2s(length(cross(a, b)), dot(a, b)));
}
THRONG_INLINE Floats twist_angle(const Quats& q, const Vec3s& unit_axis) {
    return 2 * heading_of(Vec2s(times_sign(dot(axis_part(q), unit_axis), q.w), magnitude(q.w)));
}

/// Gives the lanes of a mask what the plain function would.
void mend_rotations_between(const LaneMask& mask, const Vec3s& from, const Vec3s& to, Quats& rotations);

THRONG_INLINE Quats rotation_between(const Vec3s& from, const Vec3s& to) {
    const Floats sizes = square_root(dot(from, from) * dot(to, to));
    const Floats w = sizes + dot(from, to);
    const Vec3s axis = cross(from, to);
    Quats rotation = normalized(Quats(axis.x, axis.y, axis.z, w));
    // Opposite or vanishing directions are too rare to be worth working out in every lane.
    if (const LaneMask odd = w < 1e-6F * sizes + 1e-9F; any(odd)) {
        Quats mended = rotation;
        mend_rotations_between(LaneMask(odd), Vec3s(from), Vec3s(to), mended);
        rotation = mended;
    }
    return rotation;
}

THRONG_INLINE Vec3s operator*(const Transforms& t, const Vec3s& point) {
    return t.rotation * point + t.position;
}
THRONG_INLINE Transforms operator*(const Transforms& parent, const Transforms& child) {
    return {parent.rotation * child.rotation, parent * child.position};
}
THRONG_INLINE Transforms select(const LaneMask& mask, const Transforms& a, const Transforms& b) {
    return {select(mask, a.rotation, b.rotation), select(mask, a.position, b.position)};
}

}  // namespace throng
