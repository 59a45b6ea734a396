// Directions here are in the rest pose's model space, as they lie on one joint. A skeleton's bones and
// the axes of that space are the same in all its files, so they are preferred to what a clip measures.
#include "engine/analysis/rig/humanoid_map.h"
#include "engine/analysis/rig/t_pose.h"

namespace throng {
namespace {

using enum Role;

constexpr float kNeckLean = radians(20);
constexpr float kClavicleDroop = radians(15);

/// `preferred` if it is near enough to what was measured, otherwise `fallback`.
Vec3 prefer(Vec3 preferred, Vec3 measured, float tolerance_degrees, Vec3 fallback) {
    return length(preferred) > 0 && angle_between(preferred, measured) < radians(tolerance_degrees)
               ? normalized(preferred)
               : fallback;
}

Vec3 snapped(Vec3 measured, float tolerance_degrees) {
    return prefer(nearest_axis(measured), measured, tolerance_degrees, normalized(measured));
}

/// The turn that takes `main` exactly to `main_to`, and `side` as near as it can to `side_to`.
Quat align(Vec3 main, Vec3 side, Vec3 main_to, Vec3 side_to) {
    const auto frame = [](Vec3 first, Vec3 second) {
        const Vec3 x = normalized(first);
        const Vec3 y = normalized(across(second, x), rotation_between(kLeft, x) * kUp);
        return from_axes(x, y, cross(x, y));
    };
    return frame(main_to, side_to) * inverse(frame(main, side));
}

/// The mean of a world direction of each frame, as it lies on a joint.
template <class Direction>
Vec3 mean_on(const Evidence& evidence, int joint, const Direction& direction) {
    Vec3 sum;
    for (const Pose& frame : evidence.frames) {
        sum += inverse(frame[joint].rotation) * direction(frame);
    }
    return evidence.rest[joint].rotation * sum / static_cast<float>(evidence.frames.size());
}

Vec3 hips_left(const HumanoidMap& map, PoseView pose) {
    return normalized(pose[map[left_upper_leg]].position - pose[map[right_upper_leg]].position);
}

/// The sky, as it lies on a joint while the ankle is at its lowest.
Vec3 up_in_stance(const Evidence& evidence, int ankle, int joint) {
    std::vector<float> heights;
    heights.reserve(evidence.frames.size());
    for (const Pose& frame : evidence.frames) {
        heights.push_back(frame[ankle].position.y);
    }
    const float low = percentile(heights, 0.15F);
    return mean_on(evidence, joint,
                   [&](const Pose& pose) { return pose[ankle].position.y <= low ? kUp : Vec3{}; });
}

bool bones_lie_on_axes(const Evidence& evidence, const HumanoidMap& map) {
    for (const SideRoles& side : kSides) {
        for (const Role role : {side.lower_arm, side.hand, side.lower_leg, side.foot}) {
            const Vec3 bone = inverse(evidence.rest[map[role_info(role).parent.value_or(hips)]]) *
                              evidence.rest[map[role]].position;
            if (angle_between(bone, nearest_axis(bone)) > radians(15)) {
                return false;
            }
        }
    }
    return true;
}

class Stander {
public:
    Stander(const Evidence& evidence, const HumanoidMap& map)
        : evidence_(evidence), map_(map), turner_(evidence.skeleton, map, plainest_frame()) {}

    BodyTurner stand() && {
        stand_pelvis();
        stand_trunk();
        for (const SideRoles& side : kSides) {
            stand_arm(side);
            stand_leg(side);
        }
        return std::move(turner_);
    }

private:
    /// Joints with no role keep what they have in this frame.
    const Pose& plainest_frame() const {
        const auto height = [this](const Pose& pose) {
            return distance(pose[map_[head]].position, pose[map_[left_foot]].position) +
                   distance(pose[map_[head]].position, pose[map_[right_foot]].position);
        };
        return *std::max_element(evidence_.frames.begin(), evidence_.frames.end(),
                                 [&](const Pose& a, const Pose& b) { return height(a) < height(b); });
    }

    void set(int joint, Quat turn) { turner_.set_rotation(joint, turn * evidence_.rest[joint].rotation); }

