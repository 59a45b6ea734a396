#include "engine/graph/nodes/bone_mask.h"

#include <cctype>

namespace throng {
namespace {

using Mask = std::vector<float>;

void add_branch(const Skeleton& skeleton, int root, Mask& mask) {
    for (int joint = 0; root != kNoJoint && joint < skeleton.size(); ++joint) {
        mask[joint] = skeleton.descends_from(joint, root) ? 1 : mask[joint];
    }
}

/// The ankle need not hang from the hip.
void add_leg(const Rig& rig, std::size_t leg, Mask& mask) {
    add_branch(rig.skeleton, rig.legs[leg].hip, mask);
    add_branch(rig.skeleton, rig.legs[leg].ankle, mask);
}

bool is_named(std::string name, std::initializer_list<const char*> words) {
    std::transform(name.begin(), name.end(), name.begin(),
                   [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return name.find(word) != std::string::npos; });
}

void add_role(const Rig& rig, Role role, Role otherwise, Mask& mask) {
    const HumanoidMap& roles = *rig.humanoid;
    add_branch(rig.skeleton, roles[roles.has(role) ? role : otherwise], mask);
}

void add_arm(const Rig& rig, int side, Mask& mask) {
    const bool left = side == kLeftFoot;
    if (rig.humanoid) {
        add_role(rig, left ? Role::left_shoulder : Role::right_shoulder,
                 left ? Role::left_upper_arm : Role::right_upper_arm, mask);
        return;
    }
    for (std::size_t leg = 2 + side; leg < rig.legs.size(); leg += 2) {
        add_leg(rig, leg, mask);
    }
    const Pose model = model_pose(rig.skeleton, rig.reference_pose);
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        const bool is_on_side = rig.opposites[joint] != joint && (model[joint].position.x > 0) == left;
        if (is_on_side && is_named(rig.skeleton.names[joint], {"arm", "wing"})) {
            add_branch(rig.skeleton, joint, mask);
        }
    }
}

void add_head(const Rig& rig, Mask& mask) {
    if (rig.humanoid) {
        add_role(rig, Role::neck, Role::head, mask);
        return;
    }
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        if (is_named(rig.skeleton.names[joint], {"neck", "head"})) {
            add_branch(rig.skeleton, joint, mask);
        }
    }
}

/// Whatever carries a leg belongs with it.
void add_lower_body(const Rig& rig, Mask& mask) {
    const auto add_carriers = [&](int from) {
        for (int joint = from; joint != kNoJoint; joint = rig.skeleton.parents[joint]) {
            mask[joint] = 1;
        }
    };
    add_carriers(rig.pelvis);
    for (std::size_t leg = 0; leg < std::min<std::size_t>(2, rig.legs.size()); ++leg) {
        add_leg(rig, leg, mask);
        add_carriers(rig.legs[leg].hip);
    }
}

}  // namespace

std::vector<float> bone_mask(const Rig& rig, BodyPart part, const std::string& joint) {
    Mask mask(rig.skeleton.size(), part == BodyPart::whole_body ? 1 : 0);
    if (part == BodyPart::lower_body || part == BodyPart::upper_body) {
        add_lower_body(rig, mask);
    }
    if (part == BodyPart::upper_body) {
        std::transform(mask.begin(), mask.end(), mask.begin(), [](float lower) { return 1 - lower; });
    }
    if (part == BodyPart::arms || part == BodyPart::left_arm) {
        add_arm(rig, kLeftFoot, mask);
    }
    if (part == BodyPart::arms || part == BodyPart::right_arm) {
        add_arm(rig, kRightFoot, mask);
    }
    if (part == BodyPart::head) {
        add_head(rig, mask);
    }
    if (part == BodyPart::from_joint) {
        add_branch(rig.skeleton, rig.skeleton.find(joint), mask);
    }
    return mask;
}

}  // namespace throng
