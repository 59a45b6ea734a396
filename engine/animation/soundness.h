// Checks of data that came from a file: all that other code indexes by, and that numbers are finite.
#pragma once

#include "engine/animation/model.h"
#include "engine/animation/motion.h"
#include "engine/animation/rig.h"

namespace throng {

/// In a file's units. It keeps the squares of sums of lengths finite.
inline constexpr float kMaxCoordinate = 1e9F;

/// False for NaN too.
inline bool is_sane(float value) {
    return std::abs(value) <= 2 * kMaxCoordinate;
}

inline bool is_size(float value) {
    return value > 0 && value <= kMaxCoordinate;
}

/// Whether every rotation is a unit quaternion, and every position finite and of a sane size.
bool is_rigid(PoseView transforms);

bool is_sound(const Skeleton& skeleton);
bool is_sound(const HumanoidMap& map, int joint_count, bool must_be_whole);
/// A prop's rig, which has no joints, is sound too.
bool is_sound(const Rig& rig);
bool is_sound(const Mesh& mesh, const Model& model, int joint_count);
bool is_sound(const Material& material, const Model& model);
bool is_sound(const Model& model, int joint_count);
bool is_sound(const Motion& motion, int joint_count);

}  // namespace throng
