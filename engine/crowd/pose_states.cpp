#include "engine/crowd/pose_states.h"

namespace throng {

PoseStates::PoseStates(const Cast& cast, int rows) : members_(static_cast<int>(cast.members.size())) {
    batches_.reserve(rows / kLaneCount + members_);
    for (int index = 0; agent_in(index, 0) < rows; ++index) {
        const CastMember& member = cast.members[member_in(index)];
        batches_.push_back({Inertialiser(cast.repertoires[member.repertoire].motions->rig)});
    }
}

void PoseStates::reset(int agent) {
    blend_of(agent).reset(lane_of(agent));
    leave_ground(agent);
}

void PoseStates::free_feet(int agent) {
    copy_lane(FootLockState{}, 0, batches_[batch_of(agent)].feet, lane_of(agent));
}

void PoseStates::leave_ground(int agent) {
    free_feet(agent);
    batches_[batch_of(agent)].ground[lane_of(agent)] = {};
}

void PoseStates::adopt(const PoseStates& earlier, int agent) {
    const BatchState& from = earlier.batches_[earlier.batch_of(agent)];
    const int from_lane = earlier.lane_of(agent);
    BatchState& to = batches_[batch_of(agent)];
    const int lane = lane_of(agent);
    if (from.blend.sliding_joints() == to.blend.sliding_joints()) {
        to.blend.adopt(from.blend, from_lane, lane);
    }
    copy_lane(from.feet, from_lane, to.feet, lane);
    to.ground[lane] = from.ground[from_lane];
}

}  // namespace throng
