#include "engine/core/math.h"

namespace throng {

Vec3 to_rotation_vector(Quat q) {
    q = nearest(q, Quat{});
    const Vec3 part{q.x, q.y, q.z};
    const float sine = length(part);
    return sine < 1e-6F ? part * 2 : part * (2 * std::atan2(sine, q.w) / sine);
}

Quat from_rotation_vector(Vec3 v) {
    const float angle = length(v);
    return angle < 1e-6F ? Quat{v.x / 2, v.y / 2, v.z / 2, 1} : axis_angle(v / angle, angle);
}

Quat slerp(Quat from, Quat to, float share) {
    return normalized(from * from_rotation_vector(to_rotation_vector(inverse(from) * to) * share));
}

float angle_between(Quat a, Quat b) {
    return length(to_rotation_vector(inverse(a) * b));
}

float angle_between(Vec3 a, Vec3 b) {
    return std::atan2(length(cross(a, b)), dot(a, b));
}

Quat rotation_between(Vec3 from, Vec3 to) {
    const float sizes = std::sqrt(dot(from, from) * dot(to, to));
    if (sizes < 1e-20F) {
        return {};
    }
    const float w = sizes + dot(from, to);
    if (w < 1e-6F * sizes) {
        const Vec3 across = std::abs(from.x) < std::abs(from.y) ? kLeft : kUp;
        return axis_angle(normalized(cross(from, across)), kPi);
    }
    const Vec3 axis = cross(from, to) / sizes;
    return normalized(Quat{axis.x, axis.y, axis.z, w / sizes});
}

Quat from_axes(Vec3 x, Vec3 y, Vec3 z) {
    // Each branch is the quaternion times its largest component, which keeps the precision.
    if (x.x + y.y + z.z > 0) {
        return normalized(Quat{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
    }
    if (x.x > y.y && x.x > z.z) {
        return normalized(Quat{1 + x.x - y.y - z.z, y.x + x.y, z.x + x.z, y.z - z.y});
    }
    if (y.y > z.z) {
        return normalized(Quat{y.x + x.y, 1 + y.y - x.x - z.z, z.y + y.z, z.x - x.z});
    }
    return normalized(Quat{z.x + x.z, z.y + y.z, 1 + z.z - x.x - y.y, x.y - y.x});
}

float twist_angle(Quat q, Vec3 unit_axis) {
    return wrap_angle(2 * std::atan2(dot(Vec3{q.x, q.y, q.z}, unit_axis), q.w));
}

}  // namespace throng
