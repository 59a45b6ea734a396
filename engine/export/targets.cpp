#include "engine/export/targets.h"

namespace throng {

std::span<const ExportTarget> export_targets() {
    static const std::vector<ExportTarget> targets{
        {.key = "gltf",
         .label = "glTF",
         .summary = "Each character with its cleaned clips, and a manifest of loops, markers and graphs.",
         .make = export_gltf,
         .bakes_crowd = true},
    };
    return targets;
}

}  // namespace throng
