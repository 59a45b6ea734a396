#include "engine/analysis/clip/take.h"

#include "engine/analysis/clip/body_track.h"
#include "engine/analysis/clip/cleaning.h"
#include "engine/analysis/clip/jolts.h"

namespace throng::clips {
namespace {

constexpr float kMarginS = 3;

int frame_at(const Clip& clip, float time_s) {
    return static_cast<int>(std::lround(time_s * clip.fps));
}

void append(Clip& clip, PoseView pose) {
    clip.keys.insert(clip.keys.end(), pose.begin(), pose.end());
}

/// Joints at the top of the skeleton that never move although the body leaves them: a scene's origin.
std::vector<int> joints_left_behind(const Rig& rig, const Clip& clip) {
    std::vector<int> joints;
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        const int parent = rig.skeleton.parents[joint];
        bool stays = parent == kNoJoint || std::ranges::binary_search(joints, parent);
        const Transform& first = clip.frame(0)[joint];
        for (int frame = 1; stays && frame < clip.frame_count(); ++frame) {
            const Transform& key = clip.frame(frame)[joint];
            stays = distance(key.position, first.position) < 1e-4F &&
                    std::abs(dot(key.rotation, first.rotation)) > 1 - 1e-6F;
        }
        if (stays) {
            joints.push_back(joint);
        }
    }
    return joints;
}

/// Makes the joints that are left behind follow the body, with no other joint moved. Local poses then hold
/// no travel below the skeleton's roots, and can be compared and blended.
void bring_along(const Rig& rig, Clip& clip) {
    const std::vector<int> joints = joints_left_behind(rig, clip);
    if (joints.empty()) {
        return;
    }
    const BodyTrack body = track_body(rig, clip);
    const bool leaves = std::ranges::any_of(body.pelvis, [&](const Transform& pelvis) {
        return length(on_ground(pelvis.position - body.pelvis[0].position)) > body.leg_m;
    });
    if (!leaves) {
        return;
    }
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        const PoseSpan pose = clip.frame(frame);
        local_to_model(rig.skeleton, pose, pose);
        for (const int joint : joints) {
            pose[joint] = to_transform(body.placement(frame)) * reference[joint];
        }
        model_to_local(rig.skeleton, pose, pose);
    }
}

/// What takes the body from the start of one lap to the start of the next.
Transform lap_move(const Rig& rig, const Clip& cycle, int lap_frames) {
    const int last = cycle.frame_count() - 1;
    Clip ends{.joint_count = cycle.joint_count};
    for (const int frame : {0, 1, last - 1, last}) {
        append(ends, cycle.frame(frame));
    }
    const BodyTrack body = track_body(rig, ends);
    const Placement start = body.placement(0);
    Placement next = body.placement(3);
    if (lap_frames > last) {
        Placement step =
            mix(relative(start, body.placement(1)), relative(body.placement(2), body.placement(3)), 0.5F);
        next = next * step;
    }
    // Less than this is only the error of guessing the frame that is not there.
    if (std::abs(wrap_angle(next.heading - start.heading)) < radians(lap_frames > last ? 3 : 0.1F)) {
        next.heading = start.heading;
    }
    if (length(next.position - start.position) < 0.03F * body.leg_m) {
        next.position = start.position;
    }
    return to_transform(next) * inverse(to_transform(start));
}

Clip frames_of(const Rig& rig, const Clip& clip, Run frames) {
    Clip result{.name = clip.name, .fps = clip.fps, .joint_count = clip.joint_count};
    result.keys.reserve(static_cast<std::size_t>(frames.size()) * clip.joint_count);
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        append(result, clip.frame(frame));
    }
    bring_along(rig, result);
    return result;
}

/// The frames of a cycle that is played over and over, counted from the start of one lap.
Clip unrolled(const Rig& rig, const Clip& cycle, int lap_frames, Run frames) {
    const Transform forwards = lap_move(rig, cycle, lap_frames);
    Transform move;
    int lap_start = 0;
    for (; lap_start > frames.first; lap_start -= lap_frames) {
        move = move * inverse(forwards);
    }
    Clip result{.name = cycle.name, .fps = cycle.fps, .joint_count = cycle.joint_count};
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        for (; frame >= lap_start + lap_frames; lap_start += lap_frames) {
            move = move * forwards;
        }
        append(result, cycle.frame(frame - lap_start));
        move_pose(rig.skeleton, {normalized(move.rotation), move.position},
                  result.frame(frame - frames.first));
    }
    return result;
}