    Vec3 bone(int from, int to) const {
        return mean_on(evidence_, from,
                       [=](const Pose& pose) { return pose[to].position - pose[from].position; });
    }
    Vec3 seen_up(int joint) const {
        return mean_on(evidence_, joint,
                       [this](const Pose& pose) { return normalized(trunk_of(map_, pose)); });
    }
    Vec3 shoulders_left(PoseView pose) const {
        const bool collars =
            map_.has(left_shoulder) && map_.has(right_shoulder) &&
            distance(pose[map_[left_shoulder]].position, pose[map_[right_shoulder]].position) >
                0.03F * length(trunk_of(map_, pose));
        return normalized(pose[map_[collars ? left_shoulder : left_upper_arm]].position -
                          pose[map_[collars ? right_shoulder : right_upper_arm]].position);
    }
    /// The body's left, from the hips' at 0 to the shoulders' at 1. Frames with a twisted trunk count less.
    Vec3 seen_left(int joint, float height) const {
        return mean_on(evidence_, joint, [&](const Pose& pose) {
            const Vec3 low = hips_left(map_, pose);
            const Vec3 high = shoulders_left(pose);
            return mix(low, high, height) / (1 + square(angle_between(low, high) / radians(10)));
        });
    }

    void stand_pelvis() {
        const int pelvis = map_[hips];
        const Vec3 left = seen_left(pelvis, 0);
        const Vec3 up = seen_up(pelvis);
        const Vec3 from_legs = mean_on(evidence_, pelvis, [&](const Pose& pose) {
            return (pose[pelvis].position - between_hips(map_, pose)) / length(trunk_of(map_, pose));
        });
        const Vec3 by_axis = snapped(up, 30);
        set(pelvis, align(left, length(from_legs) > 0.05F ? prefer(from_legs, up, 25, by_axis) : by_axis,
                          kLeft, kUp));
    }

    void stand_trunk() {
        const std::vector<int> line = chain_between(turner_.tree().parents, map_[hips], map_[head]);
        const int top = map_[mapped_parent(map_, neck).value_or(spine)];
        const auto trunk_bones =
            static_cast<std::size_t>(std::find(line.begin(), line.end(), top) - line.begin()) + 1;
        for (std::size_t index = 0; index + 1 < line.size(); ++index) {
            const int joint = line[index];
            const Vec3 along = bone(joint, line[index + 1]);
            const Vec3 left =
                seen_left(joint, saturate(static_cast<float>(index + 1) / static_cast<float>(trunk_bones)));
            if (evidence_.bone[line[index + 1]] < 0.01F * evidence_.reach[joint]) {
                set(joint, align(snapped(seen_up(joint), 30), left, kUp, kLeft));
            } else if (index < trunk_bones) {
                set(joint, align(snapped(along, 20), left, kUp, kLeft));
            } else {
                set(joint, align(along, left, axis_angle(kLeft, kNeckLean) * kUp, kLeft));
            }
        }
        const int skull = map_[head];
        const std::vector<int>& above = evidence_.children[skull];
        const Vec3 up = above.size() == 1 ? prefer(bone(skull, above[0]), seen_up(skull), 60, seen_up(skull))
                                          : seen_up(skull);
        set(skull, align(snapped(up, 35), snapped(seen_left(skull, 1), 40), kUp, kLeft));
    }

    /// Lays a limb's three joints along a direction, each with its hinge on one axis.
    void lay_limb(std::array<int, 3> joints, Vec3 hinge, Vec3 direction, Vec3 hinge_to) {
        const Vec3 upper = bone(joints[0], joints[1]);
        hinge = snapped(across(hinge, normalized(upper)), 40);
        set(joints[0], align(upper, hinge, direction, hinge_to));

        const Vec3 lower = bone(joints[1], joints[2]);
        hinge = carried(hinge, joints[0], joints[1]);
        set(joints[1], align(lower, hinge, direction, hinge_to));
        set(joints[2], align(carried(lower, joints[1], joints[2]), carried(hinge, joints[1], joints[2]),
                             direction, hinge_to));
    }

    /// A direction on one joint as it lies on the next: the same, unless the clips show other axes.
    Vec3 carried(Vec3 direction, int from, int to) const {
        const Vec3 seen = mean_on(evidence_, to, [&](const Pose& pose) {
            return pose[from].rotation * inverse(evidence_.rest[from].rotation) * direction;
        });
        return prefer(direction, seen, 65, snapped(seen, 40));
    }

