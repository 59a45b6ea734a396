// The document. It is a value, cheap to copy because imported data is shared and immutable: an edit
// changes a copy, undo keeps the old one, and a background job works on one of its own.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/analysis/analysis.h"
#include "engine/animation/retarget.h"
#include "engine/crowd/crowd_settings.h"
#include "engine/graph/graph.h"

namespace throng {

struct Style;

/// Tells whether a file has changed since it was imported.
struct FileStamp {
    std::uint64_t bytes = 0;
    std::int64_t modified_ns = 0;
    std::string hash;
    bool operator==(const FileStamp&) const = default;
};

/// An imported file. One with no skeleton is a prop.
struct Source {
    Id id;
    std::string path;  ///< Absolute, in UTF-8; empty for the built-in clips.
    FileStamp stamp;
    std::shared_ptr<const AnalysedAsset> data;  ///< Measured under `rig_corrections`.
    RigCorrections rig_corrections;
    std::string credit;    ///< Who made it and on what terms, as the user entered it. Exports repeat it.
    bool followed = true;  ///< False once the user has chosen to go on without the file.
    std::vector<std::string> accepted_warnings;  ///< Messages that the user no longer wants listed.

    bool built_in() const { return path.empty(); }
    bool operator==(const Source&) const = default;
};

struct ClipEntry {
    Id id;
    Id source;
    std::string take;  ///< The clip's name in its source.
    std::string name;
    ClipCorrections corrections;
    bool operator==(const ClipEntry&) const = default;
};

/// Parts picked at random that hang on one joint are alternatives to each other.
enum class PartRule { shown, hidden, random };

/// A prop on a joint. It becomes a part of the character, under the prop's name.
struct Attachment {
    Id prop;  ///< A source.
    std::string joint;
    Vec3 offset;    ///< Metres from the joint, in model axes in the reference pose.
    Vec3 rotation;  ///< A rotation vector, in the same axes.
    float scale = 1;
    bool operator==(const Attachment&) const = default;
};

struct CharacterEntry {
    Id id;
    Id source;  ///< None for the mannequin, which takes the proportions of the project's capture.
    std::string name;
    bool in_crowd = true;
    bool keep_original_size = false;  ///< Undoes `Normalisation::resized_by`.
    RetargetSettings retarget;
    std::map<std::string, PartRule> parts;  ///< Parts that are not listed are shown.
    std::vector<Attachment> attachments;
    bool operator==(const CharacterEntry&) const = default;
};

struct StyleEntry {
    Id id;
    std::string name;  ///< Unique; graphs and settings name a style by it.
    std::shared_ptr<const Style> style;
    bool operator==(const StyleEntry&) const = default;
};

struct ExportPreset {
    std::string name;
    std::string target;
    std::string folder;  ///< UTF-8.
    Properties options;
    bool operator==(const ExportPreset&) const = default;
};

struct Project {
    std::vector<Source> sources;
    std::vector<ClipEntry> clips;
    std::vector<CharacterEntry> characters;
    Graph matching;  ///< The graph of "matching" mode: one node.
    Graph graph;     ///< The animation of "graph" mode, the behaviours, the scene, and their parameters.
    std::vector<StyleEntry> styles;
    std::vector<ExportPreset> export_presets;
    CrowdSettings crowd;
    float clip_tolerance_m = 0.001F;  ///< The most that compression may move a joint; 0 for no compression.
    std::uint32_t last_id = 0;

    Id new_id() { return Id{++last_id}; }
    bool operator==(const Project&) const = default;
};

/// The item with this id in one of a project's lists, or null.
template <typename List>
auto* find_by_id(List& list, Id id) {
    const auto found =
        std::find_if(list.begin(), list.end(), [id](const auto& item) { return item.id == id; });
    return found == list.end() ? nullptr : &*found;
}

/// What stands behind a clip entry. Every entry of a project has these.
struct Take {
    const Source& source;
    const Rig& rig;
    const Clip& clip;
    const ClipMeasures& measures;
};

Take take_of(const Project& project, const ClipEntry& entry);

/// Whether two files are of one skeleton: they name the same joints, in any order.
bool same_joints(const Skeleton& a, const Skeleton& b);

/// Humanoids play each other's clips, and a generic rig those of its own skeleton.
bool can_play(const Rig& body, const Rig& clip_rig);

}  // namespace throng
