#include "engine/animation/retargeting/body_tree.h"

namespace throng {
namespace {

/// The role's joint from which a loose joint and all below it are least far. Controls that reach far from
/// the body, such as a knee's pole target, get the hips: a limb would whip them about.
int nearest_role_joint(const Skeleton& skeleton, const HumanoidMap& map, PoseView model, int loose) {
    int best = map[Role::hips];
    float least =
        distance(model[map[Role::left_upper_leg]].position, model[map[Role::left_foot]].position) / 2;
    for (int index = 0; index < kRoleCount; ++index) {
        const int joint = map[role_at(index)];
        if (joint == kNoJoint) {
            continue;
        }
        float reach = 0;
        for (int below = loose; below < skeleton.size() && reach < least; ++below) {
            if (skeleton.descends_from(below, loose)) {
                reach = std::max(reach, distance(model[joint].position, model[below].position));
            }
        }
        if (reach < least) {
            least = reach;
            best = joint;
        }
    }
    return best;
}

}  // namespace

std::optional<Role> mapped_parent(const HumanoidMap& map, Role role) {
    std::optional<Role> parent = role_info(role).parent;
    while (parent && !map.has(*parent)) {
        parent = role_info(*parent).parent;
    }
    return parent;
}

std::vector<int> chain_between(std::span<const int> parents, int ancestor, int joint) {
    std::vector<int> chain;
    for (; joint != ancestor && joint != kNoJoint; joint = parents[joint]) {
        chain.push_back(joint);
    }
    std::reverse(chain.begin(), chain.end());
    return chain;
}

std::vector<int> BodyTree::carried_by(int joint) const {
    std::vector<int> joints{joint};
    for (std::size_t next = 0; next < joints.size(); ++next) {
        for (int child = 0; child < static_cast<int>(parents.size()); ++child) {
            if (parents[child] == joints[next] && child != joint) {
                joints.push_back(child);
            }
        }
    }
    return joints;
}

BodyTree make_body_tree(const Skeleton& skeleton, const HumanoidMap& map, PoseView model) {
    BodyTree tree{skeleton.parents, {}};
    std::vector<bool> has_role(skeleton.size());
    std::vector<bool> leads_to_role(skeleton.size());
    for (int index = 0; index < kRoleCount; ++index) {
        const int joint = map[role_at(index)];
        if (joint == kNoJoint) {
            continue;
        }
        has_role[joint] = true;
        for (const int above : chain_between(skeleton.parents, kNoJoint, joint)) {
            leads_to_role[above] = true;
        }
        const std::optional<Role> parent = mapped_parent(map, role_at(index));
        if (parent && !skeleton.descends_from(joint, map[*parent])) {
            tree.parents[joint] = map[*parent];
        }
    }
    std::vector<bool> on_body(skeleton.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        on_body[joint] = has_role[joint] || (parent != kNoJoint && on_body[parent]);
        if (!on_body[joint] && !leads_to_role[joint]) {
            tree.parents[joint] = nearest_role_joint(skeleton, map, model, joint);
            on_body[joint] = true;
        }
    }
    tree.order = tree.carried_by(map[Role::hips]);
    return tree;
}

}  // namespace throng
