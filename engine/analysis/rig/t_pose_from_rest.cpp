#include "engine/analysis/rig/humanoid_map.h"
#include "engine/analysis/rig/t_pose.h"

namespace throng {
namespace {

using enum Role;

/// The signed turn about a unit axis that takes one direction towards another.
float angle_about(Vec3 axis, Vec3 from, Vec3 to) {
    return std::atan2(dot(cross(from, to), axis), dot(across(from, axis), to));
}

/// Which way the thumb lies from the other fingers; nothing for a hand without clear fingers.
Vec3 thumb_side(const Evidence& evidence, PoseView pose, int hand) {
    std::vector<Vec3> fingers;
    for (const int finger : evidence.children[hand]) {
        if (evidence.children[finger].size() == 1) {
            fingers.push_back(pose[evidence.children[finger].front()].position - pose[hand].position);
        }
    }
    if (fingers.size() < 4) {
        return {};
    }
    const auto thumb = std::min_element(fingers.begin(), fingers.end(),
                                        [](Vec3 a, Vec3 b) { return std::abs(a.x) < std::abs(b.x); });
    Vec3 mean;
    for (const Vec3 finger : fingers) {
        mean += finger / static_cast<float>(fingers.size());
    }
    return across(*thumb - mean, kLeft);
}

void straighten_arm(const Evidence& evidence, const HumanoidMap& map, const SideRoles& side,
                    BodyTurner& turner) {
    const Vec3 out = side.outwards;
    const Vec3 hinge = cross(out, kForward);
    turner.aim(side.upper_arm, side.lower_arm, out);

    // A bent elbow shows its hinge. The clips overrule the rest pose only where it is far off.
    const Vec3 forearm = turner.bone(side.lower_arm, side.hand);
    const float bent = smoothstep(radians(12), radians(25), angle_between(out, forearm));
    turner.turn(side.upper_arm, axis_angle(out, bent * angle_about(out, cross(out, forearm), hinge)));
    const int root = map[side.upper_arm];
    const Vec3 seen = turner.rotation(side.upper_arm) * inverse(evidence.rest[root].rotation) *
                      seen_hinge(evidence, root, map[side.lower_arm], map[side.hand]);
    const float off = angle_about(out, seen, hinge);
    if (length(seen) > 0.3F && std::abs(off) > radians(60)) {
        turner.turn(side.upper_arm, axis_angle(out, kPi / 2 * std::round(off / (kPi / 2))));
    }
    turner.aim(side.lower_arm, side.hand, out);

    // With the palm down, the thumb lies forward and a little low.
    const float roll = angle_about(out, thumb_side(evidence, turner.pose(), map[side.hand]), {0, -0.35F, 1});
    if (std::abs(roll) > radians(55) && std::abs(roll) < radians(135)) {
        turner.turn(side.hand, axis_angle(out, roll));
    }
}

void straighten_leg(const Evidence& evidence, const HumanoidMap& map, const SideRoles& side,
                    BodyTurner& turner) {
    const Quat foot_at_rest = turner.rotation(side.foot);
    const float splay = std::abs(normalized(turner.bone(side.upper_leg, side.foot)).x);
    turner.aim(side.upper_leg, side.lower_leg, -kUp);
    turner.aim(side.lower_leg, side.foot, -kUp);
    // A body is modelled with its soles flat, but a bare skeleton's feet are splayed with its legs.
    if (evidence.has_skin || splay < std::sin(radians(12))) {
        turner.set_rotation(map[side.foot], foot_at_rest);
    }
    if (!evidence.has_skin && evidence.has_clips && map.has(side.toes)) {
        const int foot = map[side.foot];
        const Quat flat = flat_foot_turn(evidence, map, side) * evidence.rest[foot].rotation;
        const Vec3 toes = normalized(turner.bone(side.foot, side.toes));
        const Vec3 flat_toes = flat * inverse(turner.rotation(side.foot)) * toes;
        if (toes.z < 0.45F && flat_toes.z > toes.z + 0.3F) {
            turner.set_rotation(foot, flat);  // The rest pose points its toes.
        }
    }
}

bool is_symmetric(const HumanoidMap& map, PoseView pose) {
    const Vec3 left = normalized(pose[map[left_upper_leg]].position - pose[map[right_upper_leg]].position);
    const auto bone_to = [&](Role role) {
        return pose[map[role]].position - pose[map[role_info(role).parent.value_or(hips)]].position;
    };
    for (const Role role : {left_lower_arm, left_hand, left_lower_leg, left_foot, left_toes}) {
        const Role twin = role_info(role).opposite;
        if (map.has(role) && map.has(twin) &&
            angle_between(bone_to(role) - left * (2 * dot(bone_to(role), left)), bone_to(twin)) >
                radians(role == left_toes ? 20 : 12)) {
            return false;
        }
    }
    return true;
}

}  // namespace

bool rest_pose_serves(const Evidence& evidence, const HumanoidMap& map) {
    return is_standing(map, evidence.rest) && normalized(trunk_of(map, evidence.rest)).y > 0.7F &&
           (evidence.has_skin || !evidence.has_clips || is_symmetric(map, evidence.rest));
}

BodyTurner t_pose_from_rest(const Evidence& evidence, const HumanoidMap& map) {
    Pose pose = evidence.rest;
    const Vec3 left = pose[map[left_upper_leg]].position - pose[map[right_upper_leg]].position;
    // Hip joints are seldom quite level with each other, and a body that faces along an axis is meant to.
    const Vec3 axis = nearest_axis(at_height(on_ground(left)));
    const Vec3 facing_left = angle_between(left, axis) < radians(8) ? axis : left;
    const Transform face{yaw(angle_about(kUp, facing_left, kLeft)), {}};
    for (Transform& joint : pose) {
        joint = face * joint;
    }
    BodyTurner turner(evidence.skeleton, map, std::move(pose));
    for (const SideRoles& side : kSides) {
        straighten_arm(evidence, map, side, turner);
        straighten_leg(evidence, map, side, turner);
    }
    return turner;
}

}  // namespace throng
