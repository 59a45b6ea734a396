// The poses' trial: a small crowd of the real cast, whose poses are drawn on every tick.
#include <bit>
#include <chrono>
#include <limits>

#include "engine/compute/poses/opencl_poses.h"
#include "engine/compute/poses/pose_device.h"
#include "engine/crowd/crowd.h"
#include "engine/crowd/tick_phases.h"

namespace throng {
namespace {

constexpr int kTrialTicks = 16;

/// A dispatch costs a small crowd more than a large one, so the trial's is of about the real one's size.
int trial_agents(const CrowdSettings& settings) {
    return settings.agents < 256 ? 128 : settings.agents < 1024 ? 512 : 2048;
}

/// Of the best tick, from the start of the animation to the drawn poses. Null is the native path.
std::optional<double> time_poses(PoseDevice* device, const Cast& cast, const CrowdSettings& settings,
                                 const Parallel& parallel) {
    Crowd crowd(cast, {Scenario::wander, trial_agents(settings), 1, settings.animate, settings.manner});
    DrawnPoses poses;
    double best = std::numeric_limits<double>::infinity();
    for (int tick = 0; tick < kTrialTicks; ++tick) {
        // The last tick leaves the crowd's own poses whole, to check the device's against.
        const Handover handover = tick + 1 < kTrialTicks ? Handover::instead : Handover::beside;
        crowd.hand_over_poses(device != nullptr ? handover : Handover::none);
        crowd.tick(parallel);
        const auto start = std::chrono::steady_clock::now();
        if (device == nullptr) {
            draw_natively(crowd, poses);
        } else if (!device->draw(crowd, poses)) {
            return std::nullopt;
        }
        const std::chrono::duration<double> drawing = std::chrono::steady_clock::now() - start;
        best = std::min(best, crowd.tick_times()[TickPhase::animation] + drawing.count());
    }
    // A driver that miscompiles a kernel must not win.
    DrawnPoses expected;
    draw_natively(crowd, expected);
    return largest_difference(crowd, poses, expected) <= kPoseTolerance
               ? best
               : std::numeric_limits<double>::infinity();
}

}  // namespace

Hash pose_trial_kind(const Cast& cast, const CrowdSettings& settings) {
    std::size_t joints = 0;
    for (const CastMember& member : cast.members) {
        joints += member.character.rig.skeleton.parents.size();
    }
    return Hash().add(std::bit_width(joints / cast.members.size())).add(trial_agents(settings));
}

Trial try_pose_devices(const Cast& cast, const CrowdSettings& settings, const Parallel& parallel) {
    const Hash work = opencl::pose_kernels_hash().add(pose_trial_kind(cast, settings).value());
    return hold_trial(work, [&](int device) {
        if (device == kNativeDevice) {
            return time_poses(nullptr, cast, settings, parallel);
        }
        const auto opened = open_pose_device(device);
        return opened ? time_poses(opened->get(), cast, settings, parallel) : std::nullopt;
    });
}

}  // namespace throng
