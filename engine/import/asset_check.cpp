#include "engine/import/asset_check.h"

#include <algorithm>
#include <set>

#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng {
namespace {

bool is_sound_clip(const Clip& clip, int joint_count) {
    return clip.joint_count == joint_count && clip.frame_count() > 0 && clip.keys.size() % joint_count == 0 &&
           clip.fps >= kMinFps && clip.fps <= kMaxFps && clip.duration_s() <= kMaxClipSeconds + 1 &&
           is_rigid(clip.keys);
}

tl::unexpected<Error> unsound(const std::string& what) {
    return fail(what + " has numbers or indices that are out of range.", {});
}

}  // namespace

Result<> check_asset(const Asset& asset) {
    const auto is_joint = [&](int joint) { return joint >= 0 && joint < asset.skeleton.size(); };
    if (!is_sound(asset.skeleton) || !std::all_of(asset.end_sites.begin(), asset.end_sites.end(), is_joint)) {
        return unsound("The skeleton");
    }
    if (asset.declared_unit_m && !(*asset.declared_unit_m > 0 && is_sane(*asset.declared_unit_m))) {
        return unsound("The unit");
    }
    for (const Mesh& mesh : asset.model.meshes) {
        if (!is_sound(mesh, asset.model, asset.skeleton.size())) {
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
        if (!is_sound_clip(clip, asset.skeleton.size())) {
            return unsound("The clip " + excerpt(clip.name));
        }
        if (!names.insert(clip.name).second) {
            return fail("Two clips are called " + excerpt(clip.name) + ".", {});
        }
    }
    return {};
}

}  // namespace throng
