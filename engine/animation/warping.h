// Bends a gait to a motion that it was not made for: another stride, turn or direction of travel.
//
// Each foot is taken back to the middle of its stance along the path that the gait has, and brought
// forwards again along the path that is wanted. A foot that was planted on the one is planted on the other.
#pragma once

#include <array>
#include <vector>

#include "engine/animation/leg_ik.h"

namespace throng {

/// A motion along a circle, in the body's own frame.
struct SteadyMotion {
    Vec2 velocity;
    float turn_rad_s = 0;

    /// Where it leads in some time, which may be negative.
    Placement after(float seconds) const;
};

struct Warp {
    SteadyMotion own;  ///< Of the gait, once it is turned by `hips_turn`.
    SteadyMotion wanted;
    float hips_turn = 0;  ///< Turns the legs towards the direction of travel. The chest keeps its facing.
    float lean = 0;       ///< To the left of the direction of travel.
    /// Scales the feet's clearance of the ground. Under 1 the whole gait is gentler, as a jog is than a
    /// sprint: the body stands more upright, crouches less and bounces less.
    float lift = 1;
    std::array<float, kMaxLegs> stance_times{};  ///< Seconds since the middle of each leg's stance.
};

class Warper {
public:
    explicit Warper(Rig rig);

    const Rig& rig() const { return rig_; }
    /// The body sinks as far as planted feet need it to. It allocates nothing.
    void apply(const PerLane<const Warp*>& warps, PoseLanes local) const;

private:
    struct Limb {
        LegSolver solver;
        Sole sole;
    };
    /// A joint on the way from the root to the head.
    struct TrunkJoint {
        int joint = 0;
        float share = 0;  ///< Of the chest's turn.
    };
    /// Where a foot is wanted.
    struct Footfall {
        Transforms ankle;
        Floats clearance;
    };
    using Footfalls = std::array<Footfall, kMaxLegs>;

    Vec3s turn_hips(const Floats& angle, PoseLanes local) const;
    Transforms gentler(const Floats& share, const Vec3s& pelvis, const Vec3s& head) const;
    void move_body(const PerLane<const Warp*>& warps, const Vec3s& head, PoseLanes model,
                   Footfalls& feet) const;
    void place_feet(const Footfalls& feet, PoseLanes model) const;

    Rig rig_;
    float easy_height_ = 0;  ///< Of the pelvis, with the knees a little bent.
    std::vector<Limb> limbs_;
    std::vector<TrunkJoint> trunk_;  ///< Only a humanoid has any.
    /// The roots, the pelvis, the legs and all between them, parents first. Only these are ever put in model
    /// space: the rest ride on them.
    std::vector<int> stance_;
};

}  // namespace throng