/// The clip's own frames around a stretch, and the time of the first.
std::pair<Clip, float> source_around(const Rig& rig, const Clip& clip, const Extent& extent, Interval time) {
    const int end = clip.frame_count() - 1;
    const int start = std::clamp(frame_at(clip, extent.usable.start_s), 0, end);
    Run frames{frame_at(clip, time.start_s - kMarginS) - 1, frame_at(clip, time.end_s + kMarginS) + 1};
    const int lap = extent.cycle ? frame_at(clip, extent.cycle->duration_s()) : 0;
    if (lap > 1 && lap <= end - start + 1) {
        return {unrolled(rig, frames_of(rig, clip, {start, end}), lap,
                         {frames.first - start, frames.last - start}),
                static_cast<float>(frames.first) / clip.fps};
    }
    frames = {std::clamp(frames.first, start, end), std::clamp(frames.last, start, end)};
    return {frames_of(rig, clip, frames), static_cast<float>(frames.first) / clip.fps};
}

}  // namespace

Take make_take(const Rig& rig, const Clip& clip, const Extent& extent, Interval time,
               const TakeOptions& options) {
    auto [source, source_start_s] = source_around(rig, clip, extent, time);
    Take take{.poses = {.name = clip.name, .fps = kTickHz, .joint_count = clip.joint_count},
              .extent = extent,
              .start_s = time.start_s};
    // A keyed snap looks just like a capture's fault. But a capture is noisy, and does not loop by itself.
    const bool keyed = options.clean && extent.cycle && is_free_of_noise(source);
    std::vector<Run> glitches;
    if (options.clean) {
        glitches = keyed ? remove_spikes(rig, source) : clean(rig, source);
    }
    const auto steps_in = [&](float span_s, float rounding) {
        return std::max(static_cast<int>(span_s / take.step_s + rounding), 0);
    };
    const int steps = steps_in(time.duration_s(), options.fit_ends ? 0.5F : 0.02F);
    if (options.fit_ends && steps > 0) {
        take.step_s = time.duration_s() / static_cast<float>(steps);
    }
    take.wanted.first = steps_in(time.start_s - source_start_s, 0.02F);
    take.wanted.last = take.wanted.first + std::max(steps, 1);
    const int after = steps_in(source_start_s + source.duration_s() - take.time_s(take.wanted.last), 0.02F);
    take.poses.keys.resize(static_cast<std::size_t>(take.wanted.last + after + 1) * clip.joint_count);
    for (int frame = 0; frame < take.poses.frame_count(); ++frame) {
        sample_cubic(source, take.time_s(frame) - source_start_s, take.poses.frame(frame));
    }
    take.mended = options.clean && !keyed ? soften_jolts(rig, take.poses) : Flags(take.poses.frame_count());
    for (const Run glitch : glitches) {
        mark(take.mended, {steps_in(static_cast<float>(glitch.first) / clip.fps, 0.5F),
                           steps_in(static_cast<float>(glitch.last) / clip.fps, 0.5F)});
    }
    return take;
}

std::vector<Interval> intervals_of(const Flags& flags, const Take& take) {
    const Interval usable = take.extent.usable;
    std::vector<Interval> intervals;
    for (const Run run : runs_of(flags)) {
        const Interval time{std::max(take.time_s(run.first) - take.step_s / 2, usable.start_s),
                            std::min(take.time_s(run.last) + take.step_s / 2, usable.end_s)};
        if (time.duration_s() > 0 || time == usable) {
            intervals.push_back(time);
        }
    }
    return intervals;
}

std::optional<Interval> within(const Extent& extent, Interval time) {
    const Interval whole = extent.cycle.value_or(extent.usable);
    time = {std::max(time.start_s, whole.start_s), std::min(time.end_s, whole.end_s)};
    return time.duration_s() > 0.99F * kTickSeconds ? std::optional(time) : std::nullopt;
}

}  // namespace throng::clips
