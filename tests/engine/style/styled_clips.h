// Clips and measures that the tests of styles share.
#pragma once

#include <string>

#include "engine/analysis/style/extract_style.h"

namespace throng::test {

/// On the mannequin's standard rig.
StyleSample built_in_sample(const std::string& clip);
/// A file of the real data, named from its top, on its own rig.
StyleSample real_sample(const std::string& path);
StyleSample carried_to(const Rig& rig, const StyleSample& sample);

/// Turns a role in every frame, in its parent's axes.
void turn_role(Motion& motion, Role role, Vec3 turn);

/// The mean of a role's position, in the root's frame.
Vec3 mean_place(const StyleSample& sample, Role role);

/// The RMS angle between two motions' joints in a mask, compared by their mean poses in each eighth of the
/// stride. The spine is counted from the root, since it stands in for hips that are not in the mask.
float masked_difference(const Motion& a, const Motion& b, const std::vector<float>& mask);

}  // namespace throng::test
