#include "engine/analysis/rig/body_measures.h"

#include "engine/analysis/rig/humanoid_map.h"
#include "engine/animation/retargeting/body_tree.h"

namespace throng {
namespace {

using enum Role;

// An adult's proportions, as shares of the height.
constexpr float kAnkleToSkullBase = 0.855F;
constexpr float kAboveSkullBase = 0.095F;
constexpr float kAnkleHeight = 0.04F;
constexpr float kBallHeight = 0.013F;
/// How far from the vertical a slim person's arms hang.
constexpr float kSlimArmAngle = radians(9);

/// The posed vertices, by the role that carries most of each.
std::array<std::vector<Vec3>, kRoleCount> skin_by_role(const Evidence& evidence, const HumanoidMap& map,
                                                       PoseView pose) {
    const BodyTree tree = make_body_tree(evidence.skeleton, map, pose);
    std::vector<int> roles(pose.size(), -1);
    for (int index = 0; index < kRoleCount; ++index) {
        if (map.has(role_at(index))) {
            roles[map[role_at(index)]] = index;
        }
    }
    Pose skinning(pose.size());
    for (const int joint : tree.order) {
        roles[joint] = roles[joint] < 0 ? roles[tree.parents[joint]] : roles[joint];
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        skinning[joint] = pose[joint] * inverse(evidence.rest[joint]);
    }
    std::array<std::vector<Vec3>, kRoleCount> points;
    for (const Mesh& mesh : evidence.model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            Vec3 point;
            for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
                point += skinning[vertex.joints[slot]] * vertex.position * vertex.weights[slot];
            }
            const auto heaviest =
                std::max_element(vertex.weights.begin(), vertex.weights.end()) - vertex.weights.begin();
            if (const int role = roles[vertex.joints[heaviest]]; role >= 0) {
                points[role].push_back(point);
            }
        }
    }
    return points;
}

float bare_sole(const Evidence& evidence, const HumanoidMap& map, PoseView pose, float stature) {
    float sole = HUGE_VALF;
    for (const SideRoles& side : kSides) {
        sole = std::min(sole, pose[map[side.foot]].position.y - kAnkleHeight * stature);
        if (const int toes = map[side.toes]; toes != kNoJoint) {
            sole =
                std::min(sole, pose[toes].position.y - (evidence.is_end[toes] ? 0 : kBallHeight * stature));
        }
    }
    return sole;
}

float bare_crown(const Evidence& evidence, const HumanoidMap& map, PoseView pose, float stature) {
    const float base = pose[map[head]].position.y;
    float tip = base;
    for (const int child : evidence.children[map[head]]) {
        tip = std::max(tip, pose[child].position.y);
    }
    return std::max(tip, base + kAboveSkullBase * stature);
}

/// The angle from the vertical at which the left forearm and hand pass the trunk and the thigh.
float hanging_arm_angle(const HumanoidMap& map, PoseView pose,
                        const std::array<std::vector<Vec3>, kRoleCount>& skin) {
    const Vec3 shoulder = pose[map[left_upper_arm]].position;
    const float arm = distance(shoulder, pose[map[left_hand]].position);
    std::vector<float> radii{0};
    for (const Vec3 point : skin[index_of(left_lower_arm)]) {
        radii.push_back(length(across(point - shoulder, kLeft)));
    }
    const float radius = std::min(percentile(radii, 0.4F), 0.25F * arm);
    std::vector<float> angles{0};
    for (const Role role : {hips, spine, chest, upper_chest, left_upper_leg}) {
        for (const Vec3 point : skin[index_of(role)]) {
            const Vec3 offset = point - shoulder;
            if (point.x > 0 && -offset.y > 0.6F * arm && -offset.y < 1.25F * arm &&
                std::abs(offset.z) < 0.3F * arm) {
                angles.push_back(std::atan2(offset.x + radius, -offset.y));
            }
        }
    }
    return percentile(angles, 0.95F);
}

}  // namespace

BodyMeasures measure_body(const Evidence& evidence, const HumanoidMap& map, PoseView t_pose) {
    const float stature = stature_from_bones(evidence, map);
    const auto skin = skin_by_role(evidence, map, t_pose);
    float lowest = HUGE_VALF;
    float highest = -HUGE_VALF;
    for (const Role role : {left_lower_leg, left_foot, left_toes, right_lower_leg, right_foot, right_toes}) {
        for (const Vec3 point : skin[index_of(role)]) {
            lowest = std::min(lowest, point.y);
        }
    }
    for (const Vec3 point : skin[index_of(head)]) {
        highest = std::max(highest, point.y);
    }
    // A file may hold only a part of a body, such as a coat.
    const bool has_feet = lowest < t_pose[map[left_foot]].position.y + 0.02F * stature;
    const bool has_head = highest > t_pose[map[head]].position.y;
    return {has_feet ? lowest : bare_sole(evidence, map, t_pose, stature),
            has_head ? highest : bare_crown(evidence, map, t_pose, stature),
            std::clamp(hanging_arm_angle(map, t_pose, skin) - kSlimArmAngle, 0.0F, radians(40))};
}

float stature_from_bones(const Evidence& evidence, const HumanoidMap& map) {
    const Pose& rest = evidence.rest;
    float size = 0;
    for (const SideRoles& side : kSides) {
        size += distance(rest[map[side.upper_leg]].position, rest[map[side.lower_leg]].position) / 2 +
                distance(rest[map[side.lower_leg]].position, rest[map[side.foot]].position) / 2;
    }
    Vec3 from = between_hips(map, rest);
    for (const int joint :
         chain_between(evidence.skeleton.parents, evidence.skeleton.parents[map[spine]], map[head])) {
        size += distance(from, rest[joint].position);
        from = rest[joint].position;
    }
    return size / kAnkleToSkullBase;
}

}  // namespace throng
