#include "engine/crowd/poser.h"

namespace throng {
namespace {

/// After so many half-lives an offset is far below what can be seen, and would go on to denormal numbers.
constexpr float kHalfLivesToRest = 12;

/// Samples a task some ticks away from its frame.
void sample(const PoseTask& task, float ticks, PoseSpan local) {
    const float frame = shown_frame(*task.motion, task.frame + ticks * task.frames_per_tick);
    sample_linear(task.motion->poses, frame * kTickSeconds, local);
}

}  // namespace

Poser::Poser(const Rig& motion_rig, const Character& character)
    : skeleton_(&motion_rig.skeleton),
      retargeter_(motion_rig, character.rig, character.retarget),
      locker_(character.rig) {}

void Poser::pose(const NodeOutput& animation, const Placement& placement, PoseState& state,
                 std::span<JointOffset> offsets, PoseSpan model) const {
    const std::size_t joints = offsets.size();
    thread_local Pose scratch;
    scratch.resize(std::max(scratch.size(), 4 * joints));
    const auto buffer = [&](std::size_t index) { return PoseSpan(scratch).subspan(index * joints, joints); };
    const PoseSpan local = buffer(0);
    sample(animation.pose, 0, local);

    const auto blend_ticks = static_cast<int>(kHalfLivesToRest * animation.blend_half_life_s * kTickHz);
    if (state.ticks_since_jump < blend_ticks) {
        decay_offsets(offsets, SpringStep(animation.blend_half_life_s, kTickSeconds));
        if (++state.ticks_since_jump == blend_ticks) {
            std::fill(offsets.begin(), offsets.end(), JointOffset{});
        }
    }
    if (animation.jumped && state.last.motion != nullptr) {
        sample(animation.pose, -1, buffer(1));
        sample(state.last, 0, buffer(2));
        sample(state.last, 1, buffer(3));
        absorb_jump(offsets, {buffer(2), buffer(3)}, {buffer(1), local});
        state.ticks_since_jump = 0;
    }
    if (state.ticks_since_jump < blend_ticks) {
        add_offsets(offsets, local);
    }
    state.last = animation.pose;

    local_to_model(*skeleton_, local, local);
    retargeter_.apply(local, model);
    const std::uint8_t contacts = animation.pose.motion->contacts[std::lround(animation.pose.frame)];
    locker_.apply(state.feet, placement, animation.lock_feet ? contacts : 0, model);
}

}  // namespace throng
