#include "engine/graph/blend_space/blend_space.h"

#include <cstdio>
#include <limits>

namespace throng {
namespace {

// What it costs to play an island away from its samples. A walk that is hurried shows sooner than a run
// that is slowed, so a hole between them is split a third of the way up.
constexpr float kHurryCost = 2;        ///< For a factor of e in speed. Slowing a run by as much costs 1.
constexpr float kSidewaysCost = 1.5F;  ///< For a quarter turn of direction.
constexpr float kFreeAxisCost = 3;     ///< For a free axis' whole range.
constexpr float kLoyalty = 0.12F;

/// Directions further apart than this, with none between them, cancel each other's steps.
constexpr float kWidestBlendDeg = 100;
/// A neighbour in direction is mixed in fully up to the first factor of its speed, and not from the second.
constexpr float kEasyHurry = 1.4F;
constexpr float kMostHurry = 2.2F;

constexpr float kSlowestSpeed = 1e-3F;
/// Below the slowest walk its weight falls with this power of the speed, and its cadence does the rest.
constexpr float kSlowWalkPower = 0.65F;
/// With no turn on the spot among the samples, so much of a walk steps round instead, from this turn on.
constexpr float kSteppingShare = 0.6F;
constexpr float kSteppingTurnDegS = 20;

float beyond(float value, float low, float high) {
    return std::max({low - value, value - high, 0.0F});
}

void add_weight(BlendWeights& weights, int sample, float weight) {
    if (weight > 0) {
        weights.items[weights.count++] = {sample, weight};
    }
}

void add_weights(BlendWeights& weights, const BlendWeights& more, float share) {
    for (const SampleWeight& part : more) {
        add_weight(weights, part.sample, part.weight * share);
    }
}

}  // namespace

std::string BlendSample::label() const {
    std::array<char, 48> range{};
    if (key.end_s > key.start_s) {
        const auto tenths = [](float seconds) { return static_cast<int>(std::lround(10 * seconds)); };
        const int start = tenths(key.start_s);
        const int end = tenths(key.end_s);
        std::snprintf(range.data(), range.size(), ", %d.%d–%d.%d s", start / 10, start % 10, end / 10,
                      end % 10);
    }
    return clip_name + range.data() + (key.mirrored ? ", mirrored" : "");
}

int find_axis(std::span<const BlendAxis> axes, AxisKind kind) {
    const auto found =
        std::find_if(axes.begin(), axes.end(), [kind](const BlendAxis& axis) { return axis.kind == kind; });
    return found == axes.end() ? -1 : static_cast<int>(found - axes.begin());
}

float direction_at(std::span<const BlendAxis> axes, const BlendPoint& point) {
    if (const int direction = find_axis(axes, AxisKind::direction); direction >= 0) {
        return point[direction];
    }
    const int speed = find_axis(axes, AxisKind::speed);
    return speed >= 0 && point[speed] < 0 ? 180 : 0;
}

SimplexMesh::Point normalised(std::span<const BlendAxis> axes, const BlendPoint& point) {
    SimplexMesh::Point shares{};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        shares[axis] = static_cast<double>(point[axis]) / (axes[axis].high - axes[axis].low);
    }
    return shares;
}

BlendSpace::BlendSpace(Rig rig, std::vector<BlendAxis> axes, std::vector<BlendSample> samples,
                       std::vector<BlendIsland> islands, const BlendOptions& options)
    : warper_(std::move(rig)),
      axes_(std::move(axes)),
      samples_(std::move(samples)),
      islands_(std::move(islands)),
      options_(options) {
    for (std::size_t kind = 0; kind < first_axes_.size(); ++kind) {
        first_axes_[kind] = find_axis(axes_, static_cast<AxisKind>(kind));
    }
    for (int index = 0; index < std::ssize(islands_); ++index) {
        standing_ = islands_[index].gait == GaitKind::standing ? index : standing_;
        walks_ = walks_ || islands_[index].gait == GaitKind::walking;
    }
}

