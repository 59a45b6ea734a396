// Lays any mix of styles over a local pose of a standard rig.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/animation/motion.h"
#include "engine/animation/pose_lanes.h"
#include "engine/animation/style/noise.h"
#include "engine/animation/style/style_tables.h"

namespace throng {

inline constexpr int kMostMixedStyles = 24;

/// What is one agent's own in the way that it plays styles.
struct Personality {
    std::uint64_t noise_seed = 0;
    std::array<float, kNoiseBands> gains{1, 1, 1};
    int posture = 0;      ///< Of `personal_postures`.
    float amplitude = 0;  ///< At full variation.
};

Personality personality_of(std::uint64_t identity);

/// Keeps to a motion's stride without a leap, where the motion jumps, starts or stops.
struct StrideClock {
    float phase = 0;  ///< In [0, 1).
    float cycles_per_s = 0;
    float presence = 0;  ///< 0 while it stands, and 1 while it strides.

    void follow(float motion_phase, float motion_cycles_per_s);
    void stand();
};

/// All that one pose's styling depends on.
struct StyleMix {
    Personality personality;
    StrideClock stride;
    NoiseDraws noise{};
    float amplitude = 0;     ///< The share by which the upper body's own movements grow.
    float running = 0;       ///< 0 at a walk, and 1 at a run.
    float stride_scale = 1;  ///< Of the feet's places on the ground.
    float variation = 0;     ///< Of the personal posture.
    std::array<float, kMostMixedStyles> weights{};
};

/// Only a humanoid's standard rig takes styles.
bool takes_styles(const Rig& rig);

/// How far a speed is a run for legs of that length.
float running_share(float leg_length_m, float speed_m_s);

/// It is immutable, so threads can share it.
class Stylist {
public:
    /// Amplitude is counted from the mean poses of `motions`. There are at most kMostMixedStyles styles.
    Stylist(const Rig& rig, std::span<const Motion* const> motions, std::vector<StyleTables> styles);

    /// It allocates nothing.
    void apply(const PerLane<const StyleMix*>& mixes, PoseLanes local) const;

private:
    using Offsets = std::array<Vec3s, kRowSlots>;

    void sum_offsets(const PerLane<const StyleMix*>& mixes, bool of_legs, Offsets& offsets) const;
    /// Leaves the hips as they are, and gives their new rotation.
    void turn_upper_body(const PerLane<const StyleMix*>& mixes, const Offsets& offsets, PoseLanes local,
                         Quats& hips) const;
    void move_lower_body(const Offsets& offsets, PoseLanes local) const;

    std::vector<StyleTables> styles_;
    std::span<const OffsetRow> postures_;
    UpperPose walking_;
    UpperPose running_;
    float leg_length_m_;
    bool moves_legs_;
};

/// A whole motion of a standard rig in a style, as one agent would play it. Its noise starts as it was
/// fitted. The root track is kept, and so the style's tempo and pace are left out.
Motion styled_motion(Motion motion, const Rig& rig, const Style& style, float weight);

}  // namespace throng
