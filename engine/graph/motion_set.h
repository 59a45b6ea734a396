#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"
#include "engine/core/id.h"

namespace throng {

/// The low bits of a frame's tags stand for its set's tag names.
inline constexpr int kMaxTags = 30;
inline constexpr std::uint32_t kExcludedTag = 1U << 31;

struct MotionEntry {
    Id clip;
    std::string name;
    bool mirrored = false;  ///< An automatic mirror image of the clip.
    std::shared_ptr<const Motion> motion;
    std::vector<std::uint32_t> tags;  ///< For each frame.
};

/// The motions of one rig: all the humanoid clips of a project, or one generic rig's own.
struct MotionSet {
    Rig rig;
    std::vector<MotionEntry> entries;
    std::vector<std::string> tag_names;
    std::vector<float> steady_speeds;  ///< At which the motions keep going forwards, in rising order.
};

/// Playing this much faster or slower still looks natural.
inline constexpr float kMostRateChange = 0.2F;

std::vector<float> find_steady_speeds(const std::vector<MotionEntry>& entries);

/// The speed nearest to `wanted` that the motions can keep up; 0 if none of them travels.
float nearest_steady_speed(const MotionSet& motions, float wanted);

}  // namespace throng
