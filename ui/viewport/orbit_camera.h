#pragma once

#include "engine/core/math.h"

namespace throng {

inline constexpr float kFieldOfView = radians(38);  ///< From top to bottom.

/// A camera that looks at a point from above the ground.
struct OrbitCamera {
    Vec3 target;
    float heading = kPi;        ///< In which it looks.
    float pitch = radians(15);  ///< Downwards.
    float distance_m = 6;

    Vec3 forward() const;
    Vec3 right() const { return at_height(-left_of(heading_direction(heading))); }
    Vec3 up() const { return cross(right(), forward()); }
    Vec3 eye() const { return target - forward() * distance_m; }

    void orbit(float turn, float tilt);
    /// Multiplies the distance.
    void zoom(float factor);
    /// Moves along the ground so that the scene follows a drag, given in heights of the view.
    void pan(float rightwards, float downwards);
    /// Looks at a sphere from just far enough to see all of it. `aspect` is width over height.
    void frame(Vec3 centre, float radius_m, float aspect);

    bool operator==(const OrbitCamera&) const = default;
};

/// The camera that stands at one point and looks at another.
OrbitCamera camera_looking(Vec3 from, Vec3 at);

/// Part of the way from one camera to another, or `to` itself once they cannot be told apart.
OrbitCamera approach(const OrbitCamera& from, const OrbitCamera& to, float share);

/// Pixels from a view's top left corner.
struct Pixel {
    float x = 0;
    float y = 0;
};

/// How far a pixel is from the line between two others.
float gap_to_stroke_px(Pixel pixel, Pixel from, Pixel to);

/// A camera's picture on a view of some size.
class Projection {
public:
    Projection(const OrbitCamera& camera, float width, float height);

    Vec3 eye() const { return eye_; }
    /// Metres in front of the camera; negative behind it.
    float depth(Vec3 point) const { return dot(point - eye_, forward_); }
    float pixels_per_metre(Vec3 point) const;
    /// For a point in front of the camera.
    Pixel pixel_of(Vec3 point) const;
    /// The unit direction from the eye through a pixel.
    Vec3 ray_through(Pixel pixel) const;
    /// True if any of the sphere may be in the picture.
    bool sees(Vec3 centre, float radius_m) const;

private:
    Vec3 eye_;
    Vec3 forward_;
    Vec3 right_;
    Vec3 up_;
    Pixel middle_;
    float focal_px_;
};

}  // namespace throng
