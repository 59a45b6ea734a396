#include "engine/graph/pose_runner.h"

#include "engine/animation/style/stylist.h"
#include "engine/animation/warping.h"
#include "engine/core/lane_transfer.h"

namespace throng {
namespace {

using PoseStep = PoseProgram::Step;
using PoseOperation = PoseProgram::Operation;

/// Room for all but the largest graphs from the start.
constexpr int kUsualDepth = 6;
constexpr std::size_t kUsualSamples = 128;

/// The warpers of one rig are all alike.
bool go_together(const PoseStep& a, const PoseStep& b) {
    return a.operation == b.operation && a.depth == b.depth && a.mask.data() == b.mask.data() &&
           a.stylist == b.stylist && (a.operation != PoseOperation::blend || a.count == b.count);
}

template <typename T>
void grow_to(std::vector<T>& values, std::size_t size) {
    if (values.size() < size) {
        values.resize(size);
    }
}

}  // namespace

KeyPlace key_place(const PoseProgram::Sampled& sample, float ticks) {
    const int last = sample.motion->frame_count() - 1;
    float frame = sample.frame + ticks * sample.frames_per_tick;
    if (!(frame >= 0 && frame < static_cast<float>(last))) {
        frame = std::isfinite(frame) ? shown_frame(*sample.motion, frame) : 0;
    }
    const int before = std::min(static_cast<int>(frame), last - 1);
    return {before, frame - static_cast<float>(before)};
}

void prefetch_samples(const PoseProgram& program) {
    for (const PoseProgram::Sample& sample : program.samples()) {
        const PoseView keys = sample.motion->poses.frame(key_place(sample).frame);
        prefetch_bytes(keys.data(), 2 * keys.size_bytes());
    }
}

PoseLanes PoseRunner::poses(int depth, int count) {
    const auto joints = static_cast<std::size_t>(shape_.joints);
    grow_to(stack_, std::max(depth + count, kUsualDepth) * joints);
    return PoseLanes(stack_).subspan(depth * joints, count * joints);
}

void PoseRunner::mix(const Group& group, PoseLanes pose) {
    int most = 0;
    for (const PoseStep* step : group.steps) {
        most = std::max(most, step->count);
    }
    grow_to(samples_, most);
    for (int lane = 0; lane < kLaneCount; ++lane) {
        const auto own =
            group.programs[lane]->samples().subspan(group.steps[lane]->first, group.steps[lane]->count);
        KeyLanes* keys = samples_.data();
        for (const PoseProgram::Sample& sample : own) {
            const KeyPlace place = key_place(sample, ticks_);
            keys->keys[lane] = sample.motion->poses.frame(place.frame).data();
            keys->share.set(lane, place.share);
            (keys++)->weight.set(lane, sample.weight);
        }
        for (; keys != samples_.data() + most; ++keys) {
            keys->keys[lane] = samples_.front().keys[lane];
            keys->share.set(lane, 0);
            keys->weight.set(lane, 0);
        }
    }
    mix_samples(std::span(samples_).first(most), shape_, group.steps[0]->mask, pose);
}

void PoseRunner::blend(const Group& group) {
    const int count = group.steps[0]->count;
    grow_to(weights_, count);
    for (int lane = 0; lane < kLaneCount; ++lane) {
        for (int part = 0; part < count; ++part) {
            weights_[part].set(lane, group.programs[lane]->weight_at(group.steps[lane]->first + part));
        }
    }
    blend_poses(poses(group.steps[0]->depth, count), std::span(weights_).first(count));
}

void PoseRunner::modify(const Group& group, PoseLanes pose) {
    const PoseSpan single = PoseSpan(single_).first(pose.size());
    for (int lane = 0; lane < kLaneCount; ++lane) {
        if (group.takes_part[lane]) {
            const PoseStep& step = *group.steps[lane];
            read_lane(pose, lane, single);
            step.modifier->apply(group.programs[lane]->arguments_at(step.first), single);
            write_lane(single, lane, pose);
        }
    }
}

void PoseRunner::take_step(const Group& group) {
    const PoseStep& step = *group.steps[0];
    const auto weights = [&] {
        Floats all;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            all.set(lane, group.steps[lane]->weight);
        }
        return all;
    };
    const PoseLanes pose = poses(step.depth);
    switch (step.operation) {
        case PoseOperation::mix:
            mix(group, pose);
            break;
        case PoseOperation::blend:
            blend(group);
            break;
        case PoseOperation::overlay:
            overlay_pose(pose, poses(step.depth + 1), weights(), step.mask);
            break;
        case PoseOperation::add_difference:
            add_pose(pose, poses(step.depth + 1), poses(step.depth + 2), weights(), step.mask);
            break;
        case PoseOperation::style: {
            PerLane<const StyleMix*> mixes;
            for (int lane = 0; lane < kLaneCount; ++lane) {
                mixes[lane] = group.steps[lane]->style_mix;
            }
            step.stylist->apply(mixes, pose);
            break;
        }
        case PoseOperation::warp: {
            PerLane<const Warp*> warps;
            for (int lane = 0; lane < kLaneCount; ++lane) {
                warps[lane] = &group.programs[lane]->warp_at(group.steps[lane]->first);
            }
            step.warper->apply(warps, pose);
            break;
        }
        case PoseOperation::modify:
            modify(group, pose);
            break;
    }
}

PoseLanes PoseRunner::run(const PerLane<const PoseProgram*>& programs, const PoseShape& shape, float ticks) {
    shape_ = shape;
    ticks_ = ticks;
    grow_to(waiting_, shape.joints);
    grow_to(single_, shape.joints);
    grow_to(samples_, kUsualSamples);
    grow_to(weights_, kUsualSamples);
    PerLane<std::span<const PoseStep>> left;
    PerLane<int> heights{};
    for (int lane = 0; lane < kLaneCount; ++lane) {
        left[lane] = programs[lane] != nullptr ? programs[lane]->steps() : std::span<const PoseStep>();
    }
    for (;;) {
        // The lane with most to do leads, so the others wait for it before the steps that they all end with.
        int leader = 0;
        for (int lane = 1; lane < kLaneCount; ++lane) {
            leader = left[lane].size() > left[leader].size() ? lane : leader;
        }
        if (left[leader].empty()) {
            return poses(0);
        }
        const PoseStep& step = left[leader].front();
        Group group;
        LaneMask keeps_pose;
        bool keeps_any = false;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            const bool takes_part = !left[lane].empty() && go_together(left[lane].front(), step);
            group.takes_part[lane] = takes_part;
            group.programs[lane] = programs[takes_part ? lane : leader];
            group.steps[lane] = takes_part ? left[lane].data() : &step;
            if (takes_part) {
                left[lane] = left[lane].subspan(1);
                heights[lane] = step.depth + 1;
            } else if (heights[lane] > step.depth) {
                keeps_pose.set(lane, true);
                keeps_any = true;
            }
        }
        if (keeps_any) {
            std::copy_n(poses(step.depth).begin(), shape.joints, waiting_.begin());
        }
        take_step(group);
        if (keeps_any) {
            copy_lanes(keeps_pose, waiting_, poses(step.depth));
        }
    }
}

}  // namespace throng
