#pragma once

#include "engine/graph/blend_space/blend_player.h"

namespace throng {

/// The samples that play on one tick, and what they come to together.
class BlendMix {
public:
    /// It has no initial values, since most of a mix's are never used.
    struct Part {
        const Cycle* cycle;
        const CycleStep* step;  ///< Its own that goes with the mix's; null unless it is in step.
        float weight;
        int place;  ///< Among the state's parts.
    };

    BlendMix(const BlendSpace& space, const BlendState& state);

    /// At least one.
    std::span<const Part> parts() const { return std::span(parts_).first(count_); }
    /// It starts at the state's.
    void go_to_step(int step);
    /// The mean length of that step, for a mix that is in step.
    float step_frames() const { return step_frames_; }
    /// Where a part that is in step is at a share of that step. Its feet land and lift with the others'.
    float frame_of(const Part& part, float fraction) const {
        const CycleStep& own = *part.step;
        // A smooth curve from 0 to 1 that takes the shared lift-off to its own.
        const float odds = own.lift_off_odds * odds_against_[part.cycle->gait == GaitKind::running ? 1 : 0];
        const float bent =
            fraction * (own.lift_off > 0 ? std::clamp(odds, 1 / kMostTimeWarp, kMostTimeWarp) : 1);
        const float frame = own.start + own.frames * bent / (bent + 1 - fraction);
        return frame < part.cycle->lap_frames ? frame : frame - part.cycle->lap_frames;
    }

    SteadyMotion motion;      ///< At a play rate of 1.
    float speed_m_s = 0;      ///< The samples' mean, which does not shrink where their directions differ.
    float stepping = 0;       ///< The weight of the samples that have steps.
    float travelling = 0;     ///< The share of that which is not on the spot.
    float running = 0;        ///< And the share that runs.
    float stride_frames = 1;  ///< Their mean.
    bool in_step = false;     ///< Any part is.

private:
    static constexpr float kMostTimeWarp = 2;

    std::array<Part, BlendState::kMostParts> parts_;
    std::size_t count_ = 0;
    float step_frames_ = 1;
    std::array<float, 2> odds_against_{};  ///< Of the mean lift-off of those that do not run, and that do.
};

/// The play rate that goes best with a motion: cadence makes up a part of a change of speed, as it does in
/// a body, and the stride makes up the rest.
float play_rate_for(const BlendMix& blend, const SteadyMotion& wanted);

/// The fastest turn that a space is bent to, a second.
float fastest_turn(const BlendSpace& space);

/// As much of a motion as the mix can be bent to.
SteadyMotion within_reach(const BlendMix& blend, const SteadyMotion& wanted);

/// How far the hips should turn from the samples' direction of travel towards the wanted one.
float hips_turn_for(const BlendMix& blend, const SteadyMotion& wanted);

}  // namespace throng
