// Clips of `mannequin_rig()` that are keyed as an animator would: by where hips, hands and feet are.
#pragma once

#include <span>
#include <string>

#include "engine/animation/clip.h"

namespace throng::mannequin {

/// Positions are in the world, for the left side; the right's are mirrored, so +X is outwards on both.
struct Side {
    Vec3 ankle{0.1F, 0.08F, 0};
    float foot_pitch = 0;  ///< Degrees, toes down.
    Vec3 wrist{0.25F, 0.905F, 0.04F};
    Vec3 elbow_towards{0.3F, 0, -1};
    float palm_turn = 0;  ///< Degrees about the forearm, thumb outwards.
};

/// By default it stands at the origin. Angles are in degrees and in the world; pitch is forwards.
struct Posture {
    Vec3 hips{0, 0.972F, 0};
    float pelvis_pitch = 0;
    float trunk_pitch = 0;
    float trunk_turn = 0;
    float head_pitch = 2;
    float head_turn = 0;
    Side left;
    Side right;
};

struct PostureKey {
    float time_s = 0;
    Posture posture;
};

/// Eases through the keys without overshooting any, so what two keys share stays still between them.
Clip play_postures(std::string name, std::span<const PostureKey> keys, float fps);

}  // namespace throng::mannequin
