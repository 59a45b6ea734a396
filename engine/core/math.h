// The conventions of the whole project, and the small values that carry them.
//
// Metres, seconds, radians. Right-handed, +Y up. A character faces +Z and its left is +X, as in glTF.
// A heading of 0 faces +Z, and a positive turn is to the left.
//
// These are plain structs with one order of operations, so rows of them can be copied, hashed and
// stored, and give the same numbers at any SIMD width.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace throng {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr int kTickHz = 60;
inline constexpr float kTickSeconds = 1.0F / kTickHz;

constexpr float radians(float angle_degrees) {
    return angle_degrees * (kPi / 180);
}
constexpr float degrees(float angle_radians) {
    return angle_radians * (180 / kPi);
}
constexpr float square(float value) {
    return value * value;
}
constexpr float mix(float from, float to, float share) {
    return from + (to - from) * share;
}
constexpr float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// 0 at `from`, 1 at `to`, with level ends. `from` may be the greater.
constexpr float smoothstep(float from, float to, float value) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

/// The same angle in [-pi, pi].
inline float wrap_angle(float angle) {
    return std::abs(angle) <= kPi ? angle : angle - 2 * kPi * std::round(angle / (2 * kPi));
}

/// A point or a direction on the ground.
struct Vec2 {
    float x = 0;
    float z = 0;
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.z + b.z};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.z - b.z};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.z};
}
constexpr Vec2 operator*(Vec2 a, float s) {
    return {a.x * s, a.z * s};
}
constexpr Vec2 operator/(Vec2 a, float s) {
    return a * (1 / s);
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}
constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}
constexpr Vec2 mix(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}
inline float length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline Vec2 clamp_length(Vec2 a, float most) {
    return dot(a, a) > most * most ? a * (most / length(a)) : a;
}

inline Vec2 heading_direction(float heading) {
    return {std::sin(heading), std::cos(heading)};
}
inline float heading_of(Vec2 direction) {
    return std::atan2(direction.x, direction.z);
}
/// A quarter turn to the left.
constexpr Vec2 left_of(Vec2 a) {
    return {a.z, -a.x};
}
/// From the frame of a body that faces the unit vector `forward` to the world, and back.
constexpr Vec2 to_world(Vec2 local, Vec2 forward) {
    return left_of(forward) * local.x + forward * local.z;
}
constexpr Vec2 to_local(Vec2 world, Vec2 forward) {
    return {dot(world, left_of(forward)), dot(world, forward)};
}
inline Vec2 rotate(Vec2 a, float turn) {
    return to_world(a, heading_direction(turn));
}

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
    bool operator==(const Vec3&) const = default;
};

inline constexpr Vec3 kLeft{1, 0, 0};
inline constexpr Vec3 kUp{0, 1, 0};
inline constexpr Vec3 kForward{0, 0, 1};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator-(Vec3 a) {
    return {-a.x, -a.y, -a.z};
}
constexpr Vec3 operator*(Vec3 a, float s) {
    return {a.x * s, a.y * s, a.z * s};
}
constexpr Vec3 scaled(Vec3 point, Vec3 size) {
    return {point.x * size.x, point.y * size.y, point.z * size.z};
}
constexpr Vec3 operator/(Vec3 a, float s) {
    return a * (1 / s);
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
    return a = a + b;
}
constexpr Vec3& operator-=(Vec3& a, Vec3 b) {
    return a = a - b;
}
constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 mix(Vec3 from, Vec3 to, float share) {
    return from + (to - from) * share;
}
inline float length(Vec3 a) {
    return std::sqrt(dot(a, a));
}
inline float distance(Vec3 a, Vec3 b) {
    return length(a - b);
}
/// `fallback` where `a` is too short to have a direction.
inline Vec3 normalized(Vec3 a, Vec3 fallback = kUp) {
    const float size = length(a);
    return size > 1e-12F ? a / size : fallback;
}
inline bool is_finite(Vec3 a) {
    return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
}

