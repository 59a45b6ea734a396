#include "engine/analysis/clip/root_track.h"

#include <functional>

#include "engine/analysis/clip/ground.h"

namespace throng::clips {
namespace {

/// The body sways once in a stride, so the root's filters cut off well below that rate.
constexpr float kPathCutoffOfStride = 0.55F;
constexpr float kHeadingCutoffOfStride = 0.5F;
constexpr float kPathSlackLegs = 0.07F;
constexpr float kHeadingSlack = radians(12);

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

std::vector<Placement> find_root(const GroundedTake& take, std::optional<float> heading) {
    const BodyTrack& body = take.body;
    std::vector<Vec2> path;
    std::vector<Vec2> facing;
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        path.push_back(body.placement(frame).position);
        facing.push_back({heading.value_or(body.facing[frame]), 0});
    }
    const float usual = stride_frames(take.stances);
    const float stride = std::clamp(usual > 0 ? usual : static_cast<float>(body.frames_for(1)),
                                    0.5F * body.fps, 1.4F * body.fps);
    path = fit_curve(path, take.standing, {3, kPathCutoffOfStride / stride, kPathSlackLegs * body.leg_m});
    facing = fit_curve(facing, take.standing, {2, kHeadingCutoffOfStride / stride, kHeadingSlack});
    const bool only_stands = std::ranges::find(take.standing, 0) == take.standing.end();
    std::vector<Placement> root(path.size());
    for (std::size_t frame = 0; frame < root.size(); ++frame) {
        const std::size_t shown = only_stands ? root.size() / 2 : frame;
        root[frame] = {path[shown], facing[shown].x};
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
