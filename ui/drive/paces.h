#pragma once

#include "engine/crowd/cast.h"

namespace throng {

/// A member's usual speeds, among those that its clips can keep up.
struct Paces {
    float walk_m_s = 0;
    float run_m_s = 0;
};

inline Paces paces_of(const Cast& cast, int member) {
    constexpr float kUsualWalk = 1.3F;
    constexpr float kUsualRun = 3.4F;
    const MotionSet& motions = *cast.repertoires[cast.members[member].repertoire].motions;
    const Retargeter retargeter(motions.rig, cast.members[member].character.rig);
    const float scale = retargeter.stride_scale() * retargeter.tempo();
    return {nearest_steady_speed(motions, kUsualWalk) * scale,
            nearest_steady_speed(motions, kUsualRun) * scale};
}

}  // namespace throng
