// What follows from a scene's data alone.
#pragma once

#include <cstdint>

#include "engine/crowd/scene/scene.h"

namespace throng {

/// The time of the scene's cues and keys after so many ticks. It starts again with `Scene::repeat_s`.
float scene_time_s(const Scene& scene, std::int64_t ticks);

/// It moves steadily from key to key, and stays at the first before it and at the last after it. With no
/// keys it is at `Prop::place`.
PropPlace place_at(const Prop& prop, float time_s);

bool holds(const Footprint& area, Vec3 position);

/// The crowd's size at which each population has just its count.
int starting_agents(const Scene& scene);

}  // namespace throng
