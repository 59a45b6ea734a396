#include "engine/bake/unsound_frames.h"

#include "engine/analysis/clip/series.h"

namespace throng {
namespace {

constexpr int kLurchSpan = 3;
constexpr int kLurchMargin = kTickHz / 5;
constexpr float kMostRootAcceleration =
    30;  ///< Metres a second, squared. A sprinter's swerve has under half.
constexpr float kMostRootTurnRate = radians(720);

constexpr int kJoltMargin = kTickHz / 10;
/// The acceleration that a limb may keep, in m/s², with so much more for each m/s of travel. It leaves room
/// for a faster play rate and for foot locking.
constexpr float kRestingJolt = 68;
constexpr float kJoltForSpeed = 28;
constexpr float kPelvisJoltShare = 0.4F;
/// A clip that jolts in more than this share of its frames is taken to be meant so.
constexpr float kMostJoltingShare = 0.4F;

bool lurches(const Motion& motion, int frame) {
    constexpr float kSpanS = kLurchSpan * kTickSeconds;
    const Placement& before = motion.root[frame - kLurchSpan];
    const Placement& after = motion.root[frame + kLurchSpan];
    return length(before.position + after.position - motion.root[frame].position * 2) >
               kMostRootAcceleration * square(kSpanS) ||
           std::abs(after.heading - before.heading) > kMostRootTurnRate * 2 * kSpanS;
}

bool jolts(const Motion& motion, const Rig& rig, int frame) {
    Pose model(rig.skeleton.size());
    std::vector<Vec3> bends(model.size());
    for (const int away : {-1, 0, 1}) {
        local_to_model(rig.skeleton, motion.poses.frame(frame + away), model);
        const Transform root = to_transform(relative(motion.root[frame], motion.root[frame + away]));
        for (std::size_t joint = 0; joint < model.size(); ++joint) {
            bends[joint] += (root * model[joint].position) * (away == 0 ? -2.0F : 1.0F);
        }
    }
    const float speed = length(motion.root[frame + 1].position - motion.root[frame].position) * kTickHz;
    const float most =
        (kRestingJolt + kJoltForSpeed * speed) * std::max(rig.leg_length_m, 1.0F) / square(kTickHz);
    return length(bends[rig.pelvis]) > kPelvisJoltShare * most ||
           std::ranges::any_of(bends, [most](Vec3 bend) { return length(bend) > most; });
}

clips::Flags jolting_frames(const Motion& motion, const Rig& rig, std::span<const Interval> glitches) {
    const auto frame_at = [&](float time_s) {
        return static_cast<int>((time_s - motion.source_start_s) / motion.source_step_s);
    };
    clips::Flags jolting(motion.frame_count());
    for (const Interval glitch : glitches) {
        const int last = std::min(frame_at(glitch.end_s) + kJoltMargin, motion.frame_count() - 2);
        for (int frame = std::max(frame_at(glitch.start_s) - kJoltMargin, 1); frame <= last; ++frame) {
            if (jolts(motion, rig, frame)) {
                clips::mark(jolting, {frame - kJoltMargin, frame + kJoltMargin});
            }
        }
    }
    const auto count = static_cast<float>(std::ranges::count(jolting, 1));
    return count > kMostJoltingShare * static_cast<float>(jolting.size()) ? clips::Flags(jolting.size())
                                                                          : jolting;
}

}  // namespace

std::vector<int> unsound_frames(const Motion& motion, const Rig& rig, std::span<const Interval> glitches) {
    if (motion.loops) {
        return {};
    }
    clips::Flags unsound = jolting_frames(motion, rig, glitches);
    for (int frame = kLurchSpan; frame + kLurchSpan < motion.frame_count(); ++frame) {
        if (lurches(motion, frame)) {
            clips::mark(unsound, {frame - kLurchMargin, frame + kLurchMargin});
        }
    }
    std::vector<int> frames;
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        if (unsound[frame] != 0) {
            frames.push_back(frame);
        }
    }
    return frames;
}

}  // namespace throng
