#include "engine/analysis/rig/humanoid_map.h"

#include "engine/analysis/rig/limbs.h"
#include "engine/analysis/rig/name_hints.h"
#include "engine/animation/retargeting/body_tree.h"

namespace throng {
namespace {

using enum Role;

/// The cosine between legs and trunk, above which a body is upright rather than on all fours.
constexpr float kUpright = 0.64F;
constexpr std::size_t kPairsTried = 24;
constexpr std::size_t kBodiesTried = 8;

struct Body {
    LimbPair legs;
    LimbPair arms;
    float trunk_length = 0;
    float score = 0;
    int head_joint = kNoJoint;

    Vec3 trunk(PoseView pose) const { return arms.centre(pose) - legs.centre(pose); }
    float uprightness(PoseView pose) const { return -dot(legs.direction(pose), normalized(trunk(pose))); }
};

int fork_of(const Evidence& evidence, const LimbPair& pair) {
    return evidence.common_ancestor(pair.limbs[0].root, pair.limbs[1].root);
}

bool hangs_on(const Evidence& evidence, int joint, const LimbPair& pair) {
    return std::any_of(pair.limbs.begin(), pair.limbs.end(), [&](const Limb& limb) {
        return evidence.skeleton.descends_from(joint, limb.root) ||
               evidence.skeleton.descends_from(joint, limb.end);
    });
}

bool overlap(const Evidence& evidence, const LimbPair& a, const LimbPair& b) {
    return hangs_on(evidence, a.limbs[0].root, b) || hangs_on(evidence, a.limbs[1].root, b) ||
           hangs_on(evidence, b.limbs[0].root, a) || hangs_on(evidence, b.limbs[1].root, a);
}

/// The best pairs for arms or for legs, which stand apart by different shares of their length.
std::vector<LimbPair> rank_pairs(std::vector<LimbPair> pairs, float typical_width, float spread) {
    for (LimbPair& pair : pairs) {
        pair.score -= surprise(pair.width / pair.length, typical_width, spread);
    }
    std::stable_sort(pairs.begin(), pairs.end(),
                     [](const auto& a, const auto& b) { return a.score > b.score; });
    pairs.resize(std::min(pairs.size(), 4 * kPairsTried));
    return pairs;
}

float body_score(const Evidence& evidence, const Body& body) {
    const int pelvis = fork_of(evidence, body.legs);
    const int top = fork_of(evidence, body.arms);
    const bool arms_above =
        top != pelvis && (pelvis == kNoJoint || evidence.skeleton.descends_from(top, pelvis));
    const float upright = evidence.median([&body](const Pose& pose) { return body.uprightness(pose); });
    const float parallel = evidence.median([&body](const Pose& pose) {
        return std::abs(dot(normalized(body.legs.sideways(pose)), normalized(body.arms.sideways(pose))));
    });
    return body.legs.score + body.arms.score + (arms_above ? 1.5F : 0) + 3 * upright + 2 * parallel -
           surprise(body.trunk_length / body.legs.length, 0.58F, 0.45F) -
           surprise(body.arms.length / body.legs.length, 0.66F, 0.35F);
}

/// How far above the shoulders a joint is, in trunk lengths.
float rise_of(const Evidence& evidence, const Body& body, int joint) {
    return evidence.median([&](const Pose& pose) {
        return dot(pose[joint].position - body.arms.centre(pose), normalized(body.trunk(pose)));
    }) / body.trunk_length;
}

/// A head ends the neck's chain, but for its tip. Eyes, jaw and hair branch off it.
float place_score(const Evidence& evidence, const Body& body, int joint) {
    const Skeleton& skeleton = evidence.skeleton;
    const std::vector<int>& children = evidence.children[joint];
    float score = children.size() > 1 ? 0.6F : 0;
    if (evidence.is_end[joint]) {
        // With neither skin nor motion every leaf looks like a tip, but a real one lies higher than a head.
        const float sureness =
            evidence.has_clips ? 1 : smoothstep(0.33F, 0.48F, rise_of(evidence, body, joint));
        score = evidence.has_skin ? -1.5F : -0.8F * sureness;
    } else if (children.size() == 1 && !evidence.is_end[children[0]] &&
               rise_of(evidence, body, children[0]) > rise_of(evidence, body, joint) + 0.05F) {
        score = -0.9F;
    }
    const int top = fork_of(evidence, body.arms);
    for (int above = skeleton.parents[joint]; above != kNoJoint && !skeleton.descends_from(top, above);
         above = skeleton.parents[above]) {
        if (evidence.children[above].size() > 1 && rise_of(evidence, body, above) > 0.2F) {
            return score - 1;
        }
    }
    return score;
}

/// Chooses the head, and adds how well it fits to the body's score.
void find_head(const Evidence& evidence, Body& body) {
    const Skeleton& skeleton = evidence.skeleton;
    float best = -5;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        if (parent == kNoJoint || hangs_on(evidence, joint, body.arms) ||
            hangs_on(evidence, joint, body.legs) || skeleton.descends_from(body.arms.limbs[0].root, joint) ||
            skeleton.descends_from(body.arms.limbs[1].root, joint)) {
            continue;
        }
        const float rise = rise_of(evidence, body, joint);
        const float aside = evidence.median([&](const Pose& pose) {
            return length(
                across(pose[joint].position - body.arms.centre(pose), normalized(body.trunk(pose))));
        });
        const float score = -surprise(rise, 0.32F, 0.5F) - 3 * aside / body.trunk_length +
                            place_score(evidence, body, joint) +
                            (named_part(skeleton.names[joint]) == NamedPart::head ? 0.4F : 0) +
                            2 * evidence.skin[joint] / (evidence.skin[joint] + 0.03F) -
                            0.01F * static_cast<float>(evidence.depth[joint]);
        if (rise > -0.05F && score > best) {
            best = score;
            body.head_joint = joint;
        }
    }
    body.score += best / 2;
}

std::optional<Body> find_body(const Evidence& evidence) {
    const std::vector<LimbPair> pairs = find_limb_pairs(evidence);
    std::vector<LimbPair> all_legs = rank_pairs(pairs, 0.22F, 0.6F);
    all_legs.resize(std::min(all_legs.size(), kPairsTried));
    const std::vector<LimbPair> all_arms = rank_pairs(pairs, 0.65F, 0.4F);
    std::vector<Body> bodies;
    for (const LimbPair& legs : all_legs) {
        for (const LimbPair& arms : all_arms) {
            if (arms.limbs[0].loose_end || arms.limbs[1].loose_end || overlap(evidence, legs, arms)) {
                continue;
            }
            Body body{legs, arms};
            body.trunk_length =
                evidence.median([&body](const Pose& pose) { return length(body.trunk(pose)); });
            if (body.trunk_length > 0.1F * legs.length) {
                body.score = body_score(evidence, body);
                bodies.push_back(body);
            }
        }
    }
    const auto better = [](const Body& a, const Body& b) { return a.score > b.score; };
    std::stable_sort(bodies.begin(), bodies.end(), better);
    bodies.resize(std::min(bodies.size(), kBodiesTried));
    for (Body& body : bodies) {
        find_head(evidence, body);
    }
    if (bodies.empty()) {
        return std::nullopt;
    }
    return *std::min_element(bodies.begin(), bodies.end(), better);
}

/// A zero pose may be any tangle, so only a trunk that lies level in the clips too rules a humanoid out.
bool is_animal(const Evidence& evidence, const Body& body) {
    const float moving = evidence.median([&body](const Pose& pose) { return body.uprightness(pose); });
    const Pose& rest = evidence.rest;
    if (moving > 0.75F || std::abs(body.uprightness(rest)) > kUpright) {
        return false;
    }
    const Vec3 side = normalized(body.legs.sideways(rest));
    return std::abs(dot(side, normalized(body.arms.sideways(rest)))) > 0.9F &&
           std::abs(dot(side, normalized(body.trunk(rest)))) < 0.3F;
}

/// Positive if the pair's first limbs are the left ones: toes and knees point forwards, elbows back.
float leftness(const Evidence& evidence, const Body& body) {
    float votes = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const Limb& leg = body.legs.limbs[side];
        const int toe = find_toes(evidence, leg);
        for (const Pose& pose : evidence.frames) {
            const Vec3 left = normalized(body.legs.sideways(pose));
            const Vec3 thigh = normalized(pose[leg.middle].position - pose[leg.root].position);
            const Vec3 shin = normalized(pose[leg.end].position - pose[leg.middle].position);
            float vote = 2 * dot(cross(thigh, shin), left);
            if (toe != kNoJoint) {
                vote += dot(cross(normalized(pose[toe].position - pose[leg.end].position), shin), left);
            }
            votes += vote / static_cast<float>(evidence.frames.size());
        }
        votes += 0.05F * named_side(evidence.skeleton.names[leg.root]) * (side == 0 ? 1.0F : -1.0F);
    }
    // The skin of a foot lies mostly before the ankle.
    const Vec3 ahead = normalized(cross(body.legs.sideways(evidence.rest), body.trunk(evidence.rest)));
    Vec3 feet;
    for (const Mesh& mesh : evidence.model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            for (const Limb& leg : body.legs.limbs) {
                feet += (vertex.position - evidence.rest[leg.end].position) *
                        (vertex.joints[0] == leg.end ? vertex.weights[0] : 0);
            }
        }
    }
    return votes + 0.5F * dot(normalized(feet, {}), ahead) + 0.01F * ahead.z;
}

