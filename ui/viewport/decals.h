// Everything in a view that is not a body is made of one flat shape, a stroke with round ends: shadows,
// rings, paths, footprints, bones and distant agents. All of them take one draw call.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/math.h"

namespace throng {

/// 0xAARRGGBB, in sRGB.
using Rgba = std::uint32_t;

constexpr Rgba with_alpha(Rgba color, float alpha) {
    return (color & 0xFFFFFFU) | (static_cast<Rgba>(saturate(alpha) * 255) << 24);
}

struct Decal {
    Vec3 from;
    Vec3 to;
    float radius_m = 0;
    Rgba color = 0;
    Vec3 normal = kUp;      ///< Of the plane in which it lies.
    float outline = 0;      ///< The share of the radius that is drawn, from the edge in; 0 fills it.
    float softness = 0;     ///< The share of the radius over which the edge fades.
    bool in_front = false;  ///< Shows through bodies.
};

/// Later decals cover earlier ones.
using Decals = std::vector<Decal>;

/// Four corners in turn, tinted. A triangle repeats its last. Patches go under decals, in the same draw call.
struct Patch {
    std::array<Vec3, 4> corners;
    Rgba color = 0;
};

void add_ring(Decals& decals, Vec3 centre, float radius_m, Rgba color);
/// A line on the ground through the placements' positions.
void add_path(Decals& decals, std::span<const Placement> path, float radius_m, Rgba color);
/// An arrowhead on the ground that points where the placement faces.
void add_facing(Decals& decals, const Placement& placement, float size_m, Rgba color);
/// A stroke that faces the eye and shows through bodies.
void add_overlay(Decals& decals, Vec3 from, Vec3 to, float radius_m, Rgba color, Vec3 eye);

}  // namespace throng
