// The projects that the benchmark runs. With no real capture, each has the built-in clips.
#pragma once

#include <memory>

#include "engine/document/project.h"
#include "engine/runtime/bundle.h"
#include "tests/benchmarks/reports.h"

namespace throng::bench {

/// The ACCAD locomotion, as `throng new` makes it.
Result<Project> accad_project(const Setup& setup);

/// Every clip of the locomotion and styles folders, all used as locomotion.
Result<Project> all_capture_project(const Setup& setup);

/// Has the first machine's locomotion blend three spaces, as the published experiment does: two of two
/// axes and one of one.
Project with_three_blend_spaces(Project project);

Result<std::shared_ptr<const Bundle>> bake_wandering(Project project, int agents,
                                                     Animate animate = Animate::matching);

/// The bundle with another number of agents.
std::shared_ptr<const Bundle> with_agents(const Bundle& bundle, int agents);

}  // namespace throng::bench
