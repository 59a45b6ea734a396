#pragma once

#include <memory>
#include <vector>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/analysis/rig/rig_analysis.h"
#include "engine/core/cancellation.h"

namespace throng {

/// A file's contents with all that was measured in them.
struct AnalysedAsset {
    std::shared_ptr<const Asset> asset;  ///< Normalised, with levels of detail.
    Normalisation normalisation;
    FoundRig body;                       ///< Empty for a prop.
    std::vector<ClipMeasures> measures;  ///< For each of the asset's clips.

    bool is_prop() const { return asset->skeleton.size() == 0; }
    bool has_mesh() const { return !asset->model.meshes.empty(); }
    /// The index of the asset's clip of that name, or -1.
    int find_take(const std::string& name) const;
};

/// After a cancellation, the result is incomplete and must be dropped.
AnalysedAsset analyse(Asset asset, const RigCorrections& corrections = {},
                      const Cancellation& cancellation = {});

/// Finds the rig again under other corrections, and measures the clips on it.
AnalysedAsset reanalyse(const AnalysedAsset& before, const RigCorrections& corrections,
                        const Cancellation& cancellation = {});

/// The built-in clips, analysed as any file's are. Made on the first call.
std::shared_ptr<const AnalysedAsset> built_in_asset();

}  // namespace throng
