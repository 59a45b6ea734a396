#include "engine/document/library.h"

#include "engine/animation/parts.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/styles/style_edits.h"
#include "engine/document/unused_name.h"
#include "engine/matching/matching_settings.h"

namespace throng {
namespace {

bool has_entry(const Project& project, Id source, const std::string& take) {
    return std::any_of(project.clips.begin(), project.clips.end(),
                       [&](const ClipEntry& clip) { return clip.source == source && clip.take == take; });
}

void add_clip(Project& project, Id source, const std::string& take, const ClipCorrections& corrections = {}) {
    // A second "Walk" is told apart by its file.
    const std::string& file = find_by_id(project.sources, source)->data->asset->name;
    const bool taken = unused_clip_name(project, take) != take;
    const std::string name =
        unused_clip_name(project, taken && file != take ? take + " (" + file + ")" : take);
    project.clips.push_back({project.new_id(), source, take, name, corrections});
}

bool is_held(const Rig& rig, int joint) {
    return rig.humanoid && (rig.skeleton.descends_from(joint, (*rig.humanoid)[Role::left_hand]) ||
                            rig.skeleton.descends_from(joint, (*rig.humanoid)[Role::right_hand]));
}

/// Several rigid things in one hand are alternatives, not to be held all at once.
std::map<std::string, PartRule> first_part_rules(const AnalysedAsset& data) {
    const std::vector<Part> parts = list_parts(data.asset->model);
    std::map<std::string, PartRule> rules;
    for (const Part& part : parts) {
        const auto shares_joint = [&](const Part& other) { return other.joint == part.joint; };
        if (is_held(data.body.rig, part.joint) &&
            std::count_if(parts.begin(), parts.end(), shares_joint) > 1) {
            rules[part.name] = PartRule::random;
        }
    }
    return rules;
}

/// Animation sites export the same body again with every clip.
bool same_body(const Asset& a, const Asset& b) {
    const auto same_size = [](const Mesh& x, const Mesh& y) {
        return x.vertices.size() == y.vertices.size();
    };
    return a.skeleton.names == b.skeleton.names && a.model.textures == b.model.textures &&
           a.model.materials == b.model.materials &&
           std::equal(a.model.meshes.begin(), a.model.meshes.end(), b.model.meshes.begin(),
                      b.model.meshes.end(), same_size);
}

void add_character(Project& project, const Source& source) {
    bool first_own = true;
    for (const CharacterEntry& character : project.characters) {
        const Source* other = find_by_id(project.sources, character.source);
        if (other != nullptr && same_body(*other->data->asset, *source.data->asset)) {
            return;
        }
        first_own = first_own && other == nullptr;
    }
    for (CharacterEntry& character : project.characters) {
        character.in_crowd = character.in_crowd && !first_own;
    }
    CharacterEntry character;
    character.id = project.new_id();
    character.source = source.id;
    character.name = unused_name(project.characters, source.data->asset->name);
    character.parts = first_part_rules(*source.data);
    project.characters.push_back(std::move(character));
}

/// A generic rig's clips play only on a character with its skeleton.
bool lacks_a_body(const Project& project, const AnalysedAsset& data) {
    return !data.body.rig.humanoid &&
           std::none_of(
               project.characters.begin(), project.characters.end(), [&](const CharacterEntry& character) {
                   const Source* other = find_by_id(project.sources, character.source);
                   return other != nullptr && same_joints(other->data->asset->skeleton, data.asset->skeleton);
               });
}

/// Drops what hangs on something that is gone.
void tidy(Project& project) {
    for (CharacterEntry& character : project.characters) {
        std::erase_if(character.attachments, [&](const Attachment& attachment) {
            const Source* prop = find_by_id(project.sources, attachment.prop);
            return prop == nullptr || !prop->data->is_prop();
        });
    }
    std::erase_if(project.characters, [&](const CharacterEntry& character) {
        const Source* source = find_by_id(project.sources, character.source);
        return character.source && (source == nullptr || source->data->is_prop());
    });
    std::erase_if(project.clips,
                  [&](const ClipEntry& clip) { return find_by_id(project.sources, clip.source) == nullptr; });
    std::erase_if(project.sources, [&](const Source& source) {
        const auto uses = [&](const auto& item) { return item.source == source.id; };
        return !source.data->is_prop() && std::none_of(project.clips.begin(), project.clips.end(), uses) &&
               std::none_of(project.characters.begin(), project.characters.end(), uses);
    });
    for (const Id clip : all_clips_named_by(project.graph)) {
        if (find_by_id(project.clips, clip) == nullptr) {
            redirect_clip(project.graph, clip, {});
        }
    }
    if (project.characters.size() == 1) {
        project.characters.front().in_crowd = true;
    }
}

}  // namespace

Project new_project() {
    Project project;
    project.characters.push_back({.id = project.new_id(), .name = "Mannequin"});
    project.matching.output = project.new_id();
    project.matching.nodes.push_back({project.matching.output, kMatchingNodeKey});
    restore_built_in_clips(project);
    make_first_machine(project);
    return project;
}

Id add_source(Project& project, Source source, ImportAs use) {
    const auto known = std::find_if(project.sources.begin(), project.sources.end(),
                                    [&](const Source& other) { return other.path == source.path; });
    const bool is_new = known == project.sources.end();
    source.id = is_new ? project.new_id() : known->id;
    if (is_new) {
        project.sources.push_back(source);
    } else {
        replace_source(project, source.id, source);
    }
    if (find_by_id(project.sources, source.id) == nullptr) {
        return {};
    }
    const AnalysedAsset& data = *source.data;
    ClipCorrections corrections;
    if (use == ImportAs::character && data.body.rig.humanoid) {
        corrections.locomotion = false;
    }
    for (const Clip& clip : data.asset->clips) {
        if (!has_entry(project, source.id, clip.name)) {
            add_clip(project, source.id, clip.name, corrections);
        }
    }
    if (!data.is_prop() && (use == ImportAs::character || data.has_mesh() || data.asset->clips.empty() ||
                            lacks_a_body(project, data))) {
        add_character(project, source);
    }
    tidy(project);
    return source.id;
}

void cast_only(Project& project, std::span<const Id> sources) {
    for (CharacterEntry& character : project.characters) {
        const Source* own = find_by_id(project.sources, character.source);
        const auto is_its_body = [&](Id id) {
            const Source* source = find_by_id(project.sources, id);
            return own != nullptr && source != nullptr && same_body(*own->data->asset, *source->data->asset);
        };
        character.in_crowd =
            sources.empty() ? character.in_crowd : std::any_of(sources.begin(), sources.end(), is_its_body);
    }
}

std::vector<std::string> replace_source(Project& project, Id id, Source contents) {
    Source* source = find_by_id(project.sources, id);
    if (source == nullptr) {
        return {};
    }
    const std::shared_ptr<const AnalysedAsset> old = source->data;
    const std::shared_ptr<const AnalysedAsset> now = contents.data;
    contents.id = id;
    contents.credit = source->credit;
    contents.accepted_warnings = source->accepted_warnings;
    *source = std::move(contents);

    // A file's only clip takes the file's name, and is still the same clip in a renamed file.
    const bool single = old->asset->clips.size() == 1 && now->asset->clips.size() == 1;
    std::vector<std::string> lost;
    for (ClipEntry& clip : project.clips) {
        if (clip.source == id && single) {
            clip.take = now->asset->clips.front().name;
        } else if (clip.source == id && now->find_take(clip.take) < 0) {
            lost.push_back(clip.name);
            clip.source = {};
        }
    }
    for (const Clip& clip : now->asset->clips) {
        if (!single && old->find_take(clip.name) < 0) {
            add_clip(project, id, clip.name);
        }
    }
    const bool gained_a_body = now->has_mesh() && (!old->has_mesh() || old->is_prop());
    if (!now->is_prop() && (gained_a_body || now->asset->clips.empty())) {
        add_character(project, *source);
    }
    tidy(project);
    return lost;
}

void remove_items(Project& project, std::span<const Id> ids) {
    const auto listed = [&](const auto& item) {
        return std::find(ids.begin(), ids.end(), item.id) != ids.end();
    };
    std::erase_if(project.clips, listed);
    std::erase_if(project.sources, listed);
    std::erase_if(project.characters,
                  [&](const CharacterEntry& character) { return character.source && listed(character); });
    for (const Id id : ids) {
        remove_style(project, id);
    }
    tidy(project);
}

void replace_clip(Project& project, Id clip, Id replacement) {
    ClipEntry* target = find_by_id(project.clips, clip);
    const ClipEntry* other = find_by_id(project.clips, replacement);
    if (target == nullptr || other == nullptr || clip == replacement) {
        return;
    }
    // The first machine is left unedited, to be made afresh.
    const Graph first_machine = has_first_machine(project) ? animation_of(project.graph) : Graph();
    redirect_clip(project.graph, replacement, clip);
    for (const Node& node : first_machine.nodes) {
        *find_by_id(project.graph.nodes, node.id) = node;
    }
    // Whatever is tied to a time belongs to the motion, and so comes with it.
    ClipCorrections corrections = other->corrections;
    corrections.locomotion = target->corrections.locomotion;
    for (const TagRange& tag : target->corrections.tags) {
        if (!tag.time &&
            std::find(corrections.tags.begin(), corrections.tags.end(), tag) == corrections.tags.end()) {
            corrections.tags.push_back(tag);
        }
    }
    *target = {clip, other->source, other->take, target->name, std::move(corrections)};
    remove_items(project, std::span(&replacement, 1));
}

Id split_clip(Project& project, Id clip, float time_s) {
    ClipEntry* first = find_by_id(project.clips, clip);
    if (first == nullptr) {
        return {};
    }
    const Take take = take_of(project, *first);
    const Interval whole = first->corrections.trim.value_or(take.measures.usable);
    const float frame_s = 1 / take.clip.fps;
    if (!(time_s >= whole.start_s + frame_s && time_s <= whole.end_s - frame_s)) {
        return {};
    }
    first->corrections.loop = take.measures.is_cycle ? std::optional(false) : std::nullopt;
    ClipEntry second = *first;
    first->corrections.trim = {whole.start_s, time_s};
    second.corrections.trim = {time_s, whole.end_s};
    second.id = project.new_id();
    second.name = unused_clip_name(project, first->name);
    return project.clips
        .insert(project.clips.begin() + (first - project.clips.data()) + 1, std::move(second))
        ->id;
}

void restore_built_in_clips(Project& project) {
    const auto known = std::find_if(project.sources.begin(), project.sources.end(),
                                    [](const Source& source) { return source.built_in(); });
    const Source source =
        known != project.sources.end()
            ? *known
            : project.sources.emplace_back(Source{.id = project.new_id(), .data = built_in_asset()});
    for (const Clip& clip : source.data->asset->clips) {
        if (!has_entry(project, source.id, clip.name)) {
            add_clip(project, source.id, clip.name);
        }
    }
}

std::string unused_clip_name(const Project& project, const std::string& wanted) {
    return unused_name(project.clips, wanted);
}

}  // namespace throng
