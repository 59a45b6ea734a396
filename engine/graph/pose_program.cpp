#include "engine/graph/pose_program.h"

#include <bit>

#include "engine/animation/warping.h"
#include "engine/graph/pose_runner.h"

namespace throng {
namespace {

/// Room for all but the largest graphs from the start. Those grow their programs once.
constexpr std::size_t kUsualTasks = 64;

using WarpNumbers = std::array<float, sizeof(Warp) / sizeof(float)>;

}  // namespace

PoseProgram::PoseProgram() {
    steps_.reserve(kUsualTasks);
    stack_.reserve(kUsualTasks);
    samples_.reserve(2 * kUsualTasks);
    weights_.reserve(kUsualTasks);
    warps_.reserve(kUsualTasks / 4);
    arguments_.reserve(kUsualTasks / 4);
}

PoseProgram::~PoseProgram() = default;

void PoseProgram::clear() {
    steps_.clear();
    stack_.clear();
    samples_.clear();
    weights_.clear();
    warps_.clear();
    arguments_.clear();
}

/// Its result is the top pose.
PoseProgram::Step& PoseProgram::add_step(Operation operation) {
    Step& step = steps_.emplace_back();
    step.operation = operation;
    step.depth = static_cast<int>(stack_.size()) - 1;
    stack_.back().is_sample = false;
    return step;
}

void PoseProgram::sample(const Motion& motion, float frame, float frames_per_tick) {
    begin_mix();
    mix_in(motion, frame, frames_per_tick, 1);
    stack_.back().is_sample = true;
}

void PoseProgram::begin_mix() {
    stack_.emplace_back().first_step = static_cast<int>(steps_.size());
    add_step(Operation::mix).first = static_cast<int>(samples_.size());
}

void PoseProgram::mix_in(const Motion& motion, float frame, float frames_per_tick, float weight) {
    Step& step = steps_.back();
    const auto add = [&](float at, float share) {
        Sample& added = samples_.emplace_back();
        added = {{&motion, at, frames_per_tick}, share};
        ++step.count;
    };
    // A motion that plays much faster than it was made, as on short legs, is averaged over the tick: a heel
    // strike would otherwise shrink into a snap.
    constexpr float kFast = 1.4F;
    if (frames_per_tick > kFast) {
        const float spread = frames_per_tick / 2 * smoothstep(kFast, 1.6F, frames_per_tick);
        add(frame - spread, weight / 2);
        add(frame + spread, weight / 2);
    } else {
        add(frame, weight);
    }
    if (Entry& entry = stack_.back(); weight > entry.leader_weight) {
        entry.leader = {&motion, frame, frames_per_tick};
        entry.leader_weight = weight;
        std::swap(samples_[step.first], samples_.back());
    }
}

void PoseProgram::blend(int count) {
    const std::span<Entry> parts = std::span(stack_).last(count);
    Entry* heaviest = parts.data();
    float total = 0;
    bool all_samples = true;
    bool all_warped = true;
    for (Entry& part : parts) {
        heaviest = part.weight > heaviest->weight ? &part : heaviest;
        total += part.weight;
        all_samples = all_samples && part.is_sample;
        all_warped = all_warped && steps_[last_step_of(part)].operation == Operation::warp;
    }
    const Sampled leader = heaviest->leader;
    if (count > 1) {
        for (Entry& part : parts) {
            part.weight = total > 0 ? part.weight / total : (&part == parts.data() ? 1.0F : 0.0F);
        }
        if (all_samples) {
            join_mixes(parts);
        } else if (all_warped) {
            blend_warped(parts);
        } else {
            add_blend(parts);
        }
        stack_.resize(stack_.size() - count + 1);
        stack_.back().is_sample = false;
    }
    stack_.back().weight = 1;
    stack_.back().leader = leader;
}

std::size_t PoseProgram::last_step_of(const Entry& entry) const {
    return (&entry == &stack_.back() ? steps_.size() : (&entry + 1)->first_step) - 1;
}

/// Makes one mix of parts that are one mix each.
void PoseProgram::join_mixes(std::span<const Entry> parts) {
    Step& joined = steps_[parts.front().first_step];
    int heaviest = joined.first;
    for (const Entry& part : parts) {
        const Step& step = steps_[part.first_step];
        for (int index = step.first; index < step.first + step.count; ++index) {
            samples_[index].weight *= part.weight;
            heaviest = samples_[index].weight > samples_[heaviest].weight ? index : heaviest;
        }
    }
    std::swap(samples_[joined.first], samples_[heaviest]);
    joined.count = static_cast<int>(samples_.size()) - joined.first;
    steps_.resize(parts.front().first_step + 1);
}

void PoseProgram::add_blend(std::span<const Entry> parts) {
    steps_.push_back({.operation = Operation::blend,
                      .depth = static_cast<int>(stack_.size() - parts.size()),
                      .first = static_cast<int>(weights_.size()),
                      .count = static_cast<int>(parts.size())});
    for (const Entry& part : parts) {
        weights_.push_back(part.weight);
    }
}

void PoseProgram::blend_warped(std::span<Entry> parts) {
    Step last = steps_.back();
    WarpNumbers mean{};
    int removed = 0;
    for (Entry& part : parts) {
        part.first_step -= removed;
        const std::size_t index = last_step_of(part) - (&part == &parts.back() ? 0 : removed);
        const auto numbers = std::bit_cast<WarpNumbers>(warps_[steps_[index].first]);
        for (std::size_t place = 0; place < mean.size(); ++place) {
            mean[place] += numbers[place] * part.weight;
        }
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(index));
        ++removed;
    }
    // Gaits that are alike enough to share a warp lose nothing by being mixed in one pass.
    if (steps_.size() - parts.front().first_step == parts.size()) {
        join_mixes(parts);
    } else {
        add_blend(parts);
    }
    warps_[last.first] = std::bit_cast<Warp>(mean);
    last.depth = static_cast<int>(stack_.size() - parts.size());
    steps_.push_back(last);
}

