// The values of core/math.h, eight at once. A plain value converts to one that is the same in every lane.
#pragma once

#include "engine/core/lanes.h"
#include "engine/core/math.h"

namespace throng {

struct Vec2s {
    Floats x;
    Floats z;

    Vec2s() = default;
    THRONG_INLINE Vec2s(const Floats& xs, const Floats& zs) : x(xs), z(zs) {}
    THRONG_INLINE Vec2s(Vec2 a) : x(a.x), z(a.z) {}

    Vec2 operator[](int lane) const { return {x[lane], z[lane]}; }
    void set(int lane, Vec2 a) {
        x.set(lane, a.x);
        z.set(lane, a.z);
    }
};

struct Vec3s {
    Floats x;
    Floats y;
    Floats z;

    Vec3s() = default;
    THRONG_INLINE Vec3s(const Floats& xs, const Floats& ys, const Floats& zs) : x(xs), y(ys), z(zs) {}
    THRONG_INLINE Vec3s(Vec3 a) : x(a.x), y(a.y), z(a.z) {}

    Vec3 operator[](int lane) const { return {x[lane], y[lane], z[lane]}; }
    void set(int lane, Vec3 a) {
        x.set(lane, a.x);
        y.set(lane, a.y);
        z.set(lane, a.z);
    }
};

struct Quats {
    Floats x;
    Floats y;
    Floats z;
    Floats w;

    Quats() = default;
    THRONG_INLINE Quats(const Floats& xs, const Floats& ys, const Floats& zs, const Floats& ws)
        : x(xs), y(ys), z(zs), w(ws) {}
    THRONG_INLINE Quats(Quat q) : x(q.x), y(q.y), z(q.z), w(q.w) {}

    Quat operator[](int lane) const { return {x[lane], y[lane], z[lane], w[lane]}; }
    void set(int lane, Quat q) {
        x.set(lane, q.x);
        y.set(lane, q.y);
        z.set(lane, q.z);
        w.set(lane, q.w);
    }
};

struct Transforms {
    Quats rotation;
    Vec3s position;

    Transforms() = default;
    THRONG_INLINE Transforms(const Quats& rotations, const Vec3s& positions)
        : rotation(rotations), position(positions) {}
    THRONG_INLINE Transforms(const Transform& t) : rotation(t.rotation), position(t.position) {}

    Transform operator[](int lane) const { return {rotation[lane], position[lane]}; }
    void set(int lane, const Transform& t) {
        rotation.set(lane, t.rotation);
        position.set(lane, t.position);
    }
};

}  // namespace throng
