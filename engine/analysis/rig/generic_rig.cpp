#include "engine/analysis/rig/generic_rig.h"

#include "engine/analysis/rig/limbs.h"
#include "engine/analysis/rig/name_hints.h"

namespace throng {
namespace {

/// The lowest and highest of a joint and its descendants, or of all joints for kNoJoint.
std::pair<float, float> extent(const Evidence& evidence, int top, Vec3 up) {
    std::pair range{HUGE_VALF, -HUGE_VALF};
    for (int joint = 0; joint < evidence.skeleton.size(); ++joint) {
        // A root with a single child is only a handle, and may lie anywhere.
        const bool is_handle =
            evidence.skeleton.parents[joint] == kNoJoint && evidence.children[joint].size() == 1;
        if (top == kNoJoint ? !is_handle : evidence.skeleton.descends_from(joint, top)) {
            const float height = dot(evidence.rest[joint].position, up);
            range = {std::min(range.first, height), std::max(range.second, height)};
        }
    }
    return range;
}

bool shares_joints(const Skeleton& skeleton, const LimbPair& a, const LimbPair& b) {
    for (const Limb& one : a.limbs) {
        for (const Limb& other : b.limbs) {
            if (skeleton.descends_from(one.root, other.root) ||
                skeleton.descends_from(other.root, one.root) || one.end == other.end) {
                return true;
            }
        }
    }
    return false;
}

/// The pairs that reach down to the ground, side by side, best first.
std::vector<LimbPair> standing_pairs(const Evidence& evidence, const std::vector<LimbPair>& pairs, Vec3 up) {
    const float ground = extent(evidence, kNoJoint, up).first;
    std::vector<LimbPair> legs;
    for (const LimbPair& pair : pairs) {
        const Vec3 side = normalized(pair.sideways(evidence.rest));
        const auto stands = [&](const Limb& limb) {
            return extent(evidence, limb.end, up).first - ground < 0.35F * pair.length;
        };
        const auto taken = [&](const LimbPair& other) {
            return shares_joints(evidence.skeleton, pair, other);
        };
        // A front and a hind leg may be alike too, but the first pair has shown which way is sideways.
        const bool fits =
            legs.empty() || (pair.length > 0.4F * legs[0].length &&
                             std::abs(dot(side, normalized(legs[0].sideways(evidence.rest)))) > 0.9F);
        if (2 * legs.size() < kMaxLegs && fits && std::abs(dot(side, up)) < 0.3F &&
            dot(pair.direction(evidence.rest), up) < -0.2F && std::none_of(legs.begin(), legs.end(), taken) &&
            stands(pair.limbs[0]) && stands(pair.limbs[1])) {
            legs.push_back(pair);
        }
    }
    return legs;
}

int fork_depth(const Evidence& evidence, const LimbPair& pair) {
    const int fork = evidence.common_ancestor(pair.limbs[0].root, pair.limbs[1].root);
    return fork == kNoJoint ? -1 : evidence.depth[fork];
}

/// Positive if the body faces `ahead`: toes point forwards, and spines grow from the hind legs.
float forwardness(const Evidence& evidence, const std::vector<LimbPair>& pairs, Vec3 ahead) {
    const Pose& rest = evidence.rest;
    float votes = 0.2F * ahead.z;
    for (const LimbPair& pair : pairs) {
        for (const Limb& limb : pair.limbs) {
            if (const int toe = find_toes(evidence, limb); toe != kNoJoint) {
                votes += 0.5F * dot(normalized(rest[toe].position - rest[limb.end].position), ahead);
            }
            const Vec3 outwards = normalized(rest[limb.root].position - pair.centre(rest));
            votes += 0.1F * named_side(evidence.skeleton.names[limb.root]) * dot(outwards, cross(kUp, ahead));
        }
        const int deeper = std::clamp(fork_depth(evidence, pair) - fork_depth(evidence, pairs[0]), -1, 1);
        votes += static_cast<float>(deeper) *
                 dot(normalized(pair.centre(rest) - pairs[0].centre(rest), {}), ahead);
    }
    return votes;
}

std::string leg_label(const char* side, std::size_t pair, std::size_t pairs) {
    if (pairs == 1) {
        return std::string(side) + " foot";
    }
    if (pair == 0 || pair + 1 == pairs) {
        return std::string(side) + (pair == 0 ? " hind foot" : " front foot");
    }
    return std::string(side) + " middle foot" + (pairs > 3 ? " " + std::to_string(pair) : "");
}

/// The first joint on the way down that has skin or branches.
int first_body_joint(const Evidence& evidence) {
    int joint = static_cast<int>(std::max_element(evidence.reach.begin(), evidence.reach.end()) -
                                 evidence.reach.begin());
    const int root = joint;
    while (evidence.skin[joint] == 0 && evidence.children[joint].size() == 1) {
        joint = evidence.children[joint].front();
    }
    return evidence.children[joint].empty() ? root : joint;
}

}  // namespace

Vec3 generic_up(const Evidence& evidence) {
    const std::vector<LimbPair> pairs = find_limb_pairs(evidence);
    Vec3 best = kUp;
    float most = 0;
    for (const Vec3 up : kAxes) {
        float support = 0;
        for (const LimbPair& pair : standing_pairs(evidence, pairs, up)) {
            const float downwards = -dot(pair.direction(evidence.rest), up);
            support += up == kUp ? 1.5F * downwards : (downwards > 0.6F ? downwards : 0);
        }
        // One pair along another axis may be wings, feelers or fingers.
        if (support > most && (up == kUp || support > 1)) {
            most = support;
            best = up;
        }
    }
    return best;
}

GenericBody find_generic_body(const Evidence& evidence) {
    const Pose& rest = evidence.rest;
    std::vector<LimbPair> pairs = standing_pairs(evidence, find_limb_pairs(evidence), kUp);
    if (pairs.empty()) {
        return {{}, first_body_joint(evidence), 0};
    }
    Vec3 ahead = normalized(cross(pairs[0].sideways(rest), kUp), kForward);
    ahead = angle_between(ahead, nearest_axis(ahead)) < radians(3) ? nearest_axis(ahead) : ahead;
    ahead = forwardness(evidence, pairs, ahead) < 0 ? -ahead : ahead;
    std::stable_sort(pairs.begin(), pairs.end(), [&](const LimbPair& a, const LimbPair& b) {
        return dot(a.centre(rest), ahead) < dot(b.centre(rest), ahead);
    });

    GenericBody body;
    body.heading = heading_of(on_ground(ahead));
    body.pelvis = evidence.common_ancestor(pairs[0].limbs[0].root, pairs[0].limbs[1].root);
    if (body.pelvis == kNoJoint) {
        body.pelvis = first_body_joint(evidence);
    }
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const std::size_t left = dot(pairs[index].sideways(rest), cross(kUp, ahead)) > 0 ? 0 : 1;
        for (const std::size_t side : {left, 1 - left}) {
            const Limb& limb = pairs[index].limbs[side];
            body.legs.push_back({leg_label(side == left ? "Left" : "Right", index, pairs.size()), limb.root,
                                 limb.middle, limb.end, find_toes(evidence, limb)});
        }
    }
    return body;
}

}  // namespace throng
