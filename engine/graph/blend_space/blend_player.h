// Plays a blend space, for an agent or for a preview. Lengths and speeds are those of the space's rig.
#pragma once

#include "engine/core/spring.h"
#include "engine/graph/blend_space/blend_space.h"
#include "engine/graph/pose_node.h"

namespace throng {

struct BlendRequest {
    BlendPoint point{};
    SteadyMotion motion;
    float tempo = 1;  ///< The motions' seconds for one of the agent's.
    /// Off, the weights, play rate and hips go on towards what was last planned for them, which is far
    /// quicker.
    bool plans = true;
};

/// Asks for what the axes say, and for going straight ahead where they say nothing.
BlendRequest request_at(const BlendSpace& space, const BlendPoint& point);

template <typename T>
struct Eased {
    T value{};
    T change{};  ///< A second.

    void follow(const SpringStep& spring, T target) {
        T lag = value - target;
        spring.apply(lag, change);
        value = target + lag;
    }
};

/// Weights are eased in time, so neither a sliver of a simplex nor a change of island makes the pose leap.
struct BlendState {
    static constexpr int kMostParts = 16;
    static constexpr float kFaintest = 0.01F;  ///< A sample of no more weight is not played.

    struct Part {
        int sample = 0;
        Eased<float> weight;
        float aim = 0;  ///< Lags behind the planned weight, so that a fade starts with no jolt.
        float planned = 0;
        float frame = -1;  ///< That was shown on the last tick; negative if none was.
    };

    double clock = 0;  ///< In frames, for the samples that do not keep in step.
    int part_count = 0;
    int island = -1;
    int step = 0;        ///< Even from a left touch-down.
    float fraction = 0;  ///< Of that step.
    float progress = 0;
    Eased<Vec2> velocity;
    Eased<float> turn_rad_s;
    Eased<float> rate;
    Eased<float> hips_turn;
    float planned_rate = 1;
    float planned_hips_turn = 0;
    BlendPoint point{};
    std::array<Part, kMostParts> parts{};
};

class BlendPlayer {
public:
    /// The space must outlive it.
    explicit BlendPlayer(const BlendSpace& space);

    /// In the midst of doing what is asked. The first tick starts at `cue.start` of a stride, unless it ends
    /// in step with `cue.gait`.
    BlendState start(const BlendRequest& request, const Cue& cue) const;
    NodeOutput play(const BlendRequest& request, const Cue& cue, BlendState& state,
                    PoseProgram& program) const;

private:
    /// It is limited before it is eased: a turn that ran into the limit would jerk the swinging foot.
    float turn_for(const BlendRequest& request) const {
        return std::clamp(request.motion.turn_rad_s, -fastest_turn_, fastest_turn_);
    }

    const BlendSpace& space_;
    SpringStep spring_;
    bool warps_;
    float fastest_turn_;
    std::vector<float> arms_;  ///< A mask.
};

}  // namespace throng
