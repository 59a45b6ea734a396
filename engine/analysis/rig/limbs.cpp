#include "engine/analysis/rig/limbs.h"

#include <map>

#include "engine/analysis/rig/name_hints.h"
#include "engine/animation/retargeting/body_tree.h"

namespace throng {
namespace {

/// Roll and helper joints that may lie within one segment.
constexpr int kMostSkipped = 4;
constexpr std::size_t kMostLimbs = 300;
constexpr std::size_t kMostPairs = 400;
constexpr float kNameBonus = 0.2F;

struct Segment {
    int end;
    float length;
    float cost;
    bool loose;
};

/// How far `to` strays in the frame of `from`: nothing, if they are one bone.
float wobble(const Evidence& evidence, int from, int to) {
    const auto offset = [from, to](const Pose& pose) { return inverse(pose[from]) * pose[to].position; };
    const auto count = static_cast<float>(evidence.frames.size());
    Vec3 mean;
    for (const Pose& frame : evidence.frames) {
        mean += offset(frame) / count;
    }
    float sum = 0;
    for (const Pose& frame : evidence.frames) {
        sum += distance(offset(frame), mean);
    }
    return sum / count;
}

float wobble_cost(const Evidence& evidence, int from, int to, float size) {
    return std::min(25 * wobble(evidence, from, to) / size, 2.0F);
}

/// What it costs to pass over the joints within a chain. Roll bones lie straight, and evenly spaced.
float skipping_cost(const Evidence& evidence, const std::vector<int>& chain, float size) {
    const auto has_length = [&](int joint) { return evidence.bone[joint] > 0.02F * size; };
    const auto pieces = static_cast<float>(std::count_if(chain.begin(), chain.end(), has_length));
    float cost = 0;
    float way = 0;
    for (const int joint : chain) {
        way += evidence.bone[joint];
        if (joint != chain.back()) {
            const float uneven = has_length(joint) ? std::abs(evidence.bone[joint] / size - 1 / pieces) : 0;
            cost += is_fork(evidence, joint) ? 1.5F : 0.2F + 0.45F * smoothstep(0.08F, 0.16F, uneven);
        }
    }
    return cost + 10 * (way / size - 1);
}

/// The segments that start at `from` and end below `via`.
void add_segments(const Evidence& evidence, int from, int via, std::vector<Segment>& segments) {
    for (const int to : evidence.children[via]) {
        const float size = evidence.span(from, to);
        if (size > 1e-3F * evidence.reach[from]) {
            const bool bare =
                evidence.has_skin && evidence.skin_below[from] - evidence.skin_below[to] < 1e-6F;
            const float cost =
                skipping_cost(evidence, chain_between(evidence.skeleton.parents, from, to), size) +
                wobble_cost(evidence, from, to, size) + (bare ? 0.7F : 0);
            segments.push_back({to, size, cost, false});
        }
        if (evidence.depth[to] - evidence.depth[from] <= kMostSkipped) {
            add_segments(evidence, from, to, segments);
        }
    }
}

/// Joints elsewhere in the tree that could be the foot of a leg made for IK.
std::vector<Segment> loose_feet(const Evidence& evidence, int hip, const Segment& thigh) {
    const int knee = thigh.end;
    const Vec3 knee_at = evidence.rest[knee].position;
    const std::vector<int>& tips = evidence.children[knee];
    // A leg that has a foot of its own needs no other, however well an IK control would fit.
    const bool goes_on = std::any_of(tips.begin(), tips.end(), [&](int tip) {
        return !evidence.is_end[tip] && evidence.bone[tip] + evidence.reach[tip] > 0.6F * thigh.length;
    });
    std::vector<Segment> feet;
    for (int foot = 0; foot < evidence.skeleton.size(); ++foot) {
        const Vec3 shin = evidence.rest[foot].position - knee_at;
        if (evidence.depth[foot] > evidence.depth[hip] + 1 || length(shin) < 0.5F * thigh.length ||
            length(shin) > 2 * thigh.length || evidence.reach[knee] > 1.1F * length(shin) ||
            evidence.reach[foot] > 1.5F * length(shin) || evidence.skeleton.descends_from(foot, hip) ||
            evidence.skeleton.descends_from(hip, foot)) {
            continue;
        }
        const float bend = angle_between(knee_at - evidence.rest[hip].position, shin);
        const float size = evidence.span(knee, foot);
        if (bend < radians(70) && size > 0) {
            // Such a foot may part from the shin in some clips, but the shin's tip shows where it belongs.
            const bool on_tip = std::any_of(tips.begin(), tips.end(), [&](int tip) {
                return evidence.is_end[tip] && evidence.span(tip, foot) < 0.15F * size;
            });
            const float cost =
                0.3F + 0.7F * bend + wobble_cost(evidence, knee, foot, size) + (goes_on ? 1.5F : 0);
            feet.push_back({foot, size, on_tip && !goes_on ? 0.1F + 0.1F * cost : cost, true});
        }
    }
    return feet;
}

float name_score(const Evidence& evidence, int joint, NamedPart wanted) {
    const NamedPart named = named_part(evidence.skeleton.names[joint]);
    if (named == NamedPart::unknown) {
        return 0;
    }
    return named == wanted ? kNameBonus : -kNameBonus / 2;
}

/// Knees and elbows bend, where the joints between two roll bones do not.
float hinge_score(const Evidence& evidence, const Limb& limb) {
    if (!evidence.has_clips) {
        return 0;  // A kink in the rest pose is as likely an ankle as a knee.
    }
    float most = 0;
    for (const Pose& frame : evidence.frames) {
        const Vec3 middle = frame[limb.middle].position;
        most = std::max(most,
                        angle_between(middle - frame[limb.root].position, frame[limb.end].position - middle));
    }
    return 0.5F * smoothstep(radians(3), radians(20), most);
}

/// Where the fingers hang on the forearm itself, the longest stands in for the hand.
float finger_score(const Evidence& evidence, const Limb& limb) {
    if (evidence.skeleton.parents[limb.end] != limb.middle || !is_fork(evidence, limb.middle)) {
        return 0;
    }
    return 10 * ((evidence.bone[limb.end] + evidence.reach[limb.end]) / evidence.reach[limb.middle] - 1);
}

float shape_score(const Evidence& evidence, const Limb& limb) {
    const float size = limb.upper + limb.lower;
    const bool bare_end = evidence.has_skin && evidence.skin_below[limb.end] == 0;
    const float left_over = 0.7F * smoothstep(0.4F, 0.7F, evidence.reach[limb.end] / size);
    const float ratio = limb.upper / limb.lower;
    return 2 * std::log(size) - surprise(ratio, std::clamp(ratio, 0.95F, 1.35F), 0.3F) +
           hinge_score(evidence, limb) - (evidence.is_end[limb.end] ? 0.6F : 0) - (bare_end ? 0.7F : 0) -
           left_over + (is_fork(evidence, limb.end) ? 0.7F : 0) +
           name_score(evidence, limb.root, NamedPart::limb_root) +
           name_score(evidence, limb.middle, NamedPart::limb_middle) +
           name_score(evidence, limb.end, NamedPart::limb_end);
}

template <class Scored>
void keep_best(std::vector<Scored>& all, std::size_t count) {
    std::stable_sort(all.begin(), all.end(),
                     [](const Scored& a, const Scored& b) { return a.score > b.score; });
    all.resize(std::min(all.size(), count));
}

std::vector<Limb> find_limbs(const Evidence& evidence) {
    std::vector<std::vector<Segment>> segments(evidence.skeleton.size());
    for (int joint = 0; joint < evidence.skeleton.size(); ++joint) {
        add_segments(evidence, joint, joint, segments[joint]);
    }
    std::vector<Limb> limbs;
    for (int root = 0; root < evidence.skeleton.size(); ++root) {
        for (const Segment& upper : segments[root]) {
            std::vector<Segment> lowers = loose_feet(evidence, root, upper);
            lowers.insert(lowers.end(), segments[upper.end].begin(), segments[upper.end].end());
            for (const Segment& lower : lowers) {
                if (upper.length < 3 * lower.length && lower.length < 3 * upper.length) {
                    Limb limb{root, upper.end, lower.end, upper.length, lower.length, lower.loose};
                    limb.score =
                        shape_score(evidence, limb) + finger_score(evidence, limb) - upper.cost - lower.cost;
                    limbs.push_back(limb);
                }
            }
        }
    }
    keep_best(limbs, kMostLimbs);
    return limbs;
}

bool can_pair(const Evidence& evidence, const Limb& a, const Limb& b) {
    const Pose& rest = evidence.rest;
    const bool feet_swapped =
        (a.loose_end || b.loose_end) &&
        dot(rest[a.end].position - rest[b.end].position, rest[a.root].position - rest[b.root].position) <= 0;
    return a.end != b.end && !feet_swapped && !evidence.skeleton.descends_from(a.root, b.root) &&
           !evidence.skeleton.descends_from(b.root, a.root);
}

/// How two joints lie to each other: how far apart, and how unequally far from where they branch.
struct Spread {
    float width;
    float lopsided;
};

Spread spread_of(const Evidence& evidence, int a, int b) {
    const int fork = evidence.common_ancestor(a, b);
    return {evidence.span(a, b),
            fork == kNoJoint ? 0 : std::abs(evidence.span(fork, a) - evidence.span(fork, b))};
}

}  // namespace

Vec3 LimbPair::centre(PoseView pose) const {
    return mix(pose[limbs[0].root].position, pose[limbs[1].root].position, 0.5F);
}

Vec3 LimbPair::sideways(PoseView pose) const {
    return pose[limbs[0].root].position - pose[limbs[1].root].position;
}

Vec3 LimbPair::direction(PoseView pose) const {
    return mix(normalized(pose[limbs[0].end].position - pose[limbs[0].root].position),
               normalized(pose[limbs[1].end].position - pose[limbs[1].root].position), 0.5F);
}

std::vector<LimbPair> find_limb_pairs(const Evidence& evidence) {
    std::map<std::pair<int, int>, Spread> spreads;
    const std::vector<Limb> limbs = find_limbs(evidence);
    std::vector<LimbPair> pairs;
    for (std::size_t first = 0; first < limbs.size(); ++first) {
        for (std::size_t second = first + 1; second < limbs.size(); ++second) {
            const Limb& a = limbs[first];
            const Limb& b = limbs[second];
            const float unlike =
                std::abs(std::log(a.upper / b.upper)) + std::abs(std::log(a.lower / b.lower));
            if (unlike > 0.4F || !can_pair(evidence, a, b)) {
                continue;
            }
            const auto [spread, is_new] = spreads.try_emplace({a.root, b.root});
            if (is_new) {
                spread->second = spread_of(evidence, a.root, b.root);
            }
            const auto [width, lopsided] = spread->second;
            LimbPair pair{{a, b}, (a.upper + a.lower + b.upper + b.lower) / 2, width};
            const int steps = std::min(std::abs(evidence.depth[a.root] - evidence.depth[b.root]), 3);
            pair.score = (a.score + b.score) / 2 - 4 * unlike - 4 * lopsided / pair.length -
                         0.3F * static_cast<float>(steps) - (a.loose_end != b.loose_end ? 1.0F : 0.0F) -
                         (pair.width < 0.02F * pair.length ? 2.0F : 0.0F);
            pairs.push_back(pair);
        }
    }
    keep_best(pairs, kMostPairs);
    return pairs;
}

bool is_fork(const Evidence& evidence, int joint) {
    std::vector<float> reaches;
    for (const int child : evidence.children[joint]) {
        if (!evidence.children[child].empty()) {
            reaches.push_back(evidence.bone[child] + evidence.reach[child]);
        }
    }
    std::sort(reaches.rbegin(), reaches.rend());
    return reaches.size() >= 3 && reaches[2] > 0.45F * reaches[0];
}

int find_toes(const Evidence& evidence, const Limb& leg) {
    const auto away = [&](int joint) {
        return distance(evidence.rest[joint].position, evidence.rest[leg.end].position);
    };
    const auto worth = [&](int joint) { return away(joint) * (evidence.skin_below[joint] > 0 ? 1.5F : 1); };
    int tip = leg.end;
    for (int joint = leg.end + 1; joint < evidence.skeleton.size(); ++joint) {
        if (evidence.skeleton.descends_from(joint, leg.end) && worth(joint) > worth(tip)) {
            tip = joint;
        }
    }
    if (away(tip) < 0.03F * (leg.upper + leg.lower)) {
        return kNoJoint;
    }
    // The first joint that is well along the foot; an end joint only where no real one will do.
    int toes = kNoJoint;
    for (const int joint : chain_between(evidence.skeleton.parents, leg.end, tip)) {
        if (toes != kNoJoint && (away(toes) > 0.55F * away(tip) || evidence.is_end[joint])) {
            break;
        }
        if (away(joint) > 0.2F * away(tip)) {
            toes = joint;
        }
    }
    return toes;
}

}  // namespace throng
