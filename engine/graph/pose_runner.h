#pragma once

#include <vector>

#include "engine/animation/blending.h"
#include "engine/graph/pose_program.h"

namespace throng {

/// A place between two frames of a motion.
struct KeyPlace {
    int frame = 0;    ///< The earlier.
    float share = 0;  ///< Of the later.
};

/// Where a sample lies, once it is moved by `ticks`.
KeyPlace key_place(const PoseProgram::Sampled& sample, float ticks = 0);

/// Asks for the frames that a program will read.
void prefetch_samples(const PoseProgram& program);

/// Runs up to eight programs for one rig at once. Lanes whose next steps are alike take them together, while
/// the others wait. No lane's result depends on the others.
class PoseRunner {
public:
    /// A lane with no program gets some pose. Every motion is moved by `ticks`. The result lasts until the
    /// next run. Once it has run its largest programs, it allocates nothing.
    PoseLanes run(const PerLane<const PoseProgram*>& programs, const PoseShape& shape, float ticks = 0);

private:
    /// One step of some lanes. The others stand in for the leader, and their results are thrown away.
    struct Group {
        PerLane<const PoseProgram*> programs;
        PerLane<const PoseProgram::Step*> steps;
        PerLane<bool> takes_part;
    };

    PoseLanes poses(int depth, int count = 1);
    void take_step(const Group& group);
    void mix(const Group& group, PoseLanes pose);
    void blend(const Group& group);
    void modify(const Group& group, PoseLanes pose);

    PoseShape shape_;
    float ticks_ = 0;
    std::vector<Transforms> stack_;
    std::vector<Transforms> waiting_;
    std::vector<KeyLanes> samples_;
    std::vector<Floats> weights_;
    Pose single_;
};

}  // namespace throng
