// Finds where people can walk, with Recast.
#pragma once

#include <span>
#include <vector>

#include "engine/core/cancellation.h"
#include "engine/core/parallel.h"
#include "engine/crowd/scene/prop_shapes.h"

namespace throng {

inline constexpr float kMostLevelSide = 1000;   ///< Metres, along x and along z.
inline constexpr float kMostLevelHeight = 200;  ///< Metres from the lowest point to the highest.
inline constexpr float kHeadroom = 1.8F;        ///< Metres that a walker needs above the ground.
inline constexpr float kMostSlopeDegrees = 40;

/// The floor and the fixed obstacles, in the world. The mesh depends on nothing else, so a bake can be
/// remembered by these.
std::vector<Triangle> level_triangles(const Scene& scene, const PropModels& models);

/// The mesh is empty where nothing can be walked on. It fails for a level beyond the limits, and when it is
/// cancelled.
Result<NavMeshData> bake_navigation(std::span<const Triangle> level, const Cancellation& cancellation = {},
                                    const Parallel& parallel = {});

}  // namespace throng
