#pragma once

#include <vector>

#include "engine/export/gltf/glb.h"

namespace throng {

struct Venue;

/// One for each of the scene's props, in their order and colours, where they start; then the floor, if the
/// scene has one.
std::vector<GlbProp> scene_props(const Venue& venue);

/// A scene item's name, or for one with none its kind and its id.
std::string scene_item_name(const Venue& venue, Id item, const char* kind);

}  // namespace throng
