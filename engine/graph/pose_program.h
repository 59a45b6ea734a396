#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/animation/motion.h"

namespace throng {

class Stylist;
class Warper;
struct StyleMix;
struct Warp;

using ModifierArguments = std::array<float, 17>;

/// Changes a local pose, one agent at a time. It is immutable and shared by all agents.
class PoseModifier {
public:
    virtual ~PoseModifier() = default;
    virtual void apply(const ModifierArguments& arguments, PoseSpan local) const = 0;
};

/// The pose tasks of one agent's tick, for a machine with a stack of local poses. Playing a node adds the
/// tasks that leave one more pose on the stack. What tasks point to must last until they have run.
class PoseProgram {
public:
    PoseProgram();
    ~PoseProgram();
    PoseProgram(const PoseProgram&) = delete;
    PoseProgram& operator=(const PoseProgram&) = delete;

    /// Pushes a motion's pose. `frames_per_tick` is how fast it plays, which inertialisation needs.
    void sample(const Motion& motion, float frame, float frames_per_tick);
    /// Pushes the weighted mean of the motions' poses that `mix_in` then names, with weights that add up
    /// to 1. It is quicker than a blend of samples.
    void begin_mix();
    void mix_in(const Motion& motion, float frame, float frames_per_tick, float weight);
    /// Gives the top pose its weight in the next blend. A new pose has the weight 1.
    void weigh(float weight) { stack_.back().weight = weight; }
    /// Replaces the top `count` poses by their weighted mean, which does not depend on their order. If they
    /// are all warped, their mean is warped instead, by the mean of their warps.
    void blend(int count);
    /// Pops a pose, and lays it over the one below by `weight` times each joint's value in `mask`.
    void overlay(float weight, std::span<const float> mask);
    /// Pops a reference pose and then a pose, and adds their difference to the one below in the same way.
    void add_difference(float weight, std::span<const float> mask);
    /// These three change the top pose.
    void warp(const Warper& warper, const Warp& warp);
    void style(const Stylist& stylist, const StyleMix& mix);
    void modify(const PoseModifier& modifier, const ModifierArguments& arguments);

    void clear();

    struct Sampled {
        const Motion* motion = nullptr;  ///< Null for an empty program.
        float frame = 0;
        float frames_per_tick = 0;
    };
    /// The motion that has most say in the pose, layers aside.
    Sampled leading_sample() const { return stack_.empty() ? Sampled() : stack_.back().leader; }

    /// Runs this program alone, for previews and exports; a crowd has a PoseRunner run eight at once. The
    /// result lasts until the next run.
    PoseSpan run(int joints);

    // What a runner reads.

    struct Sample : Sampled {
        float weight = 1;
    };
    enum class Operation : std::uint8_t { mix, blend, overlay, add_difference, warp, style, modify };
    struct Step {
        Operation operation = Operation::mix;
        int depth = 0;  ///< The place on the stack of its result, and of the first pose that it takes.
        /// Its run of the samples (mix, heaviest first), of the weights (blend), of the warps or of the
        /// arguments (modify). The weights of a run add up to 1.
        int first = 0;
        int count = 0;
        float weight = 1;
        std::span<const float> mask;  ///< A mix may have one too: only those joints are wanted.
        const Warper* warper = nullptr;
        const Stylist* stylist = nullptr;
        const StyleMix* style_mix = nullptr;
        const PoseModifier* modifier = nullptr;
    };

    std::span<const Step> steps() const { return steps_; }
    std::span<const Sample> samples() const { return samples_; }
    float weight_at(int index) const { return weights_[index]; }
    const Warp& warp_at(int index) const;
    const ModifierArguments& arguments_at(int index) const { return arguments_[index]; }

private:
    /// A pose on the stack.
    struct Entry {
        int first_step = 0;
        float weight = 1;
        bool is_sample = true;
        float leader_weight = -1;  ///< While it is being mixed.
        Sampled leader;
    };

    Step& add_step(Operation operation);
    void lay_over(Operation operation, int popped, float weight, std::span<const float> mask);
    std::size_t last_step_of(const Entry& entry) const;
    void blend_warped(std::span<Entry> parts);
    void join_mixes(std::span<const Entry> parts);
    void add_blend(std::span<const Entry> parts);

    std::vector<Step> steps_;
    std::vector<Entry> stack_;
    std::vector<Sample> samples_;
    std::vector<float> weights_;
    std::vector<Warp> warps_;
    std::vector<ModifierArguments> arguments_;
    Pose result_;
};

}  // namespace throng