void PoseProgram::lay_over(Operation operation, int popped, float weight, std::span<const float> mask) {
    for (; popped > 0; --popped) {
        if (stack_.back().first_step + 1 == static_cast<int>(steps_.size())) {
            steps_.back().mask = mask;
        }
        stack_.pop_back();
    }
    stack_.back().weight = 1;
    Step& step = add_step(operation);
    step.weight = weight;
    step.mask = mask;
}

void PoseProgram::overlay(float weight, std::span<const float> mask) {
    lay_over(Operation::overlay, 1, weight, mask);
}

void PoseProgram::add_difference(float weight, std::span<const float> mask) {
    lay_over(Operation::add_difference, 2, weight, mask);
}

void PoseProgram::warp(const Warper& warper, const Warp& warp) {
    Step& step = add_step(Operation::warp);
    step.warper = &warper;
    step.first = static_cast<int>(warps_.size());
    warps_.push_back(warp);
}

void PoseProgram::style(const Stylist& stylist, const StyleMix& mix) {
    Step& step = add_step(Operation::style);
    step.stylist = &stylist;
    step.style_mix = &mix;
}

void PoseProgram::modify(const PoseModifier& modifier, const ModifierArguments& arguments) {
    Step& step = add_step(Operation::modify);
    step.modifier = &modifier;
    step.first = static_cast<int>(arguments_.size());
    arguments_.push_back(arguments);
}

const Warp& PoseProgram::warp_at(int index) const {
    return warps_[index];
}

PoseSpan PoseProgram::run(int joints) {
    thread_local PoseRunner runner;
    result_.resize(joints);
    read_lane(runner.run({this}, PoseShape(joints)), 0, result_);
    return result_;
}

}  // namespace throng
