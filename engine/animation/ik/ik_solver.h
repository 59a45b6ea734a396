// Damped least-squares inverse kinematics. Nothing here allocates.
#pragma once

#include "engine/animation/ik/ik_chain.h"

namespace throng {

/// For each effector, in model space.
using IkTargets = std::array<Vec3, kMostIkEffectors>;

/// How each effector moves for a radian of each angle: [effector][3 * link + axis].
using IkJacobian = std::array<std::array<Vec3, std::size_t{3} * kMostIkLinks>, kMostIkEffectors>;

inline constexpr float kIkTolerance = 2e-4F;  ///< Metres.

/// `frames` are those that the chain places for the angles.
IkJacobian ik_jacobian(const IkChain& chain, const IkPosture& posture, const IkAngles& angles,
                       const IkFrames& frames);

/// Moves the angles towards the targets, within their limits, and returns the metres that are still missing
/// (the root of the sum of squares). A step is taken only if it gains, and damping grows until one does, so
/// a straight limb or a target out of reach makes nothing swing about.
float refine_ik(const IkChain& chain, const IkPosture& posture, const IkTargets& targets, IkAngles& angles,
                int most_steps);

/// Somewhere else to start from, when a limit or a straight limb has stopped the solver short. Higher
/// attempts stray further from the pose.
IkAngles ik_guess(const IkChain& chain, const IkPosture& posture, int attempt);

struct IkSolution {
    IkAngles angles;
    float miss_m = 0;
};

/// Refines from the pose, and then from guesses, until the targets are met.
IkSolution solve_ik(const IkChain& chain, const IkPosture& posture, const IkTargets& targets);

}  // namespace throng
