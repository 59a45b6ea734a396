// The JSON that tells an engine's scripts what the .glb files hold. docs/export-manifest.md describes it.
#pragma once

#include "engine/export/kit/kit.h"

namespace throng {

inline constexpr int kManifestVersion = 1;

/// `scene_file` is empty where there is none. Each character's file is its stem with ".glb".
std::string write_manifest(const ExportJob& job, std::span<const Kit> kits, const std::string& scene_file);

}  // namespace throng
