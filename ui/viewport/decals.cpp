#include "ui/viewport/decals.h"

namespace throng {

void add_ring(Decals& decals, Vec3 centre, float radius_m, Rgba color) {
    decals.push_back({centre, centre, radius_m, with_alpha(color, 0.22F)});
    decals.push_back({.from = centre, .to = centre, .radius_m = radius_m, .color = color, .outline = 0.11F});
}

void add_path(Decals& decals, std::span<const Placement> path, float radius_m, Rgba color) {
    for (std::size_t index = 1; index < path.size(); ++index) {
        decals.push_back(
            {at_height(path[index - 1].position), at_height(path[index].position), radius_m, color});
    }
}

void add_facing(Decals& decals, const Placement& placement, float size_m, Rgba color) {
    const auto at = [&](float left, float ahead) {
        return at_height(placement.position + rotate(Vec2{left, ahead} * size_m, placement.heading));
    };
    for (const float side : {-0.6F, 0.6F}) {
        decals.push_back({at(side, -0.4F), at(0, 0.6F), size_m * 0.16F, color});
    }
}

void add_overlay(Decals& decals, Vec3 from, Vec3 to, float radius_m, Rgba color, Vec3 eye) {
    decals.push_back({.from = from,
                      .to = to,
                      .radius_m = radius_m,
                      .color = color,
                      .normal = normalized(eye - from),
                      .in_front = true});
}

}  // namespace throng