int BlendSpace::choose_island(const BlendPoint& point, int playing_island) const {
    const float direction = direction_at(axes_, point);

    int best = -1;
    float least = std::numeric_limits<float>::infinity();
    for (int index = 0; index < std::ssize(islands_); ++index) {
        const BlendIsland& island = islands_[index];
        float cost = kSidewaysCost * std::abs(wrap_degrees(direction - island.direction)) / 90 -
                     (index == playing_island ? kLoyalty : 0);
        for (int at = 0; at < std::ssize(axes_) && index != standing_ && cost < least; ++at) {
            if (axes_[at].kind == AxisKind::free) {
                cost += kFreeAxisCost * beyond(point[at], island.low[at], island.high[at]) /
                        (axes_[at].high - axes_[at].low);
            } else if (axes_[at].kind == AxisKind::speed) {
                const auto size = [](float speed) { return std::max(std::abs(speed), kSlowestSpeed); };
                const float speed = size(point[at]);
                const float slowest = std::min(size(island.low[at]), size(island.high[at]));
                const float fastest = std::max(size(island.low[at]), size(island.high[at]));
                cost += speed > fastest ? kHurryCost * std::log(speed / fastest) : 0;
                cost += speed < slowest && island.gait == GaitKind::running ? std::log(slowest / speed) : 0;
            }
        }
        if (index != standing_ && cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

BlendWeights BlendSpace::weights_in(int island, const BlendPoint& point) const {
    const BlendIsland& chosen = islands_[island];
    BlendPoint place = point;
    if (const int direction = axis(AxisKind::direction); direction >= 0) {
        place[direction] = chosen.direction + wrap_degrees(place[direction] - chosen.direction);
    }
    if (const int speed = axis(AxisKind::speed); speed >= 0) {
        place[speed] = std::copysign(place[speed], chosen.high[speed]);
    }
    const SimplexMesh::Weights found = chosen.mesh.weights_at(normalised(axes_, place));
    BlendWeights weights;
    for (int corner = 0; corner < found.count; ++corner) {
        add_weight(weights, chosen.samples[found.points[corner]], static_cast<float>(found.shares[corner]));
    }
    return weights;
}

/// Direction is blended between islands, since in one mesh a slow walk ahead would be made of a sidestep
/// each way.
BlendWeights BlendSpace::travelling_weights(int island, const BlendPoint& point) const {
    const BlendIsland& chosen = islands_[island];
    const float aside = wrap_degrees(direction_at(axes_, point) - chosen.direction);
    int neighbour = -1;
    float apart = kWidestBlendDeg;
    for (int index = 0; index < std::ssize(islands_); ++index) {
        const float angle = wrap_degrees(islands_[index].direction - chosen.direction);
        if (islands_[index].gait == chosen.gait && angle * aside > 0 && std::abs(angle) < apart) {
            apart = std::abs(angle);
            neighbour = index;
        }
    }
    float share = neighbour < 0 ? 0 : saturate(std::abs(aside) / apart);
    if (const int speed = axis(AxisKind::speed); speed >= 0 && neighbour >= 0) {
        const float fastest = islands_[neighbour].high[speed];
        share *=
            fastest < chosen.high[speed] ? smoothstep(kMostHurry, kEasyHurry, point[speed] / fastest) : 1;
    }
    BlendWeights weights{.island = island};
    add_weights(weights, weights_in(island, point), 1 - share);
    if (share > 0) {
        add_weights(weights, weights_in(neighbour, point), share);
    }
    return weights;
}

float BlendSpace::travelling_share(const BlendPoint& point, const BlendWeights& travelling) const {
    const int speed = axis(AxisKind::speed);
    float own_speed = kSlowestSpeed;
    for (const SampleWeight& part : travelling) {
        own_speed += part.weight * std::abs(samples_[part.sample].position[speed]);
    }
    const float ratio = saturate((std::abs(point[speed]) + 2 * kSlowestSpeed) / own_speed);
    const float share = point[speed] == 0 ? 0 : options_.warp ? std::pow(ratio, kSlowWalkPower) : ratio;
    const int turn = axis(AxisKind::turn);
    if (turn < 0 || !options_.warp) {
        return share;
    }
    const BlendIsland& standing = islands_[standing_];
    const bool spins = (point[turn] > 0 ? standing.high[turn] : -standing.low[turn]) > kLeastTurnDegS;
    return spins ? share
                 : std::max(share, kSteppingShare * saturate(std::abs(point[turn]) / kSteppingTurnDegS));
}

BlendWeights BlendSpace::weights_at(const BlendPoint& point, int playing_island) const {
    const int island = choose_island(point, playing_island);
    if (island < 0) {
        return weights_in(std::max(standing_, 0), point);
    }
    const BlendWeights travelling = travelling_weights(island, point);
    const bool runs = islands_[island].gait == GaitKind::running;
    const float share = standing_ < 0 || (runs && walks_) ? 1 : travelling_share(point, travelling);
    if (share == 1) {
        return travelling;
    }
    // Where there is no walk, a run fades into the idle, but never into a turn on the spot.
    const bool only_idle = runs && share > 0;
    BlendPoint on_the_spot = point;
    if (const int turn = axis(AxisKind::turn); turn >= 0 && only_idle) {
        on_the_spot[turn] = 0;
    }
    BlendWeights weights{.island = island};
    for (const SampleWeight& part : weights_in(standing_, on_the_spot)) {
        if (only_idle && !samples_[part.sample].cycle.steps.empty()) {
            return travelling;
        }
        add_weight(weights, part.sample, part.weight * (1 - share));
    }
    add_weights(weights, travelling, share);
    return weights;
}

}  // namespace throng
