#include "engine/animation/ik/ik_chain.h"

#include <numeric>

#include "engine/animation/retargeting/body_tree.h"
#include "engine/animation/swing_twist.h"

namespace throng {
namespace {

// A joint with no muscles may go so far from its animation.
constexpr float kFreeSwing = radians(80);
constexpr float kFreeTwist = radians(30);
constexpr float kTrunkMobility = 0.04F;
constexpr float kShoulderMobility = 0.15F;

Vec3 least_of(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

Vec3 greatest_of(Vec3 a, Vec3 b) {
    return -least_of(-a, -b);
}

BodyTree tree_of(const Rig& rig, PoseView reference) {
    if (rig.humanoid) {
        return make_body_tree(rig.skeleton, *rig.humanoid, reference);
    }
    BodyTree tree{rig.skeleton.parents, std::vector<int>(rig.skeleton.size())};
    std::iota(tree.order.begin(), tree.order.end(), 0);
    return tree;
}

/// Leaves out the hips, which have no muscles.
std::optional<Role> muscled_role(const Rig& rig, int joint) {
    for (int role = 1; rig.humanoid && role < kRoleCount; ++role) {
        if ((*rig.humanoid)[role_at(role)] == joint) {
            return role_at(role);
        }
    }
    return {};
}

void give_muscles(IkChain::Link& link, Role role, const HumanoidMap& map, const MuscleLimits& limits) {
    link.has_muscles = true;
    link.anchor = map[mapped_parent(map, role).value_or(Role::hips)];
    link.bone = role >= Role::left_shoulder && role <= Role::right_hand ? kLeft : kUp;
    const bool is_shoulder = role == Role::left_shoulder || role == Role::right_shoulder;
    link.mobility = role <= Role::upper_chest ? kTrunkMobility : is_shoulder ? kShoulderMobility : 1;
    for (const Muscle& muscle : muscles()) {
        if (muscle.role == role) {
            const auto changed = limits.find(muscle.key);
            const MuscleRange range = changed == limits.end() ? muscle.range : changed->second;
            link.low += least_of(muscle.axis * range.low, muscle.axis * range.high);
            link.high += greatest_of(muscle.axis * range.low, muscle.axis * range.high);
        }
    }
}

/// It twists about the axis that is nearest to the way to the joint that it carries.
void give_free_range(IkChain::Link& link, Vec3 to_child) {
    for (const Vec3 axis : {kLeft, kForward}) {
        link.bone = std::abs(dot(axis, to_child)) > std::abs(dot(link.bone, to_child)) ? axis : link.bone;
    }
    link.high = Vec3{1, 1, 1} * kFreeSwing + link.bone * (kFreeTwist - kFreeSwing);
    link.low = -link.high;
}

/// For each joint that is to be a link, the next joint towards its effector; otherwise kNoJoint.
std::vector<int> choose_links(const Rig& rig, const BodyTree& tree, std::span<const IkLimb> limbs) {
    std::vector<int> next(tree.parents.size(), kNoJoint);
    int count = 0;
    for (const IkLimb& limb : limbs) {
        int child = kNoJoint;
        for (int joint = limb.effector; joint != kNoJoint && count < kMostIkLinks;
             joint = tree.parents[joint]) {
            const bool turns = (joint != limb.effector || limb.turns_effector) &&
                               (!rig.humanoid || muscled_role(rig, joint));
            if (turns && next[joint] == kNoJoint) {
                next[joint] = child == kNoJoint ? joint : child;
                ++count;
            }
            child = joint;
            if (joint == limb.base) {
                break;
            }
        }
    }
    return next;
}

}  // namespace

IkChain::IkChain(const Rig& rig, std::span<const IkLimb> limbs, const MuscleLimits& limits) {
    limbs = limbs.first(std::min<std::size_t>(limbs.size(), kMostIkEffectors));
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    const BodyTree tree = tree_of(rig, reference);
    const std::vector<int> next = choose_links(rig, tree, limbs);
    std::vector<int> carrier(tree.parents.size(), -1);
    for (const int joint : tree.order) {
        const int parent = tree.parents[joint];
        carrier[joint] = parent == kNoJoint ? -1 : carrier[parent];
        if (next[joint] != kNoJoint) {
            Link link{.joint = joint,
                      .anchor = parent,
                      .parent = carrier[joint],
                      .from_reference = inverse(reference[joint].rotation)};
            if (const std::optional<Role> role = muscled_role(rig, joint); role && rig.humanoid) {
                give_muscles(link, *role, *rig.humanoid, limits);
            } else {
                give_free_range(link, reference[next[joint]].position - reference[joint].position);
            }
            link.anchor_from_reference =
                link.anchor == kNoJoint ? Quat{} : inverse(reference[link.anchor].rotation);
            carrier[joint] = static_cast<int>(links_.size());
            links_.push_back(link);
        }
        if (carrier[joint] >= 0) {
            carried_.emplace_back(joint, carrier[joint]);
        }
    }
    for (const IkLimb& limb : limbs) {
        effectors_.push_back({limb.effector, limb.effector == kNoJoint ? -1 : carrier[limb.effector]});
    }
}

IkPosture IkChain::read(PoseView model) const {
    IkPosture posture;
    for (std::size_t index = 0; index < links_.size(); ++index) {
        const Link& link = links_[index];
        const Transform frame{model[link.joint].rotation * link.from_reference, model[link.joint].position};
        const Transform socket{
            link.anchor == kNoJoint ? Quat{} : model[link.anchor].rotation * link.anchor_from_reference,
            frame.position};
        const Vec3 angles = to_swing_twist(inverse(socket.rotation) * frame.rotation, link.bone);
        posture.frames[index] = frame;
        posture.sockets[index] = link.parent < 0 ? socket : inverse(posture.frames[link.parent]) * socket;
        posture.angles[index] = angles;
        posture.low[index] = link.has_muscles ? least_of(link.low, angles) : angles + link.low;
        posture.high[index] = link.has_muscles ? greatest_of(link.high, angles) : angles + link.high;
    }
    for (std::size_t index = 0; index < effectors_.size(); ++index) {
        if (const Effector& effector = effectors_[index]; effector.link >= 0) {
            posture.tips[index] = inverse(posture.frames[effector.link]) * model[effector.joint].position;
        }
    }
    return posture;
}

void IkChain::place(const IkPosture& posture, const IkAngles& angles, IkFrames& frames,
                    int first_link) const {
    for (std::size_t index = first_link; index < links_.size(); ++index) {
        const Link& link = links_[index];
        Transform& frame = frames[index] =
            link.parent < 0 ? posture.sockets[index] : frames[link.parent] * posture.sockets[index];
        frame.rotation = normalized(frame.rotation * from_swing_twist(angles[index], link.bone));
    }
}

void IkChain::write(const IkPosture& posture, const IkAngles& angles, PoseSpan model) const {
    IkFrames moves;
    place(posture, angles, moves);
    for (std::size_t index = 0; index < links_.size(); ++index) {
        moves[index] = moves[index] * inverse(posture.frames[index]);
    }
    for (const auto& [joint, link] : carried_) {
        model[joint] = moves[link] * model[joint];
    }
}

}  // namespace throng
