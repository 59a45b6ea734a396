// A scene in a file of its own, with the behaviours and properties that it names: see docs/scene-tools.md.
// Clips are found again by name, and models by the paths of their files.
#pragma once

#include <filesystem>

#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng {

inline constexpr int kSceneFormatVersion = 1;
inline constexpr const char* kSceneFileEnding = ".throng-scene.json";

Result<> save_scene(const Project& project, const std::filesystem::path& path);

/// By its name, or else by how it starts.
bool is_scene_file(const std::filesystem::path& path);

struct SceneFile {
    std::string path;  ///< Its own, for errors.
    int agents = 0;
    std::vector<std::filesystem::path> models;  ///< To be imported before the scene is used.
    std::string graph;
};

Result<SceneFile> read_scene_file(const std::filesystem::path& path);

/// Replaces the project's scene, has the crowd run it, and returns the names of the clips and models that the
/// project lacks. After a failure the project is as it was.
Result<std::vector<std::string>> use_scene(Project& project, const SceneFile& file);

}  // namespace throng
