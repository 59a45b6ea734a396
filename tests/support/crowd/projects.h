#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/document/project.h"
#include "engine/runtime/runtime.h"

namespace throng::test {

/// A new project with files or folders of the real data, named from its top, imported into it.
Project real_project(const std::vector<std::string>& paths);

/// A new project that keeps only these of the built-in clips.
Project built_in_project(const std::vector<std::string>& clips);

ClipEntry& clip_named(Project& project, const std::string& name);

/// Throws with the problems if the project does not bake.
std::shared_ptr<const Bundle> bake(const Project& project);

/// Another crowd of a bundle's cast.
Runtime crowd_of(const Bundle& bundle, Scenario scenario, int agents, CrowdOptions options = {});
/// One agent, from the origin.
Runtime driven_agent(const Bundle& bundle, const Drive& drive);

void run_for(Runtime& runtime, float seconds, const Parallel& parallel = {});

/// Writes a built-in clip as a BVH file.
void write_built_in_clip(const std::string& clip, const std::filesystem::path& file);

}  // namespace throng::test
