// The built-in clips, and ways to turn them into the clips that people bring.
#pragma once

#include <functional>
#include <string_view>

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/mannequin/mannequin.h"

namespace throng::test {

const Rig& mannequin();
/// At 30 Hz. Throws if there is none of that name.
const GeneratedClip& built_in(std::string_view name);

/// The clip with `change` applied to each frame's pose. The hips are joint 0.
Clip changed(Clip clip, const std::function<void(float time_s, PoseSpan pose)>& change);
Clip frames(const Clip& clip, int first, int last);
/// Independent noise in every rotation, and 4 mm for each degree of it in the hips' position.
Clip with_noise(Clip clip, float degrees_each_axis);
/// A straight, steady clip with its travel taken out.
Clip in_place(const Clip& clip);
/// A straight cycle played several times.
Clip repeated(const Clip& cycle, int laps);

/// The model pose of a frame, placed by the root.
Pose world_pose(const Rig& rig, const Motion& motion, int frame);
/// The furthest that any joint of one motion is from its place in the other, over the frames of both.
float furthest_apart(const Rig& rig, const Motion& a, const Motion& b);
/// The greatest acceleration of any joint: in one frame, or in all, across a loop's seam too.
float acceleration_at(const Rig& rig, const Motion& motion, int frame);
float peak_acceleration(const Rig& rig, const Motion& motion);

/// What is wrong with the contacts, or nothing. Stances that are all but outside the clip may be missed.
std::string contact_faults(const Contacts& found, const Contacts& truth, float duration_s, float tolerance_s);

}  // namespace throng::test
