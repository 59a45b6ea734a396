// Gaps, redundant samples and outliers, in plain words.
#include <fmt/format.h>

#include "engine/bake/blend_space/blend_space_view.h"
#include "engine/bake/blend_space/sample_choice.h"

namespace throng {
namespace {

constexpr float kWidestSpeedStep = 1.6F;  ///< A factor between steady gaits.
constexpr float kSameWayDeg = 50;
constexpr float kUsualTurnDegS = 45;
constexpr float kUsualWalk = 1.5F;  ///< Leg lengths a second.
constexpr float kUsualRun = 4;

// Shares of the axes' ranges.
constexpr double kRedundantWithin = 0.02;
constexpr double kOutlierBeyond = 0.3;
constexpr double kOutlierSpacings = 3;

class GapFinder {
public:
    explicit GapFinder(const BlendSpace& space) : space_(space), by_speed_(has(AxisKind::speed)) {}

    std::vector<BlendGap> find() {
        if (by_speed_) {
            look_for("No standing still", {GaitKind::standing},
                     [](const Going& going) { return turn_side(going) == 0; });
            find_turns(GaitKind::standing, "on the spot", 0);
        }
        find_gait(GaitKind::walking, "walk", kUsualWalk);
        if (by_speed_) {
            find_gait(GaitKind::running, "run", kUsualRun);
            find_speed_holes();
        }
        return std::move(gaps_);
    }

private:
    static int turn_side(const Going& going) {
        const float turn = degrees(going.turn_rad_s);
        return std::abs(turn) < kLeastTurnDegS ? 0 : turn > 0 ? 1 : -1;
    }

    static bool goes(const Going& going, float direction) {
        return std::abs(wrap_degrees(degrees(heading_of(going.velocity)) - direction)) < kSameWayDeg;
    }

    bool has(AxisKind kind) const { return space_.axis(kind) >= 0; }

    bool is_of(const Going& going, GaitKind gait) const {
        return by_speed_ ? going.gait == gait : going.gait != GaitKind::standing;
    }

    template <typename Test>
    void look_for(std::string message, const Going& wanted, const Test& test) {
        BlendGap gap{place_of(wanted, space_.axes()), std::move(message)};
        for (const BlendSample& sample : space_.samples()) {
            const Going& going = sample.cycle;
            const Going mirrored{going.gait, {-going.velocity.x, going.velocity.z}, -going.turn_rad_s};
            if (is_of(going, wanted.gait) && test(going)) {
                return;
            }
            const std::vector<int>& twins = space_.rig().opposites;
            if (!gap.fill && is_of(going, wanted.gait) && test(mirrored) &&
                !std::is_sorted(twins.begin(), twins.end())) {
                gap.position = place_of(mirrored, space_.axes());
                gap.fill = {sample.key.clip, !sample.key.mirrored, sample.key.start_s, sample.key.end_s};
            }
        }
        gaps_.push_back(std::move(gap));
    }

    void find_turns(GaitKind gait, const std::string& where, float speed) {
        for (const int side : {1, -1}) {
            if (has(AxisKind::turn)) {
                look_for(fmt::format("No {} turn {}", side > 0 ? "left" : "right", where),
                         {gait, {0, speed}, radians(kUsualTurnDegS) * static_cast<float>(side)},
                         [&](const Going& going) {
                             return turn_side(going) == side &&
                                    (gait == GaitKind::standing || goes(going, 0));
                         });
            }
        }
    }

    void find_gait(GaitKind gait, const std::string& name, float usual_legs_s) {
        float total = 0;
        float count = 0;
        for (const BlendSample& sample : space_.samples()) {
            total += is_of(sample.cycle, gait) ? length(sample.cycle.velocity) : 0;
            count += is_of(sample.cycle, gait) ? 1 : 0;
        }
        const float speed = count > 0 ? total / count : usual_legs_s * space_.rig().leg_length_m;
        const auto look_towards = [&](const std::string& message, float direction) {
            look_for(message, {gait, heading_direction(radians(direction)) * speed},
                     [direction](const Going& going) { return goes(going, direction); });
        };
        if (by_speed_ || has(AxisKind::direction)) {
            look_towards(fmt::format("No {} forwards", name), 0);
        }
        if (count > 0) {
            const std::string where = gait == GaitKind::running ? "at running speed" : "at walking speed";
            find_turns(gait, where, speed);
            if (has(AxisKind::direction)) {
                look_towards("No sidestep to the left " + where, 90);
                look_towards("No sidestep to the right " + where, -90);
                look_towards(fmt::format("No {} backwards", name), 180);
            }
        }
    }

