#include "engine/import/asset_check.h"

#include <algorithm>
#include <set>

#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng {
namespace {

/// False for NaN too.
bool is_sane(float value) {
    return std::abs(value) <= 2 * kMaxCoordinate;
}

bool is_sane(Vec3 value) {
    return is_sane(value.x) && is_sane(value.y) && is_sane(value.z);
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

bool is_sound(const Vertex& vertex, int joint_count) {
    float total = 0;
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        if (vertex.joints[slot] >= std::max(joint_count, 1) || vertex.weights[slot] < 0) {
            return false;
        }
        total += vertex.weights[slot];
    }
    return std::abs(total - (joint_count > 0 ? 1.0F : 0.0F)) < 0.01F && is_sane(vertex.position) &&
           is_sane(vertex.normal) && is_sane(vertex.uv[0]) && is_sane(vertex.uv[1]);
}

bool is_sound(const Mesh& mesh, const Asset& asset) {
    const auto sound_level = [&](const std::vector<std::uint32_t>& level) {
        return level.size() % 3 == 0 && std::all_of(level.begin(), level.end(), [&](std::uint32_t index) {
                   return index < mesh.vertices.size();
               });
    };
    return mesh.material >= 0 && mesh.material < std::ssize(asset.model.materials) && !mesh.levels.empty() &&
           std::all_of(mesh.levels.begin(), mesh.levels.end(), sound_level) &&
           std::all_of(mesh.vertices.begin(), mesh.vertices.end(),
                       [&](const Vertex& vertex) { return is_sound(vertex, asset.skeleton.size()); });
}

bool is_sound(const Material& material, const Model& model) {
    const auto& [red, green, blue, alpha] = material.color;
    return material.texture >= -1 && material.texture < std::ssize(model.textures) &&
           is_sane(Vec3{red, green, blue}) && is_sane(Vec3{alpha, material.roughness, material.metallic});
}

bool is_sound(const Clip& clip, int joint_count) {
    return clip.joint_count == joint_count && clip.frame_count() > 0 && clip.keys.size() % joint_count == 0 &&
           clip.fps >= kMinFps && clip.fps <= kMaxFps && clip.duration_s() <= kMaxClipSeconds + 1 &&
           is_rigid(clip.keys);
}

tl::unexpected<Error> unsound(const std::string& what) {
    return fail(what + " has numbers or indices that are out of range.", {});
}

}  // namespace

bool is_rigid(PoseView transforms) {
    return std::all_of(transforms.begin(), transforms.end(), [](const Transform& transform) {
        return std::abs(dot(transform.rotation, transform.rotation) - 1) < 0.01F &&
               is_sane(transform.position);
    });
}

Result<> check_asset(const Asset& asset) {
    const auto is_joint = [&](int joint) { return joint >= 0 && joint < asset.skeleton.size(); };
    if (!is_sound(asset.skeleton) || !std::all_of(asset.end_sites.begin(), asset.end_sites.end(), is_joint)) {
        return unsound("The skeleton");
    }
    if (asset.declared_unit_m && !(*asset.declared_unit_m > 0 && is_sane(*asset.declared_unit_m))) {
        return unsound("The unit");
    }
    for (const Mesh& mesh : asset.model.meshes) {
        if (!is_sound(mesh, asset)) {
            return unsound("The mesh " + excerpt(mesh.part));
        }
    }
    for (const Material& material : asset.model.materials) {
        if (!is_sound(material, asset.model)) {
            return unsound("The material " + excerpt(material.name));
        }
    }
    std::set<std::string_view> names;
    for (const Clip& clip : asset.clips) {
        if (!is_sound(clip, asset.skeleton.size())) {
            return unsound("The clip " + excerpt(clip.name));
        }
        if (!names.insert(clip.name).second) {
            return fail("Two clips are called " + excerpt(clip.name) + ".", {});
        }
    }
    return {};
}

}  // namespace throng
