#include "engine/crowd/pose_handover.h"

#include "engine/animation/retargeting/body_writer.h"
#include "engine/animation/standard_rig.h"
#include "engine/crowd/physics/physics_state.h"

namespace throng {

void HandedPose::copy_tasks(const PoseProgram& program) {
    steps.assign(program.steps().begin(), program.steps().end());
    samples.assign(program.samples().begin(), program.samples().end());
    for (const PoseProgram::Step& step : steps) {
        if (step.operation == PoseProgram::Operation::blend) {
            weights.resize(std::max<std::size_t>(weights.size(), step.first + step.count));
            for (int index = step.first; index < step.first + step.count; ++index) {
                weights[index] = program.weight_at(index);
            }
        }
    }
}

void PoseHandover::take_back(std::span<const Reaction> reactions) {
    for (const Reaction& reaction : rows.empty() ? std::span<const Reaction>() : reactions) {
        rows[reaction.agent].tick = -1;
    }
}

bool is_posed_on_devices(const Rig& motion_rig, const Character& character) {
    if (motion_rig.humanoid && character.rig.humanoid) {
        return is_standard_rig(motion_rig) && character.retarget.muscle_limits.empty();
    }
    return motion_rig.skeleton.size() == character.rig.skeleton.size();
}

std::vector<int> stance_joints(const Rig& rig, const Retargeter& retargeter) {
    const Skeleton& skeleton = rig.skeleton;
    const BodyWriter* writer = retargeter.writer();
    // Retargeting leaves the joints above the body undriven, and may hang a loose one on a leg.
    std::vector<bool> is_stance(skeleton.size(), writer != nullptr);
    for (const BodyWriter::Drive& drive :
         writer != nullptr ? writer->drives() : std::span<const BodyWriter::Drive>()) {
        is_stance[drive.joint] = drive.role >= index_of(Role::left_upper_leg) ||
                                 (drive.parent != drive.joint && is_stance[drive.parent]);
    }
    std::vector<int> joints;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const auto carries = [&](const Leg& leg) {
            return skeleton.descends_from(joint, leg.hip) || skeleton.descends_from(joint, leg.knee) ||
                   skeleton.descends_from(joint, leg.ankle) || skeleton.descends_from(joint, leg.toe);
        };
        if (joint == rig.pelvis || is_stance[joint] ||
            std::any_of(rig.legs.begin(), rig.legs.end(), carries)) {
            joints.push_back(joint);
        }
    }
    return joints;
}

}  // namespace throng
