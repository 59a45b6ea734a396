#pragma once

#include <string>
#include <vector>

#include "engine/document/project.h"

namespace throng::project_file {

/// Drops or resets whatever `check_project` would refuse, with a sentence in `lost` for each, and adds what
/// no project is without. The sources' measures must be sound already.
void mend_project(Project& project, std::vector<std::string>& lost);

}  // namespace throng::project_file
