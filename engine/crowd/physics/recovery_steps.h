// The quick steps with which a shoved agent keeps its feet under it. They need no clips.
#pragma once

#include "engine/crowd/physics/ragdoll_plan.h"

namespace throng {

/// Ankles, in the world.
using FootPlaces = std::array<Transform, 2>;

class RecoverySteps {
public:
    RecoverySteps() = default;
    /// A foot that is well above its home comes down first.
    RecoverySteps(const FootPlaces& feet, const FootPlaces& homes, float leg_length);

    /// Goes on by a tick. `homes` are where the feet would stand now, and move with the velocity.
    void advance(const FootPlaces& homes, Vec2 velocity);
    const FootPlaces& feet() const { return feet_; }
    /// Both feet are down, and at home.
    bool is_settled() const { return moving_ < 0; }

private:
    void lift(int foot, float speed);

    FootPlaces feet_;
    Transform from_;
    float leg_length_ = 1;
    int moving_ = -1;
    int last_ = -1;
    float progress_ = 0;
    float duration_s_ = 0;
};

/// Bends the legs of a world pose to put its feet there, and lowers it as far as they need.
void plant_feet(const RagdollPlan& plan, const FootPlaces& feet, float scale, PoseSpan pose);

}  // namespace throng
