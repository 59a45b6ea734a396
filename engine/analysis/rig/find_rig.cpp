#include <fmt/core.h>

#include "engine/analysis/rig/body_measures.h"
#include "engine/analysis/rig/generic_rig.h"
#include "engine/analysis/rig/humanoid_map.h"
#include "engine/analysis/rig/opposites.h"
#include "engine/analysis/rig/rig_analysis.h"
#include "engine/analysis/rig/t_pose.h"

namespace throng {
namespace {

using enum Role;

/// Enough frames to catch each foot flat on the ground.
constexpr int kPoseFrames = 200;

void correct_roles(const Skeleton& skeleton, const RigCorrections& corrections, FoundRig& found) {
    for (const auto& [role, name] : corrections.roles) {
        const int joint = skeleton.find(name);
        if (joint == kNoJoint && !name.empty()) {
            found.warnings.push_back(fmt::format(
                "The bone \"{}\", chosen as {}, is no longer in the file. Choose another in the body map.",
                name, role_info(role).label));
            continue;
        }
        for (int index = 0; index < kRoleCount; ++index) {
            if (found.roles[role_at(index)] == joint) {
                found.roles[role_at(index)] = kNoJoint;
            }
        }
        found.roles[role] = joint;
    }
}

bool is_role_above(Role upper, Role role) {
    const std::optional<Role> parent = role_info(role).parent;
    return parent && (*parent == upper || is_role_above(upper, *parent));
}

/// Why roles make no humanoid, or nothing if they do.
std::string fault_in(const Evidence& evidence, const HumanoidMap& map) {
    for (int index = 0; index < kRoleCount; ++index) {
        const Role role = role_at(index);
        if (!map.has(role)) {
            if (role_info(role).required) {
                return fmt::format("{} has no bone", role_info(role).label);
            }
            continue;
        }
        for (int other = 0; other < kRoleCount; ++other) {
            const Role under = role_at(other);
            // Some rigs hang the thighs on the spine, or the arms on the neck.
            const bool may_carry = is_role_above(role, under) || (role <= neck && under > head);
            if (other != index && map.has(under) && !may_carry &&
                evidence.skeleton.descends_from(map[under], map[role])) {
                return fmt::format("the bone of {} hangs on that of {}", role_info(under).label,
                                   role_info(role).label);
            }
        }
    }
    for (const SideRoles& side : kSides) {
        for (const Role role : {side.lower_arm, side.hand, side.lower_leg, side.foot}) {
            const Role parent = role_info(role).parent.value_or(hips);
            if (distance(evidence.rest[map[role]].position, evidence.rest[map[parent]].position) < 1e-4F) {
                return fmt::format("{} has no length", role_info(parent).label);
            }
        }
    }
    return {};
}

/// Puts the pelvis above the origin and `ground` at 0, and stores the pose in the rig.
void set_reference(Rig& rig, Pose model, float ground) {
    const Vec3 origin = at_height(on_ground(model[rig.pelvis].position), ground);
    for (Transform& joint : model) {
        joint = {normalized(joint.rotation), joint.position - origin};
    }
    rig.leg_length_m = rig.legs.empty() ? rig.height_m / 2 : 0;
    for (std::size_t index = 0; index < std::min<std::size_t>(rig.legs.size(), 2); ++index) {
        const Leg& leg = rig.legs[index];
        rig.leg_length_m += distance(model[leg.hip].position, model[leg.knee].position) / 2 +
                            distance(model[leg.knee].position, model[leg.ankle].position) / 2;
    }
    rig.leg_length_m = std::max(rig.leg_length_m, 0.005F);
    model_to_local(rig.skeleton, model, model);
    rig.reference_pose = std::move(model);
    rig.opposites = find_opposites(rig);
}

Rig humanoid_rig(const Evidence& evidence, const HumanoidMap& map, const RigCorrections& corrections) {
    Rig rig{evidence.skeleton, map};
    rig.pelvis = map[hips];
    for (const SideRoles& side : kSides) {
        rig.legs.push_back({role_info(side.foot).label, map[side.upper_leg], map[side.lower_leg],
                            map[side.foot], map[side.toes]});
    }
    const bool stands = rest_pose_serves(evidence, map);
    BodyTurner turner = stands ? t_pose_from_rest(evidence, map) : t_pose_from_clips(evidence, map);
    const float arm_clearance = measure_body(evidence, map, turner.pose()).arm_clearance;
    for (const auto& [role, rotation] : corrections.rest_rotations) {
        if (map.has(role)) {
            turner.turn(role, from_rotation_vector(rotation));
        }
    }
    const BodyMeasures measures = measure_body(evidence, map, turner.pose());
    // A bare skeleton that was made standing on the ground knows its soles better than any guess.
    const bool on_ground = stands && !evidence.has_skin && std::abs(measures.sole) < 0.015F;
    const float ground = on_ground ? 0 : measures.sole;
    rig.height_m = std::max(measures.crown - ground, 0.01F);
    rig.arm_clearance = arm_clearance;
    set_reference(rig, turner.pose(), ground);
    return rig;
}

Rig generic_rig(const Evidence& evidence) {
    const GenericBody body = find_generic_body(evidence);
    Rig rig{evidence.skeleton};
    rig.legs = body.legs;
    rig.pelvis = body.pelvis;
    std::vector<float> heights;
    for (const Mesh& mesh : evidence.model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            heights.push_back(vertex.position.y);
        }
    }
    const bool is_bare = heights.empty();
    Pose model = evidence.rest;
    for (Transform& joint : model) {
        if (is_bare) {
            heights.push_back(joint.position.y);
        }
        joint = Transform{yaw(-body.heading), {}} * joint;
    }
    const auto [lowest, highest] = std::minmax_element(heights.begin(), heights.end());
    rig.height_m = std::max(*highest - *lowest, 0.01F);
    set_reference(rig, std::move(model), *lowest);
    return rig;
}

}  // namespace

FoundRig find_rig(const Asset& asset, const RigCorrections& corrections) {
    FoundRig found;
    if (asset.skeleton.size() == 0) {
        return found;
    }
    const Evidence few(asset, kShapeFrames);
    found.roles = find_roles(few);
    correct_roles(asset.skeleton, corrections, found);
    const std::string fault = fault_in(few, found.roles);
    if (fault.empty()) {
        found.rig = humanoid_rig(Evidence(asset, kPoseFrames), found.roles, corrections);
        return found;
    }
    if (found.roles != HumanoidMap{}) {
        found.warnings.push_back(
            fmt::format("This is not a humanoid, because {}. It plays only its own clips until that is "
                        "mended in the body map.",
                        fault));
    }
    found.rig = generic_rig(few);
    return found;
}

}  // namespace throng
