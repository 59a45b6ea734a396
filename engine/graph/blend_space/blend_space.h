// A baked blend space: cycles placed on up to four axes. It never changes, so any thread may read it.
//
// Samples of one gait and one main direction of travel make an island, which has Delaunay simplices of its
// own. One travelling island plays at a time, mixed with its neighbour in direction and, at low speed, with
// the standing one. Warping covers the holes between them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/animation/warping.h"
#include "engine/core/quick_math.h"
#include "engine/graph/blend_space/cycle.h"
#include "engine/graph/blend_space/simplex_mesh.h"
#include "engine/graph/graph.h"

namespace throng {

inline constexpr int kMaxBlendSamples = 200;
/// A sample that turns more slowly goes straight, or stands still.
inline constexpr float kLeastTurnDegS = 12;

/// A value for each axis, in its unit; 0 beyond the last axis.
using BlendPoint = Numbers;

enum class AxisKind { speed, turn, direction, free };

struct BlendAxis {
    AxisKind kind = AxisKind::free;
    std::string key;    ///< Of its input, and of its column in the node's table.
    std::string label;  ///< "Speed".
    std::string unit;   ///< "m/s", "°/s" or "°", which wraps round at 180; empty for a free axis.
    float low = 0;      ///< A range that holds all samples and is never empty. It normalises the axis.
    float high = 1;
    bool operator==(const BlendAxis&) const = default;
};

/// Names a sample from bake to bake.
struct SampleKey {
    Id clip;
    bool mirrored = false;
    float start_s = 0;  ///< In the source clip. Both are 0 for a whole clip.
    float end_s = 0;
    bool operator==(const SampleKey&) const = default;
};

struct BlendSample {
    SampleKey key;
    std::string clip_name;
    BlendPoint position{};
    BlendPoint measured{};  ///< Where it is unless the user moves it.
    bool automatic = true;  ///< It would be there with no row of its own in the node's table.
    Cycle cycle;

    bool moved() const { return position != measured; }
    /// "Walk", "Take 3, 1.2–2.3 s, mirrored".
    std::string label() const;
};

struct BlendIsland {
    GaitKind gait = GaitKind::standing;
    /// For each point of the mesh, its sample and its place. Directions are unwrapped about `direction`.
    std::vector<int> samples;
    std::vector<BlendPoint> places;
    float direction = 0;
    BlendPoint low{};  ///< The bounds of the places.
    BlendPoint high{};
    SimplexMesh mesh;  ///< Over the normalised places. A duplicate is in none of its simplices.
};

struct SampleWeight {
    int sample = 0;
    float weight = 0;
};

/// The samples that play at a point, each once. Weights are positive and sum to 1.
struct BlendWeights {
    std::array<SampleWeight, 3 * SimplexMesh::kMostCorners> items{};
    int count = 0;
    int island = -1;  ///< The travelling island, if there is one.

    const SampleWeight* begin() const { return items.data(); }
    const SampleWeight* end() const { return items.data() + count; }
};

struct BlendOptions {
    bool sync = true;  ///< Samples play in step.
    bool warp = true;  ///< What the samples lack of the motion asked for is made up.
    bool lock_feet = true;
    float smoothing_s = 0.3F;
    bool operator==(const BlendOptions&) const = default;
};

class BlendSpace {
public:
    /// There is at least one sample and one island.
    BlendSpace(Rig rig, std::vector<BlendAxis> axes, std::vector<BlendSample> samples,
               std::vector<BlendIsland> islands, const BlendOptions& options);

    /// The rig that its motions are on. Speeds are this body's.
    const Rig& rig() const { return warper_.rig(); }
    const Warper& warper() const { return warper_; }
    const BlendOptions& options() const { return options_; }
    const std::vector<BlendAxis>& axes() const { return axes_; }
    const std::vector<BlendSample>& samples() const { return samples_; }
    const std::vector<BlendIsland>& islands() const { return islands_; }
    /// The index of the first axis of a kind, or -1.
    int axis(AxisKind kind) const { return first_axes_[static_cast<std::size_t>(kind)]; }

    /// They are continuous but for a change of island, over which an agent fades in time. The island that
    /// is playing is kept a little beyond its border.
    BlendWeights weights_at(const BlendPoint& point, int playing_island = -1) const;

private:
    int choose_island(const BlendPoint& point, int playing_island) const;
    BlendWeights weights_in(int island, const BlendPoint& point) const;
    BlendWeights travelling_weights(int island, const BlendPoint& point) const;
    float travelling_share(const BlendPoint& point, const BlendWeights& travelling) const;

    Warper warper_;
    std::vector<BlendAxis> axes_;
    std::vector<BlendSample> samples_;
    std::vector<BlendIsland> islands_;
    BlendOptions options_;
    std::array<int, 4> first_axes_{};  ///< Of each kind.
    int standing_ = -1;  ///< The island of the samples that stay on the spot, in a space with a speed axis.
    bool walks_ = false;
};

/// The index of the first axis of a kind, or -1.
int find_axis(std::span<const BlendAxis> axes, AxisKind kind);

/// The direction of travel in degrees. With no axis for it, a negative speed is backwards.
float direction_at(std::span<const BlendAxis> axes, const BlendPoint& point);

/// The same angle in [-180, 180].
inline float wrap_degrees(float angle) {
    return quick_remainder(angle, 360.0F);
}

/// Each value as a share of its axis' range.
SimplexMesh::Point normalised(std::span<const BlendAxis> axes, const BlendPoint& point);

}  // namespace throng
