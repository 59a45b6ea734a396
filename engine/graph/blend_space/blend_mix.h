#pragma once

#include "engine/graph/blend_space/blend_player.h"

namespace throng {

/// The samples that play on one tick, and what they come to together.
class BlendMix {
public:
    struct Part {
        const Cycle* cycle = nullptr;
        float weight = 0;
        bool in_step = false;
        float pace = 1;  ///< Its frames for one of the mix's, over a stride.
    };

    BlendMix(const BlendSpace& space, const BlendState& state);

    std::span<const Part> parts() const { return std::span(parts_).first(count_); }
    /// The mean length of a step of those that are in step, which there must be.
    float step_frames(int step) const;
    /// Where a part that is in step is at a share of a step. Its feet land and lift with the others'.
    float frame_of(const Part& part, int step, float fraction) const;

    SteadyMotion motion;      ///< At a play rate of 1.
    float speed_m_s = 0;      ///< The samples' mean, which does not shrink where their directions differ.
    float stepping = 0;       ///< The weight of the samples that have steps.
    float travelling = 0;     ///< The share of that which is not on the spot.
    float running = 0;        ///< And the share that runs.
    float stride_frames = 1;  ///< Their mean.
    bool in_step = false;     ///< Any part is.

private:
    std::array<Part, BlendState::kMostParts> parts_;
    int count_ = 0;
};

/// The play rate that goes best with a motion: cadence makes up a part of a change of speed, as it does in
/// a body, and the stride makes up the rest.
float play_rate_for(const BlendMix& blend, const SteadyMotion& wanted);

/// As much of a motion as the mix can be bent to.
SteadyMotion within_reach(const BlendMix& blend, const SteadyMotion& wanted);

/// How far the hips should turn from the samples' direction of travel towards the wanted one.
float hips_turn_for(const BlendMix& blend, const SteadyMotion& wanted);

}  // namespace throng
