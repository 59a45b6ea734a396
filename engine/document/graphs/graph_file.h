// Graphs as JSON, in files of their own and on the clipboard. Ids in the text mean nothing outside it:
// clips and parameters are found again by name.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng {

inline constexpr int kGraphFormatVersion = 1;
inline constexpr const char* kGraphFileEnding = ".throng-graph.json";
inline constexpr std::size_t kMaxGraphFileBytes = std::size_t{32} << 20;

/// The nodes, which lie in one container, with their contents, the links among them and the parameters that
/// they name. Empty if none of them can be copied.
std::string copy_nodes(const Project& project, std::span<const Id> nodes);

/// Adds copied nodes with their top left corner at `position`, and returns those that lie directly in the
/// container. Parameters that the project lacks are added. Nodes that cannot go there are left out, and it
/// fails if that is all of them.
Result<std::vector<Id>> paste_nodes(Project& project, Id container, const std::string& text,
                                    CanvasPoint position);

/// Copies nodes to just beside themselves.
std::vector<Id> duplicate_nodes(Project& project, std::span<const Id> nodes);

/// Saves the animation.
Result<> save_graph(const Project& project, const std::filesystem::path& path);

/// Replaces the project's animation, and returns the names of the clips that the project lacks. After a
/// failure the project is as it was.
Result<std::vector<std::string>> load_graph(Project& project, const std::filesystem::path& path);

/// A behaviour or the scene, with its contents and the behaviours and parameters that it names.
std::string root_to_text(const Project& project, Id root);

struct AddedRoot {
    Id root;
    std::vector<std::string> missing;  ///< The names of clips, models and scene items that the project lacks.
};

/// Adds such a root, which must be of this type. A scene replaces the project's. The behaviours that it
/// names are added where the project has none of their name. After a failure the project is as it was.
Result<AddedRoot> add_root_from_text(Project& project, const std::string& text, const std::string& type);

}  // namespace throng
