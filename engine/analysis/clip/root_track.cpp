#include "engine/analysis/clip/root_track.h"

#include <functional>

#include "engine/analysis/clip/ground.h"

namespace throng::clips {
namespace {

/// The body sways once in a stride, so the root's filters cut off well below that rate.
constexpr float kPathCutoffOfStride = 0.55F;
constexpr float kHeadingCutoffOfStride = 0.6F;
constexpr float kPathSlackLegs = 0.07F;
constexpr float kHeadingSlack = radians(6);
constexpr int kSwayRounds = 3;
constexpr float kAnkleAlongSole = 0.3F;  ///< From the heel to the ball.
constexpr float kLeanLegs = 0.25F;

/// Where every foot has long been planted, but for the moments in which the weight shifts for a step.
Flags find_standing(const BodyTrack& body, const Stances& stances) {
    const int last = body.frame_count() - 1;
    Flags planted(body.frame_count(), !stances.empty());
    for (const Flags& foot : stances) {
        std::ranges::transform(planted, foot, planted.begin(), std::bit_and<>());
    }
    Flags standing(body.frame_count());
    const int shift = body.frames_for(0.4F);
    for (const Run run : runs_of(planted)) {
        const Run inner{run.first == 0 ? 0 : run.first + shift, run.last == last ? last : run.last - shift};
        if (inner.size() >= std::min(body.frames_for(0.1F), last)) {
            mark(standing, inner);
        }
    }
    return standing;
}

/// An animator who keys a cycle in place faces it along an axis, however the hips are turned.
std::optional<float> keyed_heading(const Take& take, const BodyTrack& captured) {
    const Placement lap =
        relative(captured.placement(take.wanted.first), captured.placement(take.wanted.last));
    const auto [least, most] = std::ranges::minmax(captured.facing);
    if (!take.extent.cycle || length(lap.position) > 0.2F * captured.leg_m || most - least > kPi / 2) {
        return std::nullopt;
    }
    const float mean = (least + most) / 2;
    // Characters are modelled facing forwards or backwards far more often than sideways.
    const float quantum = std::abs(std::remainder(mean, kPi)) < radians(70) ? kPi : kPi / 2;
    return quantum * std::round(mean / quantum);
}

/// The part of the values that swings once in each gait cycle, measured over two strides around each frame.
std::vector<float> gait_swing(const std::vector<float>& values, const std::vector<float>& phase, int stride) {
    const int count = static_cast<int>(values.size());
    std::vector<Vec2> wave(count);
    std::vector<Vec2> sums(count + 1);
    for (int frame = 0; frame < count; ++frame) {
        wave[frame] = heading_direction(2 * kPi * (phase[frame] - std::floor(phase[frame])));
        sums[frame + 1] = sums[frame] + wave[frame] * values[frame];
    }
    const int span = std::min(2 * stride, count);
    std::vector<float> swing(count);
    for (int frame = 0; frame < count; ++frame) {
        const int first = std::clamp(frame - span / 2, 0, count - span);
        const float walking = smoothstep(1, 1.4F, phase[first + span - 1] - phase[first]);
        swing[frame] =
            walking * 2 * dot(sums[first + span] - sums[first], wave[frame]) / static_cast<float>(span);
    }
    return swing;
}

/// The path that the root's headings give with its velocity averaged over a stride. A steady curve is just
/// that, so fitting only what differs from it keeps the curve true to its very ends.
std::vector<Vec2> steady_path(const std::vector<Placement>& root, int stride) {
    const int steps = static_cast<int>(root.size()) - 1;
    const auto heading_in = [&](int step) { return (root[step].heading + root[step + 1].heading) / 2; };
    std::vector<Vec2> sums(root.size());
    for (int step = 0; step < steps; ++step) {
        sums[step + 1] =
            sums[step] + rotate(root[step + 1].position - root[step].position, -heading_in(step));
    }
    const int span = std::min(stride, steps);
    std::vector<Vec2> path(root.size());
    for (int step = 0; step < steps; ++step) {
        const int first = std::clamp(step - span / 2, 0, steps - span);
        path[step + 1] = path[step] + rotate((sums[first + span] - sums[first]) / static_cast<float>(span),
                                             heading_in(step));
    }
    return path;
}

/// The root of a body that never lifts a foot. One that sits or leans away is rooted between its feet, so
/// that sitting down, sitting and standing up all have the feet in one place.
Placement standing_root(const BodyTrack& body, Placement under_hips) {
    if (body.feet.size() != 2) {
        return under_hips;
    }
    Vec2 feet;
    for (const FootTrack& foot : body.feet) {
        feet += on_ground(mix(foot.points[0].front(), foot.points[1].front(), kAnkleAlongSole)) / 2;
    }
    const bool leans = std::ranges::any_of(body.pelvis, [&](const Transform& pelvis) {
        return length(on_ground(pelvis.position) - feet) > kLeanLegs * body.leg_m;
    });
    return {leans ? feet : under_hips.position, under_hips.heading};
}

/// A filter alone would follow the sway near a clip's ends, where it sees only one side. So the sway that
/// a first fit shows is taken out of the body's track, and the root is fitted again.
std::vector<Placement> find_root(const GroundedTake& take, std::optional<float> heading) {
    const BodyTrack& body = take.body;
    const int count = body.frame_count();
    const float usual = stride_frames(take.stances);
    const float stride = std::clamp(usual > 0 ? usual : static_cast<float>(body.frames_for(1)),
                                    0.5F * body.fps, 1.4F * body.fps);
    const std::vector<float> phase = gait_phase(contact_bits(take.stances, {0, count - 1}), false);
    const auto standing = std::ranges::count(take.standing, 1);
    std::vector<Placement> root(count);
    std::vector<float> sway(count);
    std::vector<float> wobble(count);
    for (int round = 0; round < kSwayRounds; ++round) {
        const std::vector<Vec2> guide =
            standing == 0 ? steady_path(root, static_cast<int>(stride)) : std::vector<Vec2>(count);
        std::vector<Vec2> path(count);
        std::vector<Vec2> facing(count);
        for (int frame = 0; frame < count; ++frame) {
            path[frame] =
                body.placement(frame).position - guide[frame] - rotate({sway[frame], 0}, root[frame].heading);
            facing[frame].x = heading.value_or(body.facing[frame] - wobble[frame]);
        }
        path = fit_curve(path, take.standing, {3, kPathCutoffOfStride / stride, kPathSlackLegs * body.leg_m});
        facing =
            fit_curve(facing, take.standing,
                      {2, kHeadingCutoffOfStride / stride, round == 0 ? 2 * kHeadingSlack : kHeadingSlack});
        for (int frame = 0; frame < count; ++frame) {
            root[frame] = {path[frame] + guide[frame], facing[frame].x};
            const Placement off = relative(root[frame], body.placement(frame));
            sway[frame] = off.position.x;
            wobble[frame] = off.heading;
        }
        sway = gait_swing(sway, phase, static_cast<int>(stride));
        wobble = gait_swing(wobble, phase, static_cast<int>(stride));
    }
    if (standing == count) {
        std::ranges::fill(root, standing_root(body, root[count / 2]));
    }
    return root;
}

}  // namespace

GroundedTake ground_take(const Take& take, BodyTrack body, Stances stances, bool in_place) {
    const std::optional<float> heading = keyed_heading(take, body);
    GroundedTake grounded{std::move(body), std::move(stances)};
    grounded.moves = moves_to_ground(grounded.body, grounded.stances, in_place);
    move_body(grounded.body, grounded.moves);
    grounded.standing =
        in_place ? Flags(grounded.moves.size()) : find_standing(grounded.body, grounded.stances);
    grounded.root = find_root(grounded, heading);
    return grounded;
}

Travel travel_of(std::span<const Placement> root, float step_s) {
    if (root.size() < 2) {
        return {};
    }
    double path_m = 0;
    Vec2 local;
    for (std::size_t frame = 1; frame < root.size(); ++frame) {
        const Vec2 step = root[frame].position - root[frame - 1].position;
        path_m += length(step);
        local += rotate(step, -(root[frame].heading + root[frame - 1].heading) / 2);
    }
    const float duration_s = static_cast<float>(root.size() - 1) * step_s;
    return {static_cast<float>(path_m) / duration_s,
            (root.back().heading - root.front().heading) / duration_s,
            length(local) > 0.01F * duration_s ? heading_of(local) : 0};
}

}  // namespace throng::clips
