#include "engine/graph/pose_program.h"

#include <numeric>

namespace throng {
namespace {

/// The mean of poses that lie one after another, written over the first.
void blend_poses(PoseSpan poses, std::span<const float> weights) {
    const std::size_t joints = poses.size() / weights.size();
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
    const std::size_t heaviest = std::max_element(weights.begin(), weights.end()) - weights.begin();
    for (std::size_t joint = 0; total > 0 && joint < joints; ++joint) {
        const Quat side = poses[heaviest * joints + joint].rotation;
        Quat sum{0, 0, 0, 0};
        Vec3 position;
        for (std::size_t pose = 0; pose < weights.size(); ++pose) {
            const Transform& part = poses[pose * joints + joint];
            const float share = weights[pose] / total;
            const Quat q = nearest(part.rotation, side);
            sum = {sum.x + q.x * share, sum.y + q.y * share, sum.z + q.z * share, sum.w + q.w * share};
            position += part.position * share;
        }
        poses[joint] = {normalized(sum), position};
    }
}

/// Writes the first of two poses, and may use the second. A motion that plays much faster than it was made,
/// as on short legs, is averaged over the tick: a heel strike would otherwise shrink into a snap.
void sample_tick(const Motion& motion, float frame, float frames_per_tick, PoseSpan two_poses) {
    const std::size_t joints = two_poses.size() / 2;
    const float spread = frames_per_tick / 2 * smoothstep(1.25F, 1.6F, frames_per_tick);
    sample_linear(motion.poses, shown_frame(motion, frame - spread) * kTickSeconds, two_poses.first(joints));
    if (spread > 0) {
        sample_linear(motion.poses, shown_frame(motion, frame + spread) * kTickSeconds,
                      two_poses.last(joints));
        blend_poses(two_poses, std::array{1.0F, 1.0F});
    }
}

void overlay_pose(PoseSpan base, PoseView over, float weight, std::span<const float> mask) {
    for (std::size_t joint = 0; joint < base.size(); ++joint) {
        base[joint] = mix(base[joint], over[joint], weight * mask[joint]);
    }
}

void add_pose(PoseSpan base, PoseView pose, PoseView reference, float weight, std::span<const float> mask) {
    for (std::size_t joint = 0; joint < base.size(); ++joint) {
        const float share = weight * mask[joint];
        base[joint].rotation = base[joint].rotation *
                               mix(Quat{}, inverse(reference[joint].rotation) * pose[joint].rotation, share);
        base[joint].position += (pose[joint].position - reference[joint].position) * share;
    }
}

}  // namespace

void PoseProgram::sample(const Motion& motion, float frame, float frames_per_tick) {
    tasks_.push_back({.motion = &motion, .frame = frame, .frames_per_tick = frames_per_tick});
}

void PoseProgram::weigh(float weight) {
    tasks_.push_back({.operation = Operation::weigh, .weight = weight});
}

void PoseProgram::blend(int count) {
    tasks_.push_back({.operation = Operation::blend, .count = count});
}

void PoseProgram::overlay(float weight, std::span<const float> mask) {
    tasks_.push_back({.operation = Operation::overlay, .weight = weight, .mask = mask});
}

void PoseProgram::add_difference(float weight, std::span<const float> mask) {
    tasks_.push_back({.operation = Operation::add_difference, .weight = weight, .mask = mask});
}

void PoseProgram::modify(const PoseModifier& modifier, const ModifierArguments& arguments) {
    tasks_.push_back({.operation = Operation::modify, .modifier = &modifier, .arguments = arguments});
}

PoseProgram::Sampled PoseProgram::leading_sample() const {
    // Read backwards, a pose's tasks end where as many poses were pushed as were popped.
    const auto start_of = [this](std::size_t end) {
        for (int wanted = 1; wanted > 0;) {
            const Task& task = tasks_[--end];
            wanted += task.operation == Operation::sample           ? -1
                      : task.operation == Operation::blend          ? task.count - 1
                      : task.operation == Operation::overlay        ? 1
                      : task.operation == Operation::add_difference ? 2
                                                                    : 0;
        }
        return end;
    };
    const auto weight_at = [this](std::size_t end) {
        while (tasks_[end - 1].operation == Operation::modify) {
            --end;
        }
        return tasks_[end - 1].operation == Operation::weigh ? tasks_[end - 1].weight : 1;
    };
    for (std::size_t end = tasks_.size(); end > 0;) {
        const Task& task = tasks_[--end];
        if (task.operation == Operation::sample) {
            return {task.motion, task.frame, task.frames_per_tick};
        }
        if (task.operation == Operation::overlay || task.operation == Operation::add_difference) {
            end = task.operation == Operation::overlay ? start_of(end) : start_of(start_of(end));
        } else if (task.operation == Operation::blend) {
            std::size_t other = end;
            for (int pose = 1; pose < task.count; ++pose) {
                other = start_of(other);
                end = weight_at(other) >= weight_at(end) ? other : end;
            }
        }
    }
    return {};
}

PoseSpan PoseProgram::run(int joints, float ticks) {
    weights_.clear();
    const auto top = [&](std::size_t count) {
        return PoseSpan(stack_).subspan((weights_.size() - count) * joints, count * joints);
    };
    const auto below = [&](std::size_t depth) { return top(depth + 1).first(joints); };
    const auto pop = [&](std::size_t count) {
        weights_.resize(weights_.size() - count);
        weights_.back() = 1;
    };
    for (const Task& task : tasks_) {
        switch (task.operation) {
            case Operation::sample:
                weights_.push_back(1);
                stack_.resize(std::max(stack_.size(), (weights_.size() + 1) * joints));
                sample_tick(*task.motion, task.frame + ticks * task.frames_per_tick, task.frames_per_tick,
                            PoseSpan(stack_).subspan((weights_.size() - 1) * joints,
                                                     2 * static_cast<std::size_t>(joints)));
                break;
            case Operation::weigh:
                weights_.back() = task.weight;
                break;
            case Operation::blend:
                if (task.count > 1) {
                    blend_poses(top(task.count), std::span(weights_).last(task.count));
                }
                pop(task.count - 1);
                break;
            case Operation::overlay:
                overlay_pose(below(1), below(0), task.weight, task.mask);
                pop(1);
                break;
            case Operation::add_difference:
                add_pose(below(2), below(1), below(0), task.weight, task.mask);
                pop(2);
                break;
            case Operation::modify:
                task.modifier->apply(task.arguments, top(1));
                break;
        }
    }
    return top(1);
}

}  // namespace throng
