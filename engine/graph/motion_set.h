#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"
#include "engine/core/id.h"

namespace throng {

/// The top bit of a frame's tags marks it as excluded; the others stand for a set's tag names.
inline constexpr int kMaxTags = 30;
inline constexpr std::uint32_t kExcludedTag = 1U << 31;

struct MotionEntry {
    Id clip;
    std::string name;
    bool mirrored = false;  ///< An automatic mirror image of the clip.
    bool locomotion = false;
    std::shared_ptr<const Motion> motion;
    std::vector<std::uint32_t> tags;  ///< For each frame.
};

/// The motions of one rig: all the humanoid clips of a project, or one generic rig's own.
struct MotionSet {
    Rig rig;
    std::vector<MotionEntry> entries;
    std::vector<std::string> tag_names;
};

}  // namespace throng
