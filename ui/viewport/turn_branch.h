#pragma once

#include "engine/animation/skeleton.h"

namespace throng {

/// Turns a joint of a model pose about itself, in model axes, with all that hangs on it.
inline void turn_branch(const Skeleton& skeleton, PoseSpan model, int joint, Quat turn) {
    const Transform about{turn, model[joint].position - turn * model[joint].position};
    for (int other = joint; other < skeleton.size(); ++other) {
        if (skeleton.descends_from(other, joint)) {
            model[other] = about * model[other];
        }
    }
}

}  // namespace throng
