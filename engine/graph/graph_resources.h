#pragma once

#include <memory>
#include <optional>

#include "engine/core/result.h"
#include "engine/graph/graph.h"
#include "engine/graph/motion_set.h"

namespace throng {

class BlendSpace;
struct Style;

/// A clip, or a stretch of one, as a node wants it.
struct MotionCut {
    Id clip;
    bool mirrored = false;
    std::optional<bool> loop;  ///< Unset, as the clip has it.
    float start_s = 0;         ///< In the source clip. An empty range leaves the clip's own trim.
    float end_s = 0;
    bool operator==(const MotionCut&) const = default;
};

/// The data that nodes are compiled against, all on one rig. Asking twice gives the same object.
class GraphResources {
public:
    virtual ~GraphResources() = default;

    virtual const Rig& rig() const = 0;
    virtual std::shared_ptr<const MotionSet> locomotion() = 0;
    /// Fails for a clip that is gone, or that this rig cannot play.
    virtual Result<std::shared_ptr<const Motion>> motion(const MotionCut& cut) = 0;
    virtual Result<std::shared_ptr<const BlendSpace>> blend_space(const Node& node) = 0;
    /// One of the project's own styles; null for any other name, a built-in style's included.
    virtual std::shared_ptr<const Style> style(const std::string& /*name*/) { return nullptr; }
};

}  // namespace throng
