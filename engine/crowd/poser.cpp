#include "engine/crowd/poser.h"

namespace throng {
namespace {

/// After so many half-lives an offset is far below what can be seen.
constexpr float kHalfLivesToRest = 8;

}  // namespace

Poser::Poser(const Rig& motion_rig, const Character& character)
    : skeleton_(&motion_rig.skeleton),
      retargeter_(motion_rig, character.rig, character.retarget),
      locker_(character.rig) {}

void Poser::pose(PoseProgram& program, const NodeOutput& animation, const Placement& placement,
                 PoseState& state, PoseSpan model) const {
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
        add_offsets(state.offsets, local);
        decay_offsets(state.offsets, SpringStep(animation.blend_half_life_s, kTickSeconds));
        --state.blend_ticks_left;
    }
    std::copy(local.begin(), local.end(), older.begin());
    ++state.poses_made;

    local_to_model(*skeleton_, local, local);
    retargeter_.apply(local, model);
    locker_.apply(state.feet, placement, animation.contacts, model);
}

}  // namespace throng
