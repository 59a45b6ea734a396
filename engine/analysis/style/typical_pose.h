// What a motion of a standard rig usually does: its mean pose, and how that changes over a stride.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"
#include "engine/animation/style/style.h"

namespace throng {

/// A vector for each part of a style.
using PartOffsets = std::array<Vec3, kStyleParts>;

/// The offsets that take one local pose to another.
PartOffsets offsets_between(PoseView from, PoseView to, float leg_length_m);

/// The frames that show what a motion does, in order: those in which it strides at its usual speed, or all.
struct TellingFrames {
    std::vector<int> frames;
    bool strides = false;
};

TellingFrames telling_frames(const Motion& motion);

/// A mean and the first few harmonics of the stride, fitted to offsets by least squares.
class StrideSeries {
public:
    /// Without phases it is the mean alone.
    StrideSeries(std::span<const PartOffsets> offsets, std::span<const float> phases);

    const PartOffsets& mean() const { return terms_.front(); }
    PartOffsets at(float phase) const;

private:
    std::vector<PartOffsets> terms_;
};

class TypicalPose {
public:
    TypicalPose(const Motion& motion, const Rig& rig);

    const TellingFrames& telling() const { return telling_; }
    const Pose& mean() const { return mean_; }
    /// The mean pose, for a motion that does not stride.
    Pose at(float phase) const;

private:
    float leg_length_m_;
    TellingFrames telling_;
    Pose mean_;
    StrideSeries swing_;
};

}  // namespace throng
