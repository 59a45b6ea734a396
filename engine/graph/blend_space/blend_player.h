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

    struct Part {
        int sample = 0;
        Eased<float> weight;
        float aim = 0;  ///< Lags behind the weight that is wanted, so that a fade starts with no jolt.
    };

    std::array<Part, kMostParts> parts{};
    int part_count = 0;
    int island = -1;
    int step = 0;        ///< Even from a left touch-down.
    float fraction = 0;  ///< Of that step.
    double clock = 0;    ///< In frames, for the samples that do not keep in step.
    float progress = 0;
    Eased<Vec2> velocity;
    Eased<float> turn_rad_s;
    Eased<float> rate;
    Eased<float> hips_turn;
    BlendPoint point{};
};

class BlendPlayer final : private PoseModifier {
public:
    /// The space must outlive it.
    explicit BlendPlayer(const BlendSpace& space);

    /// In the midst of doing what is asked. The first tick starts at `cue.start` of a stride, unless it ends
    /// in step with `cue.gait`.
    BlendState start(const BlendRequest& request, const Cue& cue) const;
    NodeOutput play(const BlendRequest& request, const Cue& cue, BlendState& state,
                    PoseProgram& program) const;
    /// What the samples that play do by themselves.
    SteadyMotion own_motion(const BlendState& state) const;

private:
    void apply(const ModifierArguments& arguments, PoseSpan local) const override;

    const BlendSpace& space_;
    SpringStep spring_;
    std::vector<float> arms_;  ///< A mask.
};

}  // namespace throng
