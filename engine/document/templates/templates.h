// Ready-made scenes, with their behaviours, to start a project from.
#pragma once

#include <span>
#include <string_view>

#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng {

struct SceneTemplate {
    const char* name;  ///< As `--template` takes it.
    const char* label;
    const char* description;
};

/// The plaza comes first.
std::span<const SceneTemplate> scene_templates();

/// Replaces the project's scene, and has the crowd run it. The project's clips, characters, animation and
/// behaviours stay. After a failure the project is as it was.
Result<> apply_template(Project& project, std::string_view name);

}  // namespace throng