void order_sides(const Evidence& evidence, Body& body) {
    if (leftness(evidence, body) < 0) {
        std::swap(body.legs.limbs[0], body.legs.limbs[1]);
    }
    if (evidence.median(
            [&](const Pose& pose) { return dot(body.legs.sideways(pose), body.arms.sideways(pose)); }) < 0) {
        std::swap(body.arms.limbs[0], body.arms.limbs[1]);
    }
}

/// Of the joints from a root to the head, the one that is the pelvis.
int find_hips(const Evidence& evidence, const Body& body, const std::vector<int>& line) {
    const auto away = [&](int joint) {
        return evidence.median(
            [&](const Pose& pose) { return distance(pose[joint].position, body.legs.centre(pose)); });
    };
    const int legs_fork = fork_of(evidence, body.legs);
    const int fork = legs_fork == kNoJoint ? kNoJoint : evidence.common_ancestor(legs_fork, body.head_joint);
    if (fork == kNoJoint || away(fork) > 0.6F * body.trunk_length) {
        // The legs hang beside the body, from a root on the floor.
        return *std::min_element(line.begin(), line.end(), [&](int a, int b) { return away(a) < away(b); });
    }
    // Some rigs hang the thighs on the first spine joint, above a pelvis that lies between them.
    const int parent = evidence.skeleton.parents[fork];
    const bool on_spine =
        parent != kNoJoint && away(fork) > 0.1F * body.trunk_length && away(parent) < 0.3F * away(fork);
    return on_spine ? parent : fork;
}

