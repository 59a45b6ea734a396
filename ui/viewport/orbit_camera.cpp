#include "ui/viewport/orbit_camera.h"

namespace throng {
namespace {

constexpr float kNearestM = 0.4F;
constexpr float kFarthestM = 2000;

float half_view_slope() {
    return std::tan(kFieldOfView / 2);
}

}  // namespace

Vec3 OrbitCamera::forward() const {
    return at_height(heading_direction(heading) * std::cos(pitch), -std::sin(pitch));
}

void OrbitCamera::orbit(float turn, float tilt) {
    heading = wrap_angle(heading + turn);
    pitch = std::clamp(pitch + tilt, std::min(pitch, 0.0F), radians(89));
}

void OrbitCamera::zoom(float factor) {
    distance_m = std::clamp(distance_m * factor, kNearestM, kFarthestM);
}

void OrbitCamera::pan(float rightwards, float downwards) {
    const float view_height_m = 2 * half_view_slope() * distance_m;
    // Seen from low down the ground is foreshortened, but following that fully would fling the camera away.
    const float ahead = downwards / std::max(std::sin(pitch), 0.4F);
    target += (at_height(heading_direction(heading)) * ahead - right() * rightwards) * view_height_m;
}

void OrbitCamera::frame(Vec3 centre, float radius_m, float aspect) {
    const float half_angle = std::atan(half_view_slope() * std::clamp(aspect, 0.1F, 1.0F));
    target = centre;
    distance_m = std::clamp(radius_m / std::sin(half_angle), kNearestM, kFarthestM);
}

OrbitCamera camera_looking(Vec3 from, Vec3 at) {
    const Vec3 way = normalized(at - from, kForward);
    const float distance_m = std::clamp(distance(from, at), kNearestM, kFarthestM);
    return {from + way * distance_m, heading_of(on_ground(way)), std::atan2(-way.y, length(on_ground(way))),
            distance_m};
}

float gap_to_stroke_px(Pixel pixel, Pixel from, Pixel to) {
    const Vec2 axis{to.x - from.x, to.y - from.y};
    const Vec2 offset{pixel.x - from.x, pixel.y - from.y};
    return length(offset - axis * saturate(dot(offset, axis) / std::max(dot(axis, axis), 1e-6F)));
}

OrbitCamera approach(const OrbitCamera& from, const OrbitCamera& to, float share) {
    const float turn = wrap_angle(to.heading - from.heading);
    const float gap =
        (distance(from.target, to.target) + std::abs(from.distance_m - to.distance_m)) / to.distance_m +
        std::abs(turn) + std::abs(from.pitch - to.pitch);
    if (gap < 1e-3F) {
        return to;
    }
    return {mix(from.target, to.target, share), wrap_angle(from.heading + turn * share),
            mix(from.pitch, to.pitch, share), mix(from.distance_m, to.distance_m, share)};
}

Projection::Projection(const OrbitCamera& camera, float width, float height)
    : eye_(camera.eye()),
      forward_(camera.forward()),
      right_(camera.right()),
      up_(camera.up()),
      middle_{width / 2, height / 2},
      focal_px_(std::max(height, 1.0F) / 2 / half_view_slope()) {}

float Projection::pixels_per_metre(Vec3 point) const {
    return focal_px_ / std::max(depth(point), 0.01F);
}

Pixel Projection::pixel_of(Vec3 point) const {
    const Vec3 in_pixels = (point - eye_) * pixels_per_metre(point);
    return {middle_.x + dot(in_pixels, right_), middle_.y - dot(in_pixels, up_)};
}

Vec3 Projection::ray_through(Pixel pixel) const {
    return normalized(forward_ * focal_px_ + right_ * (pixel.x - middle_.x) + up_ * (middle_.y - pixel.y));
}

bool Projection::sees(Vec3 centre, float radius_m) const {
    const float ahead = depth(centre);
    const auto within = [&](Vec3 axis, float half_size_px) {
        const float slope = half_size_px / focal_px_;
        return std::abs(dot(centre - eye_, axis)) - ahead * slope < radius_m * std::sqrt(1 + square(slope));
    };
    return ahead > -radius_m && within(right_, middle_.x) && within(up_, middle_.y);
}

}  // namespace throng
