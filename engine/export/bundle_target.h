#pragma once

#include "engine/export/export.h"

namespace throng {

/// Adds the job's bundle, lists what it holds, and reports what a host must add to run all of it.
void add_bundle_file(const ExportJob& job, const std::string& path, Export& made);

}  // namespace throng
