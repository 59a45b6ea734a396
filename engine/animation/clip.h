#pragma once

#include <string>
#include <vector>

#include "engine/animation/skeleton.h"

namespace throng {

/// Local poses at a steady rate. Time counts from the first.
struct Clip {
    std::string name;
    float fps = 30;
    int joint_count = 0;
    std::vector<Transform> keys;  ///< Frame after frame.

    int frame_count() const { return joint_count == 0 ? 0 : static_cast<int>(keys.size() / joint_count); }
    float duration_s() const { return static_cast<float>(std::max(frame_count() - 1, 0)) / fps; }
    PoseView frame(int index) const { return PoseView(keys).subspan(offset_of(index), joint_count); }
    PoseSpan frame(int index) { return PoseSpan(keys).subspan(offset_of(index), joint_count); }
    bool operator==(const Clip&) const = default;

private:
    std::size_t offset_of(int index) const { return static_cast<std::size_t>(index) * joint_count; }
};

/// The pose at a time, which is clamped to the clip. Cubic sampling is for changing the rate: linear
/// sampling of 30 Hz capture raises its peak accelerations by half.
void sample_linear(const Clip& clip, float time_s, PoseSpan local);
void sample_cubic(const Clip& clip, float time_s, PoseSpan local);

}  // namespace throng
