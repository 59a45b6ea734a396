#pragma once

#include "app/model_reader/rigging.h"
#include "engine/import/asset.h"

namespace throng::model_reader {

/// Samples each animation that moves the skeleton. One whose name says nothing takes the asset's.
void add_clips(const Scene& scene, const Rigging& rigging, Asset& asset);

}  // namespace throng::model_reader
