#include "tests/engine/style/styled_clips.h"

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/document/styles/style_edits.h"
#include "engine/workspace/source_files.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

constexpr int kPhaseBins = 8;

Quat mean_rotation(const Motion& motion, int role, int bin) {
    const bool strides = motion.phase.back() - motion.phase.front() > 0.9F;
    Quat mean;
    float count = 0;
    for (int frame = 0; frame + 1 < motion.frame_count(); ++frame) {
        const float phase = motion.phase[frame] - std::floor(motion.phase[frame]);
        if (!strides ||
            (motion.phase[frame + 1] > motion.phase[frame] && static_cast<int>(phase * kPhaseBins) == bin)) {
            const PoseView pose = motion.poses.frame(frame);
            const Quat own = pose[role].rotation;
            mean = slerp(mean, role == index_of(Role::spine) ? pose[0].rotation * own : own, 1 / ++count);
        }
    }
    return mean;
}

}  // namespace

StyleSample built_in_sample(const std::string& clip) {
    return carried_to(mannequin_rig(),
                      style_sample(Source{.path = clip, .data = built_in_asset()}, clip).value());
}

StyleSample real_sample(const std::string& path) {
    return style_sample(load_source(real_data_folder().value() / path).value()).value();
}

StyleSample carried_to(const Rig& rig, const StyleSample& sample) {
    return {sample.name, rig, retarget_motion(sample.motion, sample.rig, rig)};
}

void turn_role(Motion& motion, Role role, Vec3 turn) {
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        Quat& rotation = motion.poses.frame(frame)[index_of(role)].rotation;
        rotation = from_rotation_vector(turn) * rotation;
    }
}

Vec3 mean_place(const StyleSample& sample, Role role) {
    Vec3 sum;
    for (int frame = 0; frame < sample.motion.frame_count(); ++frame) {
        sum += model_pose(sample.rig.skeleton, sample.motion.poses.frame(frame))[(*sample.rig.humanoid)[role]]
                   .position;
    }
    return sum / static_cast<float>(sample.motion.frame_count());
}

float masked_difference(const Motion& a, const Motion& b, const std::vector<float>& mask) {
    float sum = 0;
    float count = 0;
    for (int role = 0; role < kRoleCount; ++role) {
        for (int bin = 0; mask[role] > 0 && bin < kPhaseBins; ++bin, ++count) {
            sum += square(angle_between(mean_rotation(a, role, bin), mean_rotation(b, role, bin)));
        }
    }
    return std::sqrt(sum / count);
}

}  // namespace throng::test
