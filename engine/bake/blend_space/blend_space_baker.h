#pragma once

#include <memory>
#include <vector>

#include "engine/bake/blend_space/sample_choice.h"
#include "engine/bake/memo.h"
#include "engine/core/result.h"

namespace throng {

/// Puts at least one sample on the axes, whose ranges it sets, and joins them into islands.
BlendSpace build_blend_space(const Rig& rig, std::vector<BlendAxis> axes, std::vector<BlendSample> samples,
                             const BlendOptions& options);

/// Makes blend spaces, and keeps them while nothing that they are made from changes.
class BlendSpaceBaker {
public:
    Result<std::shared_ptr<const BlendSpace>> bake(const std::shared_ptr<const MotionSet>& locomotion,
                                                   const BlendSpaceSettings& settings,
                                                   const std::vector<RowClip>& rows, float tolerance_m = 0);
    void end_bake() { spaces_.end_bake(); }

private:
    struct Key {
        std::shared_ptr<const MotionSet> locomotion;
        BlendSpaceSettings settings;
        std::vector<RowClip> rows;
        float tolerance_m = 0;
        bool operator==(const Key&) const = default;
    };

    Memo<Key, std::shared_ptr<const BlendSpace>> spaces_;
};

}  // namespace throng
