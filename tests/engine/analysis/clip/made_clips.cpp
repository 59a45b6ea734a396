#include "tests/engine/analysis/clip/made_clips.h"

#include <stdexcept>

#include "engine/core/random.h"

namespace throng::test {
namespace {

Vec3 travel_of(const Clip& clip) {
    return at_height(on_ground(clip.frame(clip.frame_count() - 1)[0].position - clip.frame(0)[0].position));
}

}  // namespace

const Rig& mannequin() {
    static const Rig rig = mannequin_rig();
    return rig;
}

const GeneratedClip& built_in(std::string_view name) {
    static const std::vector<GeneratedClip> clips = generate_built_in_clips(30);
    for (const GeneratedClip& made : clips) {
        if (made.clip.name == name) {
            return made;
        }
    }
    throw std::invalid_argument(std::string(name));
}

Clip changed(Clip clip, const std::function<void(float, PoseSpan)>& change) {
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        change(static_cast<float>(frame) / clip.fps, clip.frame(frame));
    }
    return clip;
}

Clip frames(const Clip& clip, int first, int last) {
    Clip part{clip.name, clip.fps, clip.joint_count};
    for (int frame = first; frame <= last; ++frame) {
        part.keys.insert(part.keys.end(), clip.frame(frame).begin(), clip.frame(frame).end());
    }
    return part;
}

Clip with_noise(Clip clip, float degrees_each_axis) {
    Random random(7);
    const auto normal = [&] { return random.uniform(-1, 1) + random.uniform(-1, 1) + random.uniform(-1, 1); };
    const auto noise = [&] { return Vec3{normal(), normal(), normal()} * degrees_each_axis; };
    return changed(std::move(clip), [&](float, PoseSpan pose) {
        for (Transform& key : pose) {
            key.rotation = normalized(key.rotation * from_rotation_vector(noise() * radians(1)));
        }
        pose[0].position += noise() * 0.004F;
    });
}

Clip in_place(const Clip& clip) {
    const Vec3 velocity = travel_of(clip) / clip.duration_s();
    return changed(clip, [&](float time_s, PoseSpan pose) { pose[0].position -= velocity * time_s; });
}

Clip repeated(const Clip& cycle, int laps) {
    Clip take = cycle;
    for (int lap = 1; lap < laps; ++lap) {
        const Clip next = changed(frames(cycle, 1, cycle.frame_count() - 1), [&](float, PoseSpan pose) {
            pose[0].position += travel_of(cycle) * static_cast<float>(lap);
        });
        take.keys.insert(take.keys.end(), next.keys.begin(), next.keys.end());
    }
    return take;
}

Pose world_pose(const Rig& rig, const Motion& motion, int frame) {
    const auto at = static_cast<float>(frame);
    Pose pose = model_pose(rig.skeleton, motion.poses.frame(static_cast<int>(shown_frame(motion, at))));
    for (Transform& joint : pose) {
        joint = to_transform(root_at(motion, at)) * joint;
    }
    return pose;
}

float furthest_apart(const Rig& rig, const Motion& a, const Motion& b) {
    float furthest = 0;
    for (int frame = 0; frame < std::min(a.frame_count(), b.frame_count()); ++frame) {
        const Pose first = model_pose(rig.skeleton, a.poses.frame(frame));
        const Pose second = model_pose(rig.skeleton, b.poses.frame(frame));
        for (std::size_t joint = 0; joint < first.size(); ++joint) {
            furthest = std::max(furthest, distance(first[joint].position, second[joint].position));
        }
    }
    return furthest;
}

float acceleration_at(const Rig& rig, const Motion& motion, int frame) {
    const Pose before = world_pose(rig, motion, frame - 1);
    const Pose now = world_pose(rig, motion, frame);
    const Pose after = world_pose(rig, motion, frame + 1);
    float most = 0;
    for (std::size_t joint = 0; joint < now.size(); ++joint) {
        most =
            std::max(most, length(before[joint].position - now[joint].position * 2 + after[joint].position));
    }
    return most * kTickHz * kTickHz;
}

float peak_acceleration(const Rig& rig, const Motion& motion) {
    float peak = 0;
    for (int frame = 1; frame < motion.frame_count() + (motion.loops ? 1 : -1); ++frame) {
        peak = std::max(peak, acceleration_at(rig, motion, frame));
    }
    return peak;
}

std::string contact_faults(const Contacts& found, const Contacts& truth, float duration_s,
                           float tolerance_s) {
    if (found.size() != truth.size()) {
        return "another number of legs";
    }
    std::string faults;
    const auto list_unmatched = [&](const Contacts& these, const Contacts& those, const char* fault) {
        for (std::size_t leg = 0; leg < these.size(); ++leg) {
            for (const Interval stance : these[leg]) {
                const bool matched = std::ranges::any_of(those[leg], [&](Interval other) {
                    return std::abs(other.start_s - stance.start_s) <= tolerance_s &&
                           std::abs(other.end_s - stance.end_s) <= tolerance_s;
                });
                if (!matched && stance.end_s > 2 * tolerance_s &&
                    stance.start_s < duration_s - 2 * tolerance_s) {
                    faults += fault + std::to_string(leg) + ": " + std::to_string(stance.start_s) + " to " +
                              std::to_string(stance.end_s) + "\n";
                }
            }
        }
    };
    list_unmatched(truth, found, "missed on leg ");
    list_unmatched(found, truth, "invented on leg ");
    return faults;
}

}  // namespace throng::test
