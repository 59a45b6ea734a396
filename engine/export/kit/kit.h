// What an engine gets of each character: its clips on its own skeleton, and a controller that plays them.
#pragma once

#include <string>
#include <vector>

#include "engine/export/export.h"
#include "engine/export/kit/controller.h"

namespace throng {

struct KitClip {
    std::string name;            ///< In the exported files; unique in the kit.
    std::string label;           ///< As the user knows it.
    Id clip;                     ///< None for a cycle of a blend space.
    Motion motion;               ///< On the character's rig, with its feet locked.
    std::vector<TagRange> tags;  ///< In the motion's time.
    /// The root's steps are added up without its turns, for an engine that turns them itself.
    bool has_straight_root = false;
};

struct Kit {
    const Character* character = nullptr;
    std::string stem;  ///< Of its files.
    std::vector<KitClip> clips;
    Controller controller;
};

struct KitSettings {
    /// A clip's name as the target can take it.
    std::string (*clip_name)(const std::string& label, bool loops) = nullptr;
    bool with_controller = true;
};

/// One for each member of the cast. It lists their contents in `made`, and reports there what no kit holds.
std::vector<Kit> make_kits(const ExportJob& job, const KitSettings& settings, Export& made);

/// A clip's name where it becomes a file's.
std::string clip_file_name(const std::string& label, bool loops);

/// Adds each kit's .glb, the scene's if it has props, and "manifest.json". `folder` is empty or ends in `/`.
void add_kit_files(const ExportJob& job, std::span<const Kit> kits, const std::string& folder, Export& made);

/// Reports the kinds of setting in the project's state machines that a controller has no place for.
void report_transition_features(const Project& project, Export& made);

/// Reports what of the project only Throng's own runtime can run.
void report_runtime_features(const ExportJob& job, Export& made);

}  // namespace throng
