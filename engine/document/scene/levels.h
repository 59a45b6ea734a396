// Imported models in a scene.
#pragma once

#include "engine/crowd/scene/prop_shapes.h"
#include "engine/document/project.h"

namespace throng {

/// Of every source that has no skeleton.
PropModels imported_models(const Project& project);

/// Whether a model of this size is a place to walk in, and not a thing to hold or to stand about.
constexpr bool is_level_size(Vec3 size_m) {
    return std::min(size_m.x, size_m.z) >= 2 && std::max(size_m.x, size_m.z) >= 6;
}
bool is_level(const Source& source);

/// Stands a model with the middle of its base at a place.
Id place_model(Project& project, Id source, Vec3 position);

/// Puts a level in the scene at its own coordinates, so that they stay those of the user's game. Where the
/// project has no scene, the level becomes it: the crowd strolls on its ground, and there is no floor unless
/// the level lacks one. A level that is in the scene already is not added again.
Id place_level(Project& project, Id source);

}  // namespace throng