    void stand_arm(const SideRoles& side) {
        const int arm = map_[side.upper_arm];
        if (const int collar = map_[side.shoulder]; collar != kNoJoint) {
            const Vec3 along = bone(collar, arm);
            const Vec3 up = snapped(across(seen_up(collar), normalized(along)), 40);
            set(collar, align(along, up, side.outwards - kUp * std::tan(kClavicleDroop), kUp));
        }
        // Where the clips barely bend the elbow, it is taken to bend forwards.
        const Vec3 hinge = seen_hinge(evidence_, arm, map_[side.lower_arm], map_[side.hand]) -
                           normalized(seen_left(arm, 1)) * 0.3F;
        lay_limb({arm, map_[side.lower_arm], map_[side.hand]}, hinge, side.outwards,
                 cross(side.outwards, kForward));
    }

    void stand_leg(const SideRoles& side) {
        const int thigh = map_[side.upper_leg];
        const int foot = map_[side.foot];
        const Vec3 hinge =
            seen_hinge(evidence_, thigh, map_[side.lower_leg], foot) + normalized(seen_left(thigh, 0)) * 0.3F;
        lay_limb({thigh, map_[side.lower_leg], foot}, hinge, -kUp, kLeft);
        const Quat flat = flat_foot_turn(evidence_, map_, side);
        set(foot, flat);
        if (const int toes = map_[side.toes]; toes != kNoJoint) {
            const std::vector<int>& tips = evidence_.children[toes];
            const Vec3 tip = flat * (tips.empty() ? Vec3{} : bone(toes, tips[0]));
            if (length(tip) > 0.1F * evidence_.bone[toes]) {
                const bool is_level = std::abs(normalized(tip).y) < std::sin(radians(20));
                set(toes, is_level ? flat : rotation_between(tip, kForward) * flat);
            } else {
                const Vec3 up = snapped(up_in_stance(evidence_, foot, toes), 20);
                set(toes, align(inverse(flat) * kLeft, up, kLeft, kUp));
            }
        }
    }

    const Evidence& evidence_;
    HumanoidMap map_;
    BodyTurner turner_;
};

}  // namespace

Vec3 seen_hinge(const Evidence& evidence, int root, int middle, int end) {
    float weights = 0;
    const Vec3 mean = mean_on(evidence, root, [&](const Pose& pose) {
        const Vec3 upper = pose[middle].position - pose[root].position;
        const Vec3 lower = pose[end].position - pose[middle].position;
        const float weight = smoothstep(radians(15), radians(50), angle_between(upper, lower));
        weights += weight / static_cast<float>(evidence.frames.size());
        return normalized(cross(upper, lower)) * weight;
    });
    return mean / std::max(weights, 0.1F);
}

Quat flat_foot_turn(const Evidence& evidence, const HumanoidMap& map, const SideRoles& side) {
    const int foot = map[side.foot];
    const Vec3 up = up_in_stance(evidence, foot, foot);
    const Vec3 left =
        snapped(mean_on(evidence, foot, [&](const Pose& pose) { return hips_left(map, pose); }), 40);
    const Vec3 toes =
        map.has(side.toes) ? evidence.rest[map[side.toes]].position - evidence.rest[foot].position : Vec3{};
    if (length(across(toes, left)) <= 0) {
        return align(left, snapped(up, 25), kLeft, kUp);
    }
    // Toes lie some way below the ankle. An axis that puts them there is the skeleton's own flat.
    const auto pitch_under = [toes](Vec3 sky) { return angle_between(toes, sky) - kPi / 2; };
    const Vec3 axis = nearest_axis(up);
    if (angle_between(axis, up) < radians(40) && pitch_under(axis) > radians(10) &&
        pitch_under(axis) < radians(55)) {
        return align(axis, left, kUp, kLeft);
    }
    const float pitch =
        std::clamp(pitch_under(up), radians(10), pitch_under(up) > radians(75) ? kPi / 2 : radians(45));
    return align(toes, left, axis_angle(kLeft, pitch) * kForward, kLeft);
}

BodyTurner t_pose_from_clips(Evidence evidence, const HumanoidMap& map) {
    // The rest pose may be any frame of a take. Joints' own axes are the same in every file.
    if (bones_lie_on_axes(evidence, map)) {
        for (int joint = 0; joint < evidence.skeleton.size(); ++joint) {
            evidence.rest[joint] = {{}, evidence.skeleton.rest[joint].position};
        }
        local_to_model(evidence.skeleton, evidence.rest, evidence.rest);
    }
    return Stander(evidence, map).stand();
}

}  // namespace throng
