#include "engine/analysis/analysis.h"

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/level_of_detail.h"
#include "engine/analysis/mannequin/mannequin.h"

namespace throng {

int AnalysedAsset::find_take(const std::string& name) const {
    const std::vector<Clip>& clips = asset->clips;
    const auto found =
        std::find_if(clips.begin(), clips.end(), [&](const Clip& clip) { return clip.name == name; });
    return found == clips.end() ? -1 : static_cast<int>(found - clips.begin());
}

AnalysedAsset analyse(Asset asset, const RigCorrections& corrections, const Cancellation& cancellation) {
    const Normalisation normalisation = normalise(asset);
    add_levels_of_detail(asset.model);
    return reanalyse({std::make_shared<const Asset>(std::move(asset)), normalisation}, corrections,
                     cancellation);
}

AnalysedAsset reanalyse(const AnalysedAsset& before, const RigCorrections& corrections,
                        const Cancellation& cancellation) {
    AnalysedAsset after{before.asset, before.normalisation};
    if (after.is_prop()) {
        return after;
    }
    after.body = find_rig(*after.asset, corrections);
    for (const Clip& clip : after.asset->clips) {
        if (cancellation.requested()) {
            break;
        }
        after.measures.push_back(measure_clip(after.body.rig, clip));
    }
    return after;
}

std::shared_ptr<const AnalysedAsset> built_in_asset() {
    static const auto analysed = [] {
        Asset asset{.name = "Built-in clips", .skeleton = mannequin_rig().skeleton, .declared_unit_m = 1.0F};
        for (GeneratedClip& generated : generate_built_in_clips()) {
            asset.clips.push_back(std::move(generated.clip));
        }
        const std::size_t first_gesture = asset.clips.size();
        for (Clip& gesture : generate_gestures()) {
            asset.clips.push_back(std::move(gesture));
        }
        AnalysedAsset result = analyse(std::move(asset));
        // Talking looks like idling to the measures, but a crowd that stands must not wave its hands.
        for (ClipMeasures& measures : std::span(result.measures).subspan(first_gesture)) {
            measures.locomotion = false;
            measures.why_not_locomotion = "it is a gesture";
        }
        return std::make_shared<const AnalysedAsset>(std::move(result));
    }();
    return analysed;
}

}  // namespace throng
