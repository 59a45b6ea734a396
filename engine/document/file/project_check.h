#pragma once

#include <string>

#include "engine/core/result.h"
#include "engine/document/project.h"

namespace throng::project_file {

/// Checks everything outside the assets that later code indexes, divides or allocates by.
Result<> check_project(const Project& project);

/// The parts of that check.
Result<> check_measures(const Source& source);
bool is_sound(const ClipCorrections& corrections);
bool is_sound(const StyleEntry& entry);
bool is_sound(const Manner& manner);
int least_agents(const CrowdSettings& crowd);

/// The error for a project file with this fault, which is a whole sentence.
tl::unexpected<Error> damaged(const std::string& fault);

}  // namespace throng::project_file
