// What makes each target's files. `targets.cpp` lists them.
#pragma once

#include "engine/export/export.h"

namespace throng {

Result<Export> export_gltf(const ExportJob& job);
Result<Export> export_web(const ExportJob& job);
Result<Export> export_bvh(const ExportJob& job);
Result<Export> export_godot3(const ExportJob& job);
Result<Export> export_godot4(const ExportJob& job);
Result<Export> export_unity(const ExportJob& job);
Result<Export> export_bundle(const ExportJob& job);
Result<Export> export_unreal(const ExportJob& job);

}  // namespace throng
