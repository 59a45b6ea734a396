#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/animation/motion.h"
#include "engine/animation/rig.h"
#include "engine/core/gravity.h"

namespace throng {

/// Standing includes turning on the spot. A run has its feet off the ground for most of the time.
enum class GaitKind { standing, walking, running };

/// From one foot's touch-down to the other's.
struct CycleStep {
    float start = 0;  ///< A frame. The step may run on past the loop's end.
    float frames = 0;
    /// The share of the step after which a foot lifts: in a walk the other one, and in a run the one that
    /// has landed. 0 where none does.
    float lift_off = 0;
    float lift_off_odds = 0;  ///< The share before it, for the share after it.
};

/// A body that stands and turns faster than this, a second, turns on the spot.
inline constexpr float kSlowestSpin = radians(5);

/// What a stretch of a motion does, on average.
struct Going {
    GaitKind gait = GaitKind::standing;
    Vec2 velocity;  ///< In the body's own frame.
    float turn_rad_s = 0;
};

Going measure_going(const Motion& motion, int first, int last, const Rig& rig);

inline bool is_planted(const Motion& motion, int frame, int leg) {
    return (motion.contacts[frame] >> leg & 1) != 0;
}

/// All that a tick needs of one frame, besides its pose.
struct CycleFrame {
    Placement step;           ///< Of the root, from the frame before.
    std::uint8_t locked = 0;  ///< A bit for each foot to lock.
    /// For each leg, the seconds since the middle of its stance. It swings back with the foot.
    std::array<float, kMaxLegs> stance_times{};
};

/// A looping motion, with what is needed to play it in step with others and to warp it.
struct Cycle : Going {
    float speed_m_s = 0;
    float lap_frames = 1;
    float stride_frames = 0;  ///< The mean; 0 with no steps.
    std::shared_ptr<const Motion> motion;
    /// Left and right in turn, from a left one. None for a motion that neither steps nor travels.
    std::vector<CycleStep> steps;
    std::vector<CycleFrame> frames;  ///< The motion's, and its second one again.
};

Cycle measure_cycle(std::shared_ptr<const Motion> loop, const Rig& rig);

}  // namespace throng
