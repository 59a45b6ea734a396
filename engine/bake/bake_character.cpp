#include "engine/bake/bake_character.h"

#include <utility>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/animation/parts.h"
#include "engine/bake/resize.h"
#include "engine/document/locomotion.h"

namespace throng {
namespace {

/// A source of the skeleton that has the most humanoid locomotion, or null. The built-in clips count only
/// where there are no others.
const Source* leading_source(const Project& project) {
    const std::map<Id, LocomotionUse> uses = locomotion_uses(project);
    std::vector<std::pair<const Source*, float>> seconds;
    for (const ClipEntry& clip : project.clips) {
        const Take take = take_of(project, clip);
        if (!uses.at(clip.id).used || !take.rig.humanoid) {
            continue;
        }
        auto group = std::find_if(seconds.begin(), seconds.end(), [&](const auto& known) {
            const Rig& rig = known.first->data->body.rig;
            return std::abs(rig.leg_length_m - take.rig.leg_length_m) < 0.01F * rig.leg_length_m &&
                   same_joints(rig.skeleton, take.rig.skeleton);
        });
        if (group == seconds.end()) {
            group = seconds.emplace(seconds.end(), &take.source, 0.0F);
        }
        group->second += take.source.built_in() ? 0 : take.clip.duration_s();
    }
    const auto most = std::max_element(seconds.begin(), seconds.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    return most == seconds.end() ? nullptr : most->first;
}

void attach(const Asset& prop, const Attachment& attachment, const Rig& rig, Model& model) {
    const int joint = rig.skeleton.find(attachment.joint);
    if (joint == kNoJoint) {
        return;
    }
    const Transform reference = model_pose(rig.skeleton, rig.reference_pose)[joint];
    const Transform rest = model_pose(rig.skeleton, rig.skeleton.rest)[joint];
    const Transform place =
        rest * inverse(reference) *
        Transform{from_rotation_vector(attachment.rotation), reference.position + attachment.offset};
    const std::size_t levels = model.meshes.empty() ? 1 : model.meshes.front().levels.size();
    for (Mesh mesh : prop.model.meshes) {
        mesh.part = prop.name;
        mesh.material += static_cast<int>(model.materials.size());
        const auto own_levels = std::exchange(mesh.levels, {});
        for (std::size_t level = 0; level < levels; ++level) {
            mesh.levels.push_back(
                own_levels[level * (own_levels.size() - 1) / std::max<std::size_t>(levels - 1, 1)]);
        }
        for (Vertex& vertex : mesh.vertices) {
            vertex = {place * (vertex.position * attachment.scale),
                      place.rotation * vertex.normal,
                      vertex.uv,
                      {static_cast<std::uint16_t>(joint)},
                      {1}};
        }
        model.meshes.push_back(std::move(mesh));
    }
    for (Material material : prop.model.materials) {
        material.texture += material.texture < 0 ? 0 : static_cast<int>(model.textures.size());
        model.materials.push_back(std::move(material));
    }
    model.textures.insert(model.textures.end(), prop.model.textures.begin(), prop.model.textures.end());
}

PartRule rule_of(const CharacterEntry& entry, const std::string& part) {
    const auto found = entry.parts.find(part);
    return found == entry.parts.end() ? PartRule::shown : found->second;
}

std::vector<PartChoice> group_random_parts(const CharacterEntry& entry, const Model& model) {
    std::vector<PartChoice> choices;
    std::map<int, std::size_t> choice_on_joint;
    for (const Part& part : list_parts(model)) {
        if (rule_of(entry, part.name) != PartRule::random) {
            continue;
        }
        if (part.joint == kNoJoint || !choice_on_joint.contains(part.joint)) {
            choice_on_joint[part.joint] = choices.size();
            choices.emplace_back();
        }
        choices[choice_on_joint[part.joint]].push_back(part.name);
    }
    return choices;
}

}  // namespace

Rig project_standard_rig(const Project& project) {
    const Source* source = leading_source(project);
    return source != nullptr ? standard_rig_like(source->data->body.rig) : mannequin_rig();
}

Rig character_rig(const Project& project, const CharacterEntry& entry) {
    const Source* source = find_by_id(project.sources, entry.source);
    if (source == nullptr) {
        // A character's proportions, a cartoon's above all, are its own: only bare capture shapes the
        // mannequin.
        const Source* capture = leading_source(project);
        return capture != nullptr && !capture->data->has_mesh() ? standard_rig_like(capture->data->body.rig)
                                                                : mannequin_rig();
    }
    Rig rig = source->data->body.rig;
    resize(rig, entry.keep_original_size ? 1 / source->data->normalisation.resized_by : 1);
    return rig;
}

Character bake_character(const Project& project, const CharacterEntry& entry) {
    Character character{
        .id = entry.id, .name = entry.name, .rig = character_rig(project, entry), .retarget = entry.retarget};
    const Source* source = find_by_id(project.sources, entry.source);
    Model model;
    if (source != nullptr && source->data->has_mesh()) {
        model = source->data->asset->model;
        resize(model, character.rig.height_m / source->data->body.rig.height_m);
    } else {
        model = fit_mannequin(character.rig);
    }
    for (const Attachment& attachment : entry.attachments) {
        if (const Source* prop = find_by_id(project.sources, attachment.prop)) {
            attach(*prop->data->asset, attachment, character.rig, model);
        }
    }
    std::erase_if(model.meshes,
                  [&](const Mesh& mesh) { return rule_of(entry, mesh.part) == PartRule::hidden; });
    character.part_choices = group_random_parts(entry, model);
    character.model = std::make_shared<const Model>(std::move(model));
    return character;
}

}  // namespace throng
