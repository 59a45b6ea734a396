#pragma once

#include "ui/viewport/decals.h"
#include "ui/viewport/orbit_camera.h"
#include "ui/viewport/shade_map.h"

namespace throng {

/// Streaks of rain about the camera, as they are at a time. None fall under a roof.
void add_rain(Decals& decals, const Scenery& scenery, const ShadeMap& shade, const OrbitCamera& camera,
              const Projection& projection, double time_s);

}  // namespace throng