void map_centre_line(const Evidence& evidence, const Body& body, HumanoidMap& map) {
    const Skeleton& skeleton = evidence.skeleton;
    map[head] = body.head_joint;
    std::vector<int> line = chain_between(skeleton.parents, kNoJoint, skeleton.parents[body.head_joint]);
    map[hips] = find_hips(evidence, body, line);
    line.erase(line.begin(), std::find(line.begin(), line.end(), map[hips]) + 1);
    while (line.size() > 1 && rise_of(evidence, body, line.front()) < -1.02F) {
        line.erase(line.begin());  // Below the hip joints: part of the pelvis.
    }
    if (line.empty()) {
        return;
    }
    // The trunk ends where the arms branch off, unless that is the neck or they are not on the spine.
    auto top = std::find(line.begin(), line.end(),
                         evidence.common_ancestor(body.arms.limbs[0].root, body.head_joint));
    if (top == line.end() || (top + 1 == line.end() && rise_of(evidence, body, *top) > 0)) {
        top = line.end() - 1;
        while (top != line.begin() && rise_of(evidence, body, *top) > 0) {
            --top;
        }
    }
    if (top + 1 != line.end()) {
        map[neck] = *(top + 1);
    }
    const auto count = top - line.begin() + 1;
    map[spine] = line.front();
    if (count >= 2) {
        map[chest] = line[count / 2];
    }
    if (count >= 3) {
        map[upper_chest] = *top;
    }
}

