// What agents' poses carry over from tick to tick.
//
// Poses are made in batches: eight agents of one member of the cast, each in its own lane. As agents take the
// members in turn, a batch's rows lie as far apart as there are members.
#pragma once

#include <vector>

#include "engine/animation/foot_lock.h"
#include "engine/animation/inertialisation.h"
#include "engine/crowd/cast.h"
#include "engine/crowd/ground_fit.h"

namespace throng {

struct BatchState {
    Inertialiser blend;
    FootLockState feet{};
    PerLane<GroundFitState> ground{};
};

class PoseStates {
public:
    PoseStates() = default;
    PoseStates(const Cast& cast, int rows);

    int batch_count() const { return static_cast<int>(batches_.size()); }
    BatchState& batch(int index) { return batches_[index]; }
    int member_in(int batch) const { return batch % members_; }
    /// In the last batches it can lie past the last row.
    int agent_in(int batch, int lane) const {
        return (batch / members_ * kLaneCount + lane) * members_ + batch % members_;
    }
    int lane_of(int agent) const { return agent / members_ % kLaneCount; }
    Inertialiser& blend_of(int agent) { return batches_[batch_of(agent)].blend; }
    const Inertialiser& blend_of(int agent) const { return batches_[batch_of(agent)].blend; }

    /// As for a new agent. None of these allocates.
    void reset(int agent);
    void free_feet(int agent);
    /// For an agent that is put somewhere else.
    void leave_ground(int agent);
    /// Takes an agent over from an earlier cast, in which its motions had the same skeleton.
    void adopt(const PoseStates& earlier, int agent);

private:
    int batch_of(int agent) const { return agent / (members_ * kLaneCount) * members_ + agent % members_; }

    int members_ = 1;
    std::vector<BatchState> batches_;
};

}  // namespace throng
