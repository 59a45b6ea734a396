// Adding joints to a project's scene, inside a history's edit.
#pragma once

#include <vector>

#include "engine/core/math.h"
#include "engine/document/project.h"

namespace throng {

/// The last three are configurable joints, with one turn, all turns or one slide left open.
enum class JointSort { fixed, spring, hinge, ball, slider };

/// A place on a prop, from its origin and along its axes; with no prop, in the world.
struct JointEnd {
    Id prop;
    Vec3 anchor;
};

/// Only a spring heeds the base's anchor, and it starts at its rest length. If neither prop has a mass, the
/// first is given one. None if the first is no prop, or both are the same.
Id join_props(Project& project, JointSort sort, const JointEnd& body, const JointEnd& base);

enum class JointPreset { swing_door, hanging_sign, breaking_barrier };

/// The width that a preset takes up, across its heading.
float preset_width_m(JointPreset preset);

/// Adds its props and its joint, to be walked through or under along the heading. Returns the props.
std::vector<Id> place_preset(Project& project, JointPreset preset, Vec3 position, float heading);

}  // namespace throng
