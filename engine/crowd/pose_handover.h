// What a tick leaves for a device that makes the crowd's drawn poses. Nothing in a run depends on it.
#pragma once

#include <memory>
#include <vector>

#include "engine/crowd/cast.h"
#include "engine/graph/pose_program.h"

namespace throng {

class Inertialiser;
struct Reaction;

struct HandedPose {
    /// The rest holds only while the crowd has run so many ticks. IK and physics keep their agents back.
    std::int64_t tick = -1;
    std::int64_t jumped_at = 0;  ///< Changes whenever its offsets do.
    const Inertialiser* inertialiser = nullptr;
    int lane = 0;
    std::vector<PoseProgram::Step> steps;
    std::vector<PoseProgram::Sample> samples;
    std::vector<float> weights;

    void copy_tasks(const PoseProgram& program);
};

/// A crowd starts a new one whenever it is recast or restored.
struct PoseHandover {
    std::shared_ptr<const Cast> cast;
    std::vector<HandedPose> rows;  ///< Empty unless the crowd was asked to hand its poses over.

    /// For the agents whose poses physics has changed.
    void take_back(std::span<const Reaction> reactions);
};

/// Whether a device can make a character's upper body. If not, it can only skin the crowd's own poses.
bool is_posed_on_devices(const Rig& motion_rig, const Character& character);

/// The joints that the processor always poses, in rising order: the pelvis, and all that foot locking or the
/// ground moves in any other way than with the pelvis.
std::vector<int> stance_joints(const Rig& rig, const Retargeter& retargeter);

}  // namespace throng
