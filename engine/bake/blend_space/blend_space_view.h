// What the plot and `throng check` show of a blend space. Any thread may call these.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/bake/baker.h"
#include "engine/graph/blend_space/blend_space.h"

namespace throng {

struct BakedBlendSpace {
    std::shared_ptr<const BlendSpace> space;
    Character character;  ///< The crowd's first. `retarget_motion` carries a humanoid's motion to it.
};

/// One node of `Project::graph`, whether or not it plays. A baker that is kept for this makes again only
/// what has changed, and gives the same space if nothing has.
Result<BakedBlendSpace> bake_blend_space(Baker& baker, const Project& project, Id node,
                                         const Cancellation& cancellation = {});

/// A loop of what an agent plays at a point, on the space's rig, before its feet are locked. It starts at a
/// left touch-down, and takes about a millisecond to make.
Motion render_blend(const BlendSpace& space, const BlendPoint& point);

struct BlendQuality {
    float slide_m_s = 0;  ///< Of the planted feet, before they are locked.
    /// What the samples alone miss of the motion asked for, and warping has to make up: the error in
    /// velocity as a share of the speed, with 90°/s of turn counting as 1. Above 0.3 or so it shows.
    float control_error = 0;
};

BlendQuality blend_quality(const BlendSpace& space, const BlendPoint& point);

/// A grid between two corners that differ on two axes, or on one.
struct BlendSlice {
    BlendPoint low{};
    BlendPoint high{};
    int column_axis = 0;
    int row_axis = -1;  ///< -1 for none.
    int columns = 32;
    int rows = 1;
};

/// At the middle of each cell, row after row from `low`. Empty after a cancellation.
std::vector<BlendQuality> heat_map(const BlendSpace& space, const BlendSlice& slice,
                                   const Cancellation& cancellation = {});

struct BlendGap {
    BlendPoint position{};
    std::string message;            ///< "No left turn at running speed".
    std::optional<SampleKey> fill;  ///< A mirror image that would fill it, for `add_sample`.
};

std::vector<BlendGap> find_gaps(const BlendSpace& space);

struct SampleRemark {
    enum class Kind { redundant, outlier };

    Kind kind = Kind::redundant;
    int sample = 0;
    std::string message;  ///< A sentence that names the sample.
};

std::vector<SampleRemark> find_remarks(const BlendSpace& space);

}  // namespace throng
