#include "engine/crowd/poser.h"

#include "engine/animation/standard_rig.h"

namespace throng {
namespace {

/// After so many half-lives an offset is far below what can be seen.
constexpr float kHalfLivesToRest = 8;
constexpr float kBendKept = 0.4F;   ///< An offset leaves a knee at least this share of its last tick's bend.
constexpr float kSoftBend = 0.25F;  ///< Radians either side of that limit, over which it sets in.
constexpr std::array kKnees{index_of(Role::left_lower_leg), index_of(Role::right_lower_leg)};

/// The greater of the value and 0, with the corner rounded off over `width` either side.
float soft_positive_part(float value, float width) {
    return std::abs(value) < width ? square(value + width) / (4 * width) : std::max(value, 0.0F);
}

/// Adds the offsets, but eases a humanoid's knees into being straight. An offset that carries on a
/// straightening knee would bend it backwards, and leg IK would then snap it from one side to the other.
void add_offsets_sparing_knees(std::span<const JointOffset> offsets, PoseView last, PoseSpan local) {
    const auto bend = [&](PoseView pose, std::size_t side) {
        return twist_angle(pose[kKnees[side]].rotation, kLeft);
    };
    const std::array animated{bend(local, 0), bend(local, 1)};
    add_offsets(offsets, local);
    for (std::size_t side = 0; side < kKnees.size(); ++side) {
        const float least = std::min(animated[side], kBendKept * bend(last, side));
        const float now = bend(local, side);
        const float width = std::min(std::abs(animated[side] - now), kSoftBend);
        Quat& knee = local[kKnees[side]].rotation;
        knee = knee * axis_angle(kLeft, soft_positive_part(least - now, width));
    }
}

}  // namespace

Poser::Poser(const Rig& motion_rig, const Character& character)
    : skeleton_(&motion_rig.skeleton),
      knows_knees_(is_standard_rig(motion_rig)),
      retargeter_(motion_rig, character.rig, character.retarget),
      locker_(character.rig),
      fitter_(character.rig) {}

void Poser::pose(PoseProgram& program, const NodeOutput& animation, const Placement& placement,
                 PoseState& state, PoseSpan model, const Terrain& terrain) const {
    const int joints = skeleton_->size();
    const PoseSpan older = PoseSpan(state.shown).subspan(state.poses_made % 2 * joints, joints);
    const PoseSpan newer = PoseSpan(state.shown).subspan((state.poses_made + 1) % 2 * joints, joints);
    const bool jumps = animation.jumped && state.poses_made > 0;
    thread_local Pose before;
    if (jumps) {
        const PoseView made = program.run(joints, -1);
        before.assign(made.begin(), made.end());
    }
    const PoseSpan local = program.run(joints);
    if (jumps) {
        absorb_jump(state.offsets, {state.poses_made > 1 ? older : newer, newer}, {before, local});
        state.blend_ticks_left =
            1 + static_cast<int>(kHalfLivesToRest * animation.blend_half_life_s * kTickHz);
    }
    if (state.blend_ticks_left > 0) {
        if (knows_knees_) {
            add_offsets_sparing_knees(state.offsets, newer, local);
        } else {
            add_offsets(state.offsets, local);
        }
        decay_offsets(state.offsets, SpringStep(animation.blend_half_life_s, kTickSeconds));
        --state.blend_ticks_left;
    }
    std::copy(local.begin(), local.end(), older.begin());
    ++state.poses_made;

    local_to_model(*skeleton_, local, local);
    retargeter_.apply(local, model);
    fitter_.shorten_stride(state.ground, terrain, placement.heading, model);
    locker_.apply(state.feet, placement, animation.contacts, model);
    fitter_.apply(state.ground, terrain, placement.heading, animation.contacts, model);
}

}  // namespace throng
