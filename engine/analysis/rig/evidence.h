// What an asset shows of its body: the tree, the skin, and poses taken from its clips.
#pragma once

#include <vector>

#include "engine/core/percentile.h"
#include "engine/import/asset.h"

namespace throng {

/// Enough frames to tell bones from joints, and which way is up.
inline constexpr int kShapeFrames = 24;

/// It refers to the asset, which must outlive it. Nothing in it depends on names or on the joints' order.
struct Evidence {
    /// Spreads at most `most_frames` over all the clips.
    Evidence(const Asset& asset, int most_frames);

    const Skeleton& skeleton;
    const Model& model;
    Pose rest;                 ///< In model space.
    std::vector<Pose> frames;  ///< In model space; the rest pose alone where there are no clips.
    bool has_clips = false;
    bool has_skin = false;

    // For each joint:
    std::vector<std::vector<int>> children;
    std::vector<int> depth;
    std::vector<float> skin;        ///< Its share of all skin weight.
    std::vector<float> skin_below;  ///< The same with its descendants.
    std::vector<float> bone;        ///< The distance from its parent.
    std::vector<float> reach;       ///< The longest way down to a leaf.
    std::vector<bool> is_end;       ///< A leaf that has no skin and never turns: it only marks a tip.

    /// kNoJoint for joints under different roots.
    int common_ancestor(int a, int b) const;
    /// The median distance over the frames.
    float span(int a, int b) const;

    /// The median over the frames of `measure(pose)`.
    template <class Measure>
    float median(const Measure& measure) const {
        std::vector<float> values;
        values.reserve(frames.size());
        for (const Pose& frame : frames) {
            values.push_back(measure(frame));
        }
        return percentile(values, 0.5);
    }
};

/// What it costs that a ratio is not typical. It grows ever more slowly, so that cartoons stay possible.
float surprise(float ratio, float typical, float log_spread);

/// The part of `v` that is square to a unit vector.
constexpr Vec3 across(Vec3 v, Vec3 unit) {
    return v - unit * dot(v, unit);
}

/// +Y first.
inline constexpr std::array<Vec3, 6> kAxes{kUp, kForward, kLeft, -kUp, -kForward, -kLeft};

Vec3 nearest_axis(Vec3 direction);

}  // namespace throng