int find_clavicle(const Evidence& evidence, const Body& body, int upper_arm) {
    const int fork = evidence.common_ancestor(upper_arm, body.head_joint);
    if (fork != fork_of(evidence, body.arms)) {
        return kNoJoint;
    }
    const std::vector<int> chain = chain_between(evidence.skeleton.parents, fork, upper_arm);
    for (std::size_t link = 0; link + 1 < chain.size(); ++link) {
        if (evidence.bone[chain[link + 1]] > 0.02F * body.arms.length) {
            return evidence.span(chain[link], upper_arm) < body.arms.width ? chain[link] : kNoJoint;
        }
    }
    return kNoJoint;
}

}  // namespace

HumanoidMap find_roles(const Evidence& evidence) {
    HumanoidMap map;
    std::optional<Body> found = find_body(evidence);
    if (!found || is_animal(evidence, *found)) {
        return map;
    }
    Body& body = *found;
    order_sides(evidence, body);
    for (std::size_t index = 0; index < kSides.size(); ++index) {
        const SideRoles& side = kSides[index];
        const Limb& arm = body.arms.limbs[index];
        const Limb& leg = body.legs.limbs[index];
        map[side.shoulder] = find_clavicle(evidence, body, arm.root);
        map[side.upper_arm] = arm.root;
        map[side.lower_arm] = arm.middle;
        map[side.hand] = arm.end;
        map[side.upper_leg] = leg.root;
        map[side.lower_leg] = leg.middle;
        map[side.foot] = leg.end;
        map[side.toes] = find_toes(evidence, leg);
    }
    if (body.head_joint != kNoJoint) {
        map_centre_line(evidence, body, map);
    }
    return map;
}

bool is_complete(const HumanoidMap& map) {
    for (int index = 0; index < kRoleCount; ++index) {
        if (role_info(role_at(index)).required && !map.has(role_at(index))) {
            return false;
        }
    }
    return true;
}

Vec3 between_hips(const HumanoidMap& map, PoseView pose) {
    return mix(pose[map[left_upper_leg]].position, pose[map[right_upper_leg]].position, 0.5F);
}

Vec3 trunk_of(const HumanoidMap& map, PoseView pose) {
    return mix(pose[map[left_upper_arm]].position, pose[map[right_upper_arm]].position, 0.5F) -
           between_hips(map, pose);
}

bool is_standing(const HumanoidMap& map, PoseView pose) {
    const auto from_to = [&](Role from, Role to) {
        return normalized(pose[map[to]].position - pose[map[from]].position, {});
    };
    const Vec3 up = normalized(trunk_of(map, pose));
    const Vec3 left = from_to(right_upper_leg, left_upper_leg);
    return dot(left, from_to(right_upper_arm, left_upper_arm)) > 0.9F && std::abs(dot(left, up)) < 0.3F &&
           dot(up, from_to(left_foot, left_upper_leg)) > kUpright &&
           dot(up, from_to(right_foot, right_upper_leg)) > kUpright &&
           dot(up, from_to(spine, head)) > kUpright;
}

}  // namespace throng
