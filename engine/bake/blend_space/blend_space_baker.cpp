#include "engine/bake/blend_space/blend_space_baker.h"

#include <map>

#include "engine/animation/compression.h"
#include "engine/bake/blend_space/triangulation.h"

namespace throng {
namespace {

constexpr float kLeastTurnRangeDegS = 60;

void set_ranges(std::vector<BlendAxis>& axes, const std::vector<BlendSample>& samples) {
    for (std::size_t index = 0; index < axes.size(); ++index) {
        BlendAxis& axis = axes[index];
        axis.low = axis.high = axis.kind == AxisKind::free ? samples.front().position[index] : 0;
        for (const BlendSample& sample : samples) {
            axis.low = std::min(axis.low, sample.position[index]);
            axis.high = std::max(axis.high, sample.position[index]);
        }
        if (axis.kind == AxisKind::turn || axis.kind == AxisKind::direction) {
            axis.high =
                axis.kind == AxisKind::turn ? std::max({axis.high, -axis.low, kLeastTurnRangeDegS}) : 180;
            axis.low = -axis.high;
        } else if (axis.high - axis.low < 1e-3F) {
            axis.high = axis.low + 1;
        }
    }
}

/// Only a speed axis keeps gaits apart. On it, the user's placing says what stands.
GaitKind gait_of(const BlendSample& sample, std::span<const BlendAxis> axes) {
    const int speed = find_axis(axes, AxisKind::speed);
    if (speed >= 0 && sample.position[speed] == 0) {
        return GaitKind::standing;
    }
    return speed >= 0 && sample.cycle.gait == GaitKind::running ? GaitKind::running : GaitKind::walking;
}

void join_up(BlendIsland& island, std::span<const BlendAxis> axes, const std::vector<BlendSample>& samples) {
    const int direction = find_axis(axes, AxisKind::direction);
    std::vector<SimplexMesh::Point> points;
    for (const int sample : island.samples) {
        BlendPoint place = samples[sample].position;
        if (direction >= 0) {
            const bool travels = island.gait != GaitKind::standing;
            place[direction] =
                travels ? island.direction + wrap_degrees(place[direction] - island.direction) : 0;
        }
        for (int axis = 0; axis < kMaxBlendAxes; ++axis) {
            island.low[axis] = points.empty() ? place[axis] : std::min(island.low[axis], place[axis]);
            island.high[axis] = points.empty() ? place[axis] : std::max(island.high[axis], place[axis]);
        }
        island.places.push_back(place);
        points.push_back(normalised(axes, place));
    }
    island.mesh = triangulate(points);
    if (direction >= 0) {
        island.direction = (island.low[direction] + island.high[direction]) / 2;
    }
}

std::vector<BlendIsland> make_islands(std::span<const BlendAxis> axes,
                                      const std::vector<BlendSample>& samples) {
    std::map<std::pair<GaitKind, float>, std::vector<int>> groups;
    for (int index = 0; index < std::ssize(samples); ++index) {
        const GaitKind gait = gait_of(samples[index], axes);
        groups[{gait,
                gait == GaitKind::standing ? 0 : main_direction(direction_at(axes, samples[index].position))}]
            .push_back(index);
    }
    std::vector<BlendIsland> islands;
    for (const auto& [kind, members] : groups) {
        islands.push_back({.gait = kind.first, .samples = members, .direction = kind.second});
        join_up(islands.back(), axes, samples);
    }
    return islands;
}

}  // namespace

BlendSpace build_blend_space(const Rig& rig, std::vector<BlendAxis> axes, std::vector<BlendSample> samples,
                             const BlendOptions& options) {
    set_ranges(axes, samples);
    std::vector<BlendIsland> islands = make_islands(axes, samples);
    return {rig, std::move(axes), std::move(samples), std::move(islands), options};
}

Result<std::shared_ptr<const BlendSpace>> BlendSpaceBaker::bake(
    const std::shared_ptr<const MotionSet>& locomotion, const BlendSpaceSettings& settings,
    const std::vector<RowClip>& rows, float tolerance_m) {
    Key key{locomotion, settings, rows, tolerance_m};
    if (const std::shared_ptr<const BlendSpace>* known = spaces_.find(key)) {
        return *known;
    }
    std::vector<BlendSample> samples = choose_samples(*locomotion, settings, rows);
    if (samples.empty()) {
        return fail("This blend space has no samples.",
                    settings.automatic ? "Drag clips onto it, or bring back the samples that were removed."
                                       : "Drag clips onto it, or turn on \"Use all locomotion\".");
    }
    if (samples.size() > kMaxBlendSamples) {
        return fail("This blend space has more than " + std::to_string(kMaxBlendSamples) + " samples.",
                    "Remove some of the clips that were added to it.");
    }
    for (BlendSample& sample : samples) {
        Motion loop = *sample.cycle.motion;
        round_keys(loop.poses, locomotion->rig.skeleton, tolerance_m);
        sample.cycle = measure_cycle(std::make_shared<const Motion>(std::move(loop)), locomotion->rig);
    }
    auto space = std::make_shared<const BlendSpace>(
        build_blend_space(locomotion->rig, settings.axes, std::move(samples), settings.options));
    spaces_.add(std::move(key), space);
    return space;
}

}  // namespace throng
