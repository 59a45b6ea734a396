#include "engine/animation/retargeting/body_writer.h"

#include "engine/core/lane_math.h"

namespace throng {
namespace {

using enum Role;

constexpr float kFingerCurl = radians(20);

/// How far up the trunk the middle of each bone lies, from 0 for the pelvis to 1 for the top bone.
std::vector<float> trunk_stations(const HumanoidMap& map, PoseView reference, const std::vector<int>& trunk) {
    std::vector<Vec3> points{
        mix(reference[map[left_upper_leg]].position, reference[map[right_upper_leg]].position, 0.5F)};
    for (const int joint : trunk) {
        points.push_back(reference[joint].position);
    }
    points.push_back(reference[map[map.has(neck) ? neck : head]].position);
    std::vector<float> stations;
    float walked = 0;
    for (std::size_t bone = 0; bone + 1 < points.size(); ++bone) {
        const float size = distance(points[bone], points[bone + 1]) + 1e-5F;
        stations.push_back(walked + size / 2);
        walked += size;
    }
    const float first = stations.front();
    const float last = stations.back();
    for (float& station : stations) {
        station = (station - first) / (last - first);
    }
    return stations;
}

}  // namespace

BodyWriter::BodyWriter(const Rig& source, const Rig& target) {
    const HumanoidMap map = target.humanoid.value_or(HumanoidMap{});
    const Pose reference = model_pose(target.skeleton, target.reference_pose);
    const BodyTree tree = make_body_tree(target.skeleton, map, reference);
    for (const int joint : tree.order) {
        const int parent = joint == map[hips] ? joint : tree.parents[joint];
        drives_.push_back({.joint = joint,
                           .parent = parent,
                           .local = inverse(reference[parent]) * reference[joint],
                           .reference = reference[joint].rotation});
    }
    for (int joint = 0; joint < target.skeleton.size(); ++joint) {
        if (std::find(tree.order.begin(), tree.order.end(), joint) == tree.order.end()) {
            fixed_.emplace_back(joint, reference[joint]);
        }
    }
    for (int index = 0; index < kRoleCount; ++index) {
        if (map.has(role_at(index))) {
            drive_of(map[role_at(index)]).role = index;
        }
    }
    spread_spine(source, map, tree, reference);
    for (const int side : {0, 1}) {
        find_roll_bones(map, tree, reference, side);
        relax_fingers(map, tree, reference, side);
    }
}

BodyWriter::Drive& BodyWriter::drive_of(int joint) {
    return *std::find_if(drives_.begin(), drives_.end(),
                         [joint](const Drive& drive) { return drive.joint == joint; });
}

void BodyWriter::spread_spine(const Rig& source, const HumanoidMap& map, const BodyTree& tree,
                              PoseView reference) {
    const HumanoidMap source_map = source.humanoid.value_or(HumanoidMap{});
    std::vector<int> roles{index_of(hips)};
    std::vector<int> source_trunk;
    for (const Role role : {spine, chest, upper_chest}) {
        if (source_map.has(role)) {
            roles.push_back(index_of(role));
            source_trunk.push_back(source_map[role]);
        }
    }
    const int top = map[mapped_parent(map, neck).value_or(spine)];
    const std::vector<int> trunk = chain_between(tree.parents, tree.parents[map[spine]], top);
    const std::vector<float> from =
        trunk_stations(source_map, model_pose(source.skeleton, source.reference_pose), source_trunk);
    const std::vector<float> to =
        trunk.size() == source_trunk.size() ? from : trunk_stations(map, reference, trunk);
    for (std::size_t bone = 0; bone < trunk.size(); ++bone) {
        const float station = to[bone + 1];
        const auto below = std::upper_bound(from.begin() + 1, from.end(), station) - from.begin() - 1;
        Drive& drive = drive_of(trunk[bone]);
        drive.role = roles[below];
        if (station > from[below]) {
            drive.next_role = roles[below + 1];
            drive.share = (station - from[below]) / (from[below + 1] - from[below]);
        }
    }
    if (!map.has(neck)) {
        return;
    }
    // Further neck joints lead over to the head.
    const std::vector<int> upper_neck = chain_between(tree.parents, map[neck], tree.parents[map[head]]);
    for (std::size_t bone = 0; bone < upper_neck.size(); ++bone) {
        Drive& drive = drive_of(upper_neck[bone]);
        drive.role = index_of(neck);
        drive.next_role = index_of(head);
        drive.share = 0.5F * static_cast<float>(bone + 1) / static_cast<float>(upper_neck.size() + 1);
    }
}

void BodyWriter::find_roll_bones(const HumanoidMap& map, const BodyTree& tree, PoseView reference, int side) {
    const int elbow = map[kSides[side].lower_arm];
    const int hand = map[kSides[side].hand];
    const Vec3 forearm = reference[hand].position - reference[elbow].position;
    const std::vector<int> on_hand = tree.carried_by(hand);
    for (const int joint : tree.carried_by(elbow)) {
        const Vec3 offset = reference[joint].position - reference[elbow].position;
        const float share = dot(offset, forearm) / dot(forearm, forearm);
        if (std::find(on_hand.begin(), on_hand.end(), joint) != on_hand.end() || share < 0.1F ||
            distance(offset, forearm * share) > 0.05F * length(forearm)) {
            continue;
        }
        if (share < 0.98F) {
            roll_bones_.push_back({joint, side, share});
        } else if (share < 1.02F) {
            drive_of(joint).role = index_of(kSides[side].hand);  // A palm bone beside the one that is mapped.
        }
    }
}

void BodyWriter::relax_fingers(const HumanoidMap& map, const BodyTree& tree, PoseView reference, int side) {
    const SideRoles& roles = kSides[side];
    const int hand = map[roles.hand];
    const Vec3 wrist = reference[hand].position;
    const float forearm = distance(wrist, reference[map[roles.lower_arm]].position);
    if (std::count(tree.parents.begin(), tree.parents.end(), hand) < 3) {
        return;
    }
    const Quat curl = axis_angle(cross(roles.outwards, -kUp), kFingerCurl);
    for (const int joint : tree.carried_by(hand)) {
        const auto child = std::find(tree.parents.begin(), tree.parents.end(), joint);
        const bool is_tip = child == tree.parents.end();
        if (joint == hand || (is_tip && tree.parents[joint] == hand)) {
            continue;
        }
        const Vec3 at = reference[joint].position;
        const Vec3 bone = is_tip ? at - reference[tree.parents[joint]].position
                                 : reference[child - tree.parents.begin()].position - at;
        // Thumbs, palm bones and fingers that are already bent stay as they are.
        if (distance(at, wrist) > 0.2F * forearm && angle_between(bone, roles.outwards) < radians(22)) {
            Drive& drive = drive_of(joint);
            drive.local.rotation = drive.local.rotation * inverse(drive.reference) * curl * drive.reference;
        }
    }
}

void BodyWriter::keep_only(std::span<const int> joints) {
    std::vector<bool> is_kept(drives_.size() + fixed_.size());
    for (const int joint : joints) {
        is_kept[joint] = true;
    }
    for (auto drive = drives_.rbegin(); drive != drives_.rend(); ++drive) {
        is_kept[drive->parent] = is_kept[drive->parent] || is_kept[drive->joint];
    }
    std::erase_if(drives_, [&](const Drive& drive) { return !is_kept[drive.joint]; });
    std::erase_if(roll_bones_, [&](const RollBone& bone) { return !is_kept[bone.joint]; });
}

void BodyWriter::write(const BodyPose& body, PoseLanes model) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (const std::pair<int, Transform>& fixed : fixed_) {
            model[fixed.first] = fixed.second;
        }
        model[drives_.front().joint] = Transform();
        for (const Drive& drive : drives_) {
            const Transforms& parent = model[drive.parent];
            const bool follows = drive.role == kFollowsParent;
            Quats turn = follows ? parent.rotation : body.turns[drive.role];
            if (!follows && drive.next_role != kFollowsParent) {
                turn = mix(turn, body.turns[drive.next_role], drive.share);
            }
            model[drive.joint] = {turn * Quats(follows ? drive.local.rotation : drive.reference),
                                  parent * Vec3s(drive.local.position)};
        }
        for (const RollBone& bone : roll_bones_) {
            const Quats& forearm = body.turn(kSides[bone.side].lower_arm);
            const Floats roll = twist_angle(inverse(forearm) * body.turn(kSides[bone.side].hand), kLeft);
            model[bone.joint].rotation =
                axis_angle(forearm * Vec3s(kLeft), roll * bone.share) * model[bone.joint].rotation;
        }
    });
}

void BodyWriter::shift(PoseLanes model, const Vec3s& by) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (const Drive& drive : drives_) {
            model[drive.joint].position += by;
        }
    });
}

}  // namespace throng