    void find_speed_holes() {
        std::vector<float> speeds;
        for (const BlendSample& sample : space_.samples()) {
            if (sample.cycle.gait != GaitKind::standing && goes(sample.cycle, 0)) {
                speeds.push_back(length(sample.cycle.velocity));
            }
        }
        std::sort(speeds.begin(), speeds.end());
        for (std::size_t next = 1; next < speeds.size(); ++next) {
            const float low = speeds[next - 1];
            const float high = speeds[next];
            if (high > kWidestSpeedStep * low) {
                gaps_.push_back({place_of({GaitKind::walking, {0, (low + high) / 2}}, space_.axes()),
                                 fmt::format("No steady gait between {:.1f} and {:.1f} m/s", low, high)});
            }
        }
    }

    const BlendSpace& space_;
    bool by_speed_;
    std::vector<BlendGap> gaps_;
};

double spacing(const BlendSpace& space, const BlendPoint& a, const BlendPoint& b) {
    BlendPoint difference{};
    for (int axis = 0; axis < kMaxBlendAxes; ++axis) {
        const float apart = a[axis] - b[axis];
        difference[axis] = axis == space.axis(AxisKind::direction) ? wrap_degrees(apart) : apart;
    }
    const SimplexMesh::Point shares = normalised(space.axes(), difference);
    return std::sqrt(dot(shares, shares));
}

/// Each sample of an island against its nearest neighbour there.
void remark_on_island(const BlendSpace& space, const BlendIsland& island,
                      std::vector<SampleRemark>& remarks) {
    const std::vector<int>& members = island.samples;
    const std::vector<BlendSample>& samples = space.samples();
    std::vector<std::pair<double, int>> nearest;
    for (const int sample : members) {
        std::pair<double, int>& best = nearest.emplace_back(1e9, sample);
        for (const int other : members) {
            if (other != sample) {
                best = std::min(best,
                                {spacing(space, samples[sample].position, samples[other].position), other});
            }
        }
    }
    std::vector<std::pair<double, int>> sorted = nearest;
    std::sort(sorted.begin(), sorted.end());
    const double usual = sorted[sorted.size() / 2].first;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const auto [apart, other] = nearest[index];
        const std::string label = samples[members[index]].label();
        if (apart < kRedundantWithin && other < members[index]) {
            remarks.push_back({SampleRemark::Kind::redundant, members[index],
                               fmt::format(R"("{}" lies where "{}" does, and adds nothing.)", label,
                                           samples[other].label())});
        } else if (island.gait != GaitKind::standing &&
                   apart > std::max(kOutlierBeyond, kOutlierSpacings * usual)) {
            remarks.push_back({SampleRemark::Kind::outlier, members[index],
                               fmt::format(R"("{}" is far from all that it blends with.)", label)});
        }
    }
}

}  // namespace

std::vector<BlendGap> find_gaps(const BlendSpace& space) {
    return GapFinder(space).find();
}

std::vector<SampleRemark> find_remarks(const BlendSpace& space) {
    std::vector<SampleRemark> remarks;
    for (const BlendIsland& island : space.islands()) {
        remark_on_island(space, island, remarks);
    }
    for (int index = 0; index < std::ssize(space.samples()); ++index) {
        const BlendSample& sample = space.samples()[index];
        BlendPoint measured = sample.measured;
        for (std::size_t axis = 0; axis < space.axes().size(); ++axis) {
            measured[axis] =
                space.axes()[axis].kind == AxisKind::free ? sample.position[axis] : measured[axis];
        }
        if (spacing(space, sample.position, measured) > kOutlierBeyond) {
            remarks.push_back({SampleRemark::Kind::outlier, index,
                               fmt::format(R"("{}" is placed far from what it does.)", sample.label())});
        }
    }
    return remarks;
}

}  // namespace throng
