#include "engine/animation/soundness.h"

#include <algorithm>
#include <set>

namespace throng {
namespace {

bool all_hold(const auto& items, const auto& holds) {
    return std::all_of(items.begin(), items.end(), holds);
}

bool is_sane_vector(Vec3 value) {
    return is_sane(value.x) && is_sane(value.y) && is_sane(value.z);
}

/// Strides and tempos go by the ratios of these.
bool is_body_length(float metres) {
    return metres >= 1e-4F && is_size(metres);
}

bool is_sound_vertex(const Vertex& vertex, int joint_count) {
    float total = 0;
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        if (vertex.joints[slot] >= std::max(joint_count, 1) || vertex.weights[slot] < 0) {
            return false;
        }
        total += vertex.weights[slot];
    }
    return std::abs(total - (joint_count > 0 ? 1.0F : 0.0F)) < 0.01F && is_sane_vector(vertex.position) &&
           is_sane_vector(vertex.normal) && is_sane(vertex.uv[0]) && is_sane(vertex.uv[1]);
}

}  // namespace

bool is_rigid(PoseView transforms) {
    return all_hold(transforms, [](const Transform& transform) {
        return std::abs(dot(transform.rotation, transform.rotation) - 1) < 0.01F &&
               is_sane_vector(transform.position);
    });
}

bool is_sound(const Skeleton& skeleton) {
    const std::set<std::string_view> names(skeleton.names.begin(), skeleton.names.end());
    const std::size_t size = skeleton.parents.size();
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (skeleton.parents[joint] < kNoJoint || skeleton.parents[joint] >= joint) {
            return false;
        }
    }
    return size <= kMaxJoints && names.size() == size && skeleton.names.size() == size &&
           skeleton.rest.size() == size && is_rigid(skeleton.rest);
}

bool is_sound(const HumanoidMap& map, int joint_count, bool must_be_whole) {
    for (int index = 0; index < kRoleCount; ++index) {
        const Role role = role_at(index);
        const int least = must_be_whole && role_info(role).required ? 0 : kNoJoint;
        if (map[role] < least || map[role] >= joint_count) {
            return false;
        }
    }
    return true;
}

bool is_sound(const Rig& rig) {
    const int size = rig.skeleton.size();
    const auto is_joint = [&](int joint) { return joint >= 0 && joint < size; };
    const auto is_leg = [&](const Leg& leg) {
        return is_joint(leg.hip) && is_joint(leg.knee) && is_joint(leg.ankle) &&
               (leg.toe == kNoJoint || is_joint(leg.toe));
    };
    const bool has_body =
        is_joint(rig.pelvis) && is_body_length(rig.height_m) && is_body_length(rig.leg_length_m);
    return (has_body || size == 0) && is_sound(rig.skeleton) && std::ssize(rig.reference_pose) == size &&
           is_rigid(rig.reference_pose) && std::ssize(rig.opposites) == size &&
           all_hold(rig.opposites, is_joint) && rig.legs.size() <= kMaxLegs && rig.legs.size() % 2 == 0 &&
           all_hold(rig.legs, is_leg) && is_sane(rig.arm_clearance) &&
           (!rig.humanoid || (is_sound(*rig.humanoid, size, true) && !rig.legs.empty()));
}

bool is_sound(const Mesh& mesh, const Model& model, int joint_count) {
    const auto is_level = [&](const std::vector<std::uint32_t>& level) {
        return level.size() % 3 == 0 &&
               all_hold(level, [&](std::uint32_t index) { return index < mesh.vertices.size(); });
    };
    return mesh.material >= 0 && mesh.material < std::ssize(model.materials) && !mesh.levels.empty() &&
           all_hold(mesh.levels, is_level) && all_hold(mesh.vertices, [&](const Vertex& vertex) {
               return is_sound_vertex(vertex, joint_count);
           });
}

bool is_sound(const Material& material, const Model& model) {
    return material.texture >= -1 && material.texture < std::ssize(model.textures) &&
           all_hold(material.color, is_sane) && is_sane(material.roughness) && is_sane(material.metallic);
}

bool is_sound(const Model& model, int joint_count) {
    return all_hold(model.meshes, [&](const Mesh& mesh) { return is_sound(mesh, model, joint_count); }) &&
           all_hold(model.materials, [&](const Material& material) { return is_sound(material, model); });
}

bool is_sound(const Motion& motion, int joint_count) {
    const std::size_t frames = motion.root.size();
    const auto is_placement = [](const Placement& root) {
        return is_sane_vector(at_height(root.position, root.heading));
    };
    return frames >= 2 && motion.poses.joint_count == joint_count && motion.poses.fps == kTickHz &&
           motion.poses.keys.size() == frames * joint_count && is_rigid(motion.poses.keys) &&
           all_hold(motion.root, is_placement) && motion.contacts.size() == frames &&
           motion.phase.size() == frames && all_hold(motion.phase, is_sane) &&
           all_hold(motion.events, [](const Event& event) { return is_sane(event.time_s); }) &&
           is_sane(motion.source_start_s) && is_sane(motion.source_step_s);
}

}  // namespace throng
