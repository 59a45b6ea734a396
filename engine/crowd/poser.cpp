#include "engine/crowd/poser.h"

#include <utility>

#include "engine/core/lane_transfer.h"
#include "engine/crowd/pose_handover.h"
#include "engine/graph/pose_runner.h"

namespace throng {
namespace {

/// Each thread's own. It grows to the largest character, and then allocates nothing.
struct PosingRoom {
    PoseRunner now;
    PoseRunner before;
    std::vector<Transforms> retargeted;
    Pose unwanted;  ///< For the empty lanes.
};

PosingRoom& posing_room() {
    thread_local PosingRoom room;
    return room;
}

void store_joints(PoseLanesView poses, std::span<const int> joints, const PerLane<Transform*>& to) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (const int joint : joints) {
            store_transforms(poses[joint], to, joint);
        }
    });
}

}  // namespace

Poser::Poser(const Rig& motion_rig, const Character& character)
    : skeleton_(&motion_rig.skeleton),
      shape_(motion_rig),
      character_joints_(character.rig.skeleton.size()),
      retargeter_(motion_rig, character.rig, character.retarget),
      stance_(is_posed_on_devices(motion_rig, character) ? stance_joints(character.rig, retargeter_)
                                                         : std::vector<int>()),
      stance_retargeter_(retargeter_.only_for(stance_)),
      locker_(character.rig),
      fitter_(character.rig) {}

PoseLanes Poser::local_poses(const PerLane<PoseOrder>& orders, Inertialiser& blend) const {
    PerLane<const PoseProgram*> programs{};
    PerLane<const PoseProgram*> jumping{};
    LaneMask jumps;
    Floats half_lives = 1;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        if (const PoseOrder& order = orders[lane]; order.program != nullptr) {
            programs[lane] = order.program;
            jumping[lane] = order.animation->jumped ? order.program : nullptr;
            jumps.set(lane, order.animation->jumped);
            half_lives.set(lane, order.animation->blend_half_life_s);
        }
    }
    PosingRoom& room = posing_room();
    const PoseLanes local = room.now.run(programs, shape_);
    const PoseLanes before = room.before.run(jumping, shape_, -1);
    if (any(jumps)) {
        blend.absorb_jumps(jumps, half_lives, before, local);
    }
    blend.apply(half_lives, local);
    return local;
}

void Poser::finish(PoseLanes local, const PerLane<PoseOrder>& orders, BatchState& state,
                   bool stance_only) const {
    PosingRoom& room = posing_room();
    const auto joints = static_cast<std::size_t>(character_joints_);
    room.retargeted.resize(std::max(room.retargeted.size(), joints));
    room.unwanted.resize(room.retargeted.size());

    PoseLanes model = local;
    local_to_model(*skeleton_, model);
    if (retargeter_.changes_poses() || model.size() != joints) {
        const PoseLanesView source = std::exchange(model, PoseLanes(room.retargeted).first(joints));
        (stance_only ? stance_retargeter_ : retargeter_).apply(source, model);
    }
    PerLane<Transform*> results;
    Stances stances;
    for (int lane = 0; lane < kLaneCount; ++lane) {
        const PoseOrder& order = orders[lane];
        results[lane] = order.program != nullptr ? order.model : room.unwanted.data();
        if (order.program == nullptr) {
            continue;
        }
        stances.set(lane, order.placement, order.animation->contacts);
        if (GroundFitter::minds_stride(state.ground[lane], order.terrain)) {
            const PoseSpan pose(order.model, joints);
            read_lane(model, lane, pose);
            fitter_.shorten_stride(state.ground[lane], order.terrain, order.placement.heading, pose);
            write_lane(pose, lane, model);
        }
    }
    locker_.apply(state.feet, stances, model);
    if (stance_only) {
        store_joints(model, stance_, results);
    } else {
        store_poses(model, results);
    }
    for (int lane = 0; lane < kLaneCount; ++lane) {
        if (const PoseOrder& order = orders[lane]; order.program != nullptr) {
            fitter_.apply(state.ground[lane], order.terrain, order.placement.heading,
                          order.animation->contacts, {order.model, joints});
        }
    }
}

void Poser::pose(const PerLane<PoseOrder>& orders, BatchState& state, bool stance_only) const {
    finish(local_poses(orders, state.blend), orders, state, stance_only);
}

}  // namespace throng
