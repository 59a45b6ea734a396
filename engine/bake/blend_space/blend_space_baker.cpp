#include "engine/bake/blend_space/blend_space_baker.h"

#include "engine/bake/blend_space/triangulation.h"

namespace throng {
namespace {

/// Directions further apart than this, with none between them, cancel each other's steps.
constexpr float kWidestBlendDeg = 100;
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

class Islands {
public:
    Islands(const std::vector<BlendAxis>& axes, const std::vector<BlendSample>& samples)
        : axes_(axes), samples_(samples), direction_axis_(find_axis(axes, AxisKind::direction)) {}

    std::vector<BlendIsland> make() {
        for (const GaitKind gait : {GaitKind::standing, GaitKind::walking, GaitKind::running}) {
            std::vector<int> members;
            for (int index = 0; index < std::ssize(samples_); ++index) {
                if (gait_of(samples_[index]) == gait) {
                    members.push_back(index);
                }
            }
            if (!members.empty()) {
                split_by_direction(gait, members);
            }
        }
        return std::move(islands_);
    }

private:
    /// Only a speed axis keeps gaits apart. On it, the user's placing says what stands.
    GaitKind gait_of(const BlendSample& sample) const {
        const int speed = find_axis(axes_, AxisKind::speed);
        if (speed >= 0 && sample.position[speed] == 0) {
            return GaitKind::standing;
        }
        return speed >= 0 && sample.cycle.gait == GaitKind::running ? GaitKind::running : GaitKind::walking;
    }

    float direction_of(int sample) const { return direction_at(axes_, samples_[sample].position); }

    void split_by_direction(GaitKind gait, std::vector<int> members) {
        if (gait == GaitKind::standing) {
            add(gait, members, 0, false);
            return;
        }
        std::stable_sort(members.begin(), members.end(),
                         [&](int a, int b) { return direction_of(a) < direction_of(b); });
        const int count = static_cast<int>(members.size());
        const auto unwrapped = [&](int at) {
            return direction_of(members[at % count]) + (at >= count ? 360.0F : 0);
        };
        std::vector<int> starts;
        for (int at = 1; at <= count; ++at) {
            if (unwrapped(at) - unwrapped(at - 1) > kWidestBlendDeg) {
                starts.push_back(at % count);
            }
        }
        std::sort(starts.begin(), starts.end());
        if (starts.empty()) {
            add(gait, members, 0, true);
        }
        for (std::size_t index = 0; index < starts.size(); ++index) {
            const int end = index + 1 < starts.size() ? starts[index + 1] : starts.front() + count;
            std::vector<int> arc;
            for (int at = starts[index]; at < end; ++at) {
                arc.push_back(members[at % count]);
            }
            add(gait, arc, wrap_degrees((unwrapped(starts[index]) + unwrapped(end - 1)) / 2), false);
        }
    }

    void add(GaitKind gait, std::vector<int> members, float direction, bool goes_round) {
        std::sort(members.begin(), members.end());
        BlendIsland island{.gait = gait, .direction = direction};
        std::vector<SimplexMesh::Point> points;
        for (const float lap : goes_round ? std::vector<float>{0, -360, 360} : std::vector<float>{0}) {
            for (const int sample : members) {
                BlendPoint place = samples_[sample].position;
                if (direction_axis_ >= 0) {
                    float& angle = place[direction_axis_];
                    angle =
                        gait == GaitKind::standing ? 0 : direction + wrap_degrees(angle - direction) + lap;
                }
                for (int axis = 0; axis < kMaxBlendAxes; ++axis) {
                    island.low[axis] = points.empty() ? place[axis] : std::min(island.low[axis], place[axis]);
                    island.high[axis] =
                        points.empty() ? place[axis] : std::max(island.high[axis], place[axis]);
                }
                island.samples.push_back(sample);
                island.places.push_back(place);
                points.push_back(normalised(axes_, place));
            }
        }
        island.mesh = triangulate(points, static_cast<int>(members.size()));
        islands_.push_back(std::move(island));
    }

    const std::vector<BlendAxis>& axes_;
    const std::vector<BlendSample>& samples_;
    int direction_axis_;
    std::vector<BlendIsland> islands_;
};

}  // namespace

BlendSpace build_blend_space(const Rig& rig, std::vector<BlendAxis> axes, std::vector<BlendSample> samples,
                             const BlendOptions& options) {
    set_ranges(axes, samples);
    std::vector<BlendIsland> islands = Islands(axes, samples).make();
    return {rig, std::move(axes), std::move(samples), std::move(islands), options};
}

Result<std::shared_ptr<const BlendSpace>> BlendSpaceBaker::bake(
    const std::shared_ptr<const MotionSet>& locomotion, const BlendSpaceSettings& settings,
    const std::vector<RowClip>& rows) {
    Key key{locomotion, settings, rows};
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
    auto space = std::make_shared<const BlendSpace>(
        build_blend_space(locomotion->rig, settings.axes, std::move(samples), settings.options));
    spaces_.add(std::move(key), space);
    return space;
}

}  // namespace throng
