// Finds the pairs of chains that could be arms or legs.
#pragma once

#include <array>
#include <vector>

#include "engine/analysis/rig/evidence.h"

namespace throng {

/// Two rigid segments with a hinge between them. Scores are like log-likelihoods: only differences count.
struct Limb {
    int root = kNoJoint;
    int middle = kNoJoint;
    int end = kNoJoint;
    float upper = 0;  ///< Lengths.
    float lower = 0;
    bool loose_end = false;  ///< The end does not descend from the middle.
    float score = 0;
};

/// Two limbs that are alike, in no particular order of sides.
struct LimbPair {
    std::array<Limb, 2> limbs;
    float length = 0;
    float width = 0;  ///< Between the roots.
    float score = 0;

    Vec3 centre(PoseView pose) const;
    /// From the second root to the first.
    Vec3 sideways(PoseView pose) const;
    /// The mean unit direction from the roots to the ends.
    Vec3 direction(PoseView pose) const;
};

/// The likeliest few hundred, best first. They overlap: most are other readings of the same chains.
std::vector<LimbPair> find_limb_pairs(const Evidence& evidence);

/// Whether three or more like chains start here, as fingers do on a hand.
bool is_fork(const Evidence& evidence, int joint);

/// The joint at the ball of the foot, or kNoJoint.
int find_toes(const Evidence& evidence, const Limb& leg);

}  // namespace throng
