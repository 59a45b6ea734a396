// What makes each target's files. `targets.cpp` lists them.
#pragma once

#include "engine/export/export.h"

namespace throng {

Result<Export> export_gltf(const ExportJob& job);

}  // namespace throng