constexpr Vec2 on_ground(Vec3 a) {
    return {a.x, a.z};
}
constexpr Vec3 at_height(Vec2 a, float y = 0) {
    return {a.x, y, a.z};
}

/// A rotation, as a unit quaternion.
struct Quat {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;
    bool operator==(const Quat&) const = default;
};

/// `b` first, then `a`.
constexpr Quat operator*(Quat a, Quat b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
constexpr Vec3 operator*(Quat q, Vec3 v) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = cross(axis, v) * 2;
    return v + twice * q.w + cross(axis, twice);
}
constexpr Quat inverse(Quat q) {
    return {-q.x, -q.y, -q.z, q.w};
}
constexpr float dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
/// The same rotation as `q`, written on the same side of the sphere as `near`.
constexpr Quat nearest(Quat q, Quat near) {
    return dot(q, near) < 0 ? Quat{-q.x, -q.y, -q.z, -q.w} : q;
}
inline Quat normalized(Quat q) {
    const float size = std::sqrt(dot(q, q));
    if (size < 1e-12F) {
        return {};
    }
    const float scale = 1 / size;
    return {q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}
/// Normalised linear interpolation along the shorter arc.
inline Quat mix(Quat from, Quat to, float share) {
    to = nearest(to, from);
    return normalized(Quat{mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share),
                           mix(from.w, to.w, share)});
}
inline Quat axis_angle(Vec3 unit_axis, float angle) {
    const Vec3 part = unit_axis * std::sin(angle / 2);
    return {part.x, part.y, part.z, std::cos(angle / 2)};
}
inline Quat yaw(float heading) {
    return axis_angle(kUp, heading);
}

/// A rotation vector is the axis times the angle, which is at most pi.
Vec3 to_rotation_vector(Quat q);
Quat from_rotation_vector(Vec3 v);
Quat slerp(Quat from, Quat to, float share);
float angle_between(Quat a, Quat b);
float angle_between(Vec3 a, Vec3 b);
/// The least rotation that turns the direction of `from` into that of `to`.
Quat rotation_between(Vec3 from, Vec3 to);
/// The rotation that takes the unit axes to three orthonormal, right-handed ones.
Quat from_axes(Vec3 x, Vec3 y, Vec3 z);
/// The signed angle of the part of `q` that turns about the axis.
float twist_angle(Quat q, Vec3 unit_axis);

/// A rigid transform. Import bakes scale away.
struct Transform {
    Quat rotation;
    Vec3 position;
    bool operator==(const Transform&) const = default;
};

constexpr Vec3 operator*(const Transform& t, Vec3 point) {
    return t.rotation * point + t.position;
}
constexpr Transform operator*(const Transform& parent, const Transform& child) {
    return {parent.rotation * child.rotation, parent * child.position};
}
constexpr Transform inverse(const Transform& t) {
    const Quat back = inverse(t.rotation);
    return {back, back * -t.position};
}
inline Transform mix(const Transform& from, const Transform& to, float share) {
    return {mix(from.rotation, to.rotation, share), mix(from.position, to.position, share)};
}

/// Where something stands on the ground, and which way it faces.
struct Placement {
    Vec2 position;
    float heading = 0;
    bool operator==(const Placement&) const = default;
};

inline Placement operator*(const Placement& parent, const Placement& child) {
    return {parent.position + rotate(child.position, parent.heading), parent.heading + child.heading};
}
/// `to` as seen from `from`.
inline Placement relative(const Placement& from, const Placement& to) {
    return {rotate(to.position - from.position, -from.heading), to.heading - from.heading};
}
constexpr Placement mix(const Placement& from, const Placement& to, float share) {
    return {mix(from.position, to.position, share), mix(from.heading, to.heading, share)};
}
inline Transform to_transform(const Placement& placement) {
    return {yaw(placement.heading), at_height(placement.position)};
}

}  // namespace throng
