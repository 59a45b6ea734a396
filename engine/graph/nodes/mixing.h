// What the nodes that play several poses at once share.
#pragma once

#include <array>
#include <span>

#include "engine/animation/rig.h"
#include "engine/core/spring.h"
#include "engine/graph/node_registry.h"
#include "engine/graph/pose_node.h"

namespace throng {

/// Where a stride will be one tick later.
std::optional<Gait> a_tick_later(const std::optional<Gait>& gait);

/// The cue, changed to keep in step with a gait if there is one.
Cue following(Cue cue, const std::optional<Gait>& gait);

/// Passes on that one of the poses behind an output has jumped.
void carry_jump(const NodeOutput& part, NodeOutput& whole);

/// Plays nodes one after another, and blends their poses and their root motion. Root motion is blended in
/// the agent's own frame, one tick at a time, so a turn mixed with a walk is a wider turn.
class PoseMixer {
public:
    /// With `sync`, the first that has a stride leads those after it, unless their cues have a leader.
    PoseMixer(const AgentContext& context, PoseProgram& program, bool sync)
        : context_(context), program_(program), sync_(sync) {}

    /// The weights add up to 1, and the heaviest comes first.
    NodeOutput play(const PoseNode& node, Cue cue, float weight);
    NodeOutput finish();

private:
    const AgentContext& context_;
    PoseProgram& program_;
    bool sync_;
    int count_ = 0;
    NodeOutput mixed_;
    std::array<float, kMaxLegs> planted_{};
};

/// A weight that follows its input smoothly, so that a value that leaps does not make the pose leap.
struct EasedWeight {
    float value = 0;
    float velocity = 0;
};

class Easing {
public:
    /// "smoothing_s"
    static PropertyType property();

    explicit Easing(float seconds);

    /// Moves the weight on by a tick. True if it leapt all the same, as it can with no smoothing.
    bool follow(EasedWeight& weight, float target) const;

private:
    bool instant_;
    SpringStep spring_;
};

}  // namespace throng
