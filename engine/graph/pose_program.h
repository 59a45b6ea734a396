#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/animation/motion.h"

namespace throng {

using ModifierArguments = std::array<float, 17>;

/// Changes a local pose, as warping does. It is immutable and shared by all agents.
class PoseModifier {
public:
    virtual ~PoseModifier() = default;
    virtual void apply(const ModifierArguments& arguments, PoseSpan local) const = 0;
};

/// The pose tasks of one agent's tick, for a machine with a stack of local poses. Playing a node adds the
/// tasks that leave one more pose on the stack. What tasks point to must last until they have run.
class PoseProgram {
public:
    /// Pushes a motion's pose. `frames_per_tick` is how fast it plays, which inertialisation needs.
    void sample(const Motion& motion, float frame, float frames_per_tick);
    /// Gives the top pose its weight in the next blend. A new pose has the weight 1.
    void weigh(float weight);
    /// Replaces the top `count` poses by their weighted mean, which does not depend on their order.
    void blend(int count);
    /// Pops a pose, and lays it over the one below by `weight` times each joint's value in `mask`.
    void overlay(float weight, std::span<const float> mask);
    /// Pops a reference pose and then a pose, and adds their difference to the one below in the same way.
    void add_difference(float weight, std::span<const float> mask);
    void modify(const PoseModifier& modifier, const ModifierArguments& arguments);

    void clear() { tasks_.clear(); }

    struct Sampled {
        const Motion* motion = nullptr;  ///< Null for an empty program.
        float frame = 0;
        float frames_per_tick = 0;
    };
    /// The motion that has most say in the pose, layers aside.
    Sampled leading_sample() const;

    /// Runs the tasks with every motion moved by `ticks`. The result lasts until the next run. Once it has
    /// run its largest program, it allocates nothing.
    PoseSpan run(int joints, float ticks = 0);

private:
    enum class Operation { sample, weigh, blend, overlay, add_difference, modify };
    struct Task {
        Operation operation = Operation::sample;
        float weight = 1;
        int count = 0;
        const Motion* motion = nullptr;
        float frame = 0;
        float frames_per_tick = 0;
        std::span<const float> mask;
        const PoseModifier* modifier = nullptr;
        ModifierArguments arguments{};
    };

    std::vector<Task> tasks_;
    Pose stack_;
    std::vector<float> weights_;
};

}  // namespace throng
