// Places to walk in, built of props.
#pragma once

#include "engine/bake/bake_navigation.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

inline Scene floor_of(Vec2 size) {
    Scene scene;
    scene.floor_size = size;
    return scene;
}

inline void add_prop(Scene& scene, Shape shape, Vec3 position, Vec3 size, float heading = 0) {
    Prop& prop = scene.props.emplace_back();
    prop.shape = shape;
    prop.place = {position, yaw(heading), size};
}

inline std::shared_ptr<const NavMesh> mesh_of(const Scene& scene) {
    return std::make_shared<const NavMesh>(bake_navigation(level_triangles(scene, {})).value());
}

/// A wall 20 cm thick right across the floor, through `door`, where it has a gap.
inline void add_wall_with_door(Scene& scene, Vec3 door, float door_width, float heading = 0) {
    const float wing = scene.floor_size.x + scene.floor_size.z;
    for (const float side : {-1.0F, 1.0F}) {
        add_prop(scene, Shape::box, door + yaw(heading) * kLeft * (side * (door_width + wing) / 2),
                 {wing, 2.5F, 0.2F}, heading);
    }
}

/// A deck 3 m up over 0 < z < 6, with stairs to it at x = -4 and a ramp at x = 4.
inline Scene two_storeys() {
    Scene scene = floor_of({24, 30});
    add_prop(scene, Shape::box, {0, 2.8F, 3}, {12, 0.2F, 6});
    add_prop(scene, Shape::stairs, {-4, 0, -2.7F}, {2, 3, 5.4F});
    add_prop(scene, Shape::ramp, {4, 0, -5}, {2, 3, 10});
    return scene;
}

/// Walls, blocks and pillars at any angle, which shut some parts off.
inline Scene random_level(std::uint64_t seed, float side = 30, int props = 45) {
    Scene scene = floor_of({side, side});
    Random random(seed);
    for (int prop = 0; prop < props; ++prop) {
        const Vec3 position{random.uniform(-side, side) / 2, 0, random.uniform(-side, side) / 2};
        const Vec3 wall{random.uniform(3, 12), 2.5F, 0.3F};
        const Vec3 block{random.uniform(0.6F, 3), 2.5F, random.uniform(0.6F, 3)};
        add_prop(scene, prop % 3 == 2 ? Shape::cylinder : Shape::box, position, prop % 3 == 0 ? wall : block,
                 random.uniform(0, kPi));
    }
    return scene;
}

}  // namespace throng
