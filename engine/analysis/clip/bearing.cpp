#include "engine/analysis/clip/bearing.h"

namespace throng::clips {
namespace {

constexpr float kDownHeight = 0.45F;
constexpr float kDownTilt = radians(68);
constexpr float kFlightLegs = 0.08F;
/// Rates are measured over this time, which leaves noise out.
constexpr float kRateSpanS = 0.13F;

template <typename Value>
std::vector<float> over(Run frames, Value value) {
    std::vector<float> values;
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        values.push_back(value(frame));
    }
    return values;
}

/// `change(from, to)` for each second, around each frame.
template <typename Change>
std::vector<float> rates_over(const BodyTrack& body, Run frames, Change change) {
    const int reach = static_cast<int>(kRateSpanS * body.fps / 2) + 1;
    return over(frames, [&](int frame) {
        const int from = std::max(frame - reach, 0);
        const int to = std::min(frame + reach, body.frame_count() - 1);
        return change(from, to) * body.fps / static_cast<float>(to - from);
    });
}

Spread spread_of(const std::vector<float>& values) {
    return {percentile(values, 0.03F), median(values), percentile(values, 0.97F)};
}

bool is_down(float height, float tilt) {
    return height < kDownHeight || tilt > kDownTilt;
}

void measure_trunk(const Rig& rig, const BodyTrack& body, Run frames, Bearing& bearing) {
    const float standing_m = model_pose(rig.skeleton, rig.reference_pose)[rig.pelvis].position.y;
    const std::vector<float> height = over(frames, [&](int frame) {
        return standing_m > 0.2F * body.leg_m ? body.pelvis[frame].position.y / standing_m : 1;
    });
    const std::vector<float> tilt = over(frames, [&](int frame) {
        const Transform& pelvis = body.pelvis[frame];
        return angle_between(
            kUp, rig.humanoid ? body.landmark(Role::head)[frame] - pelvis.position : pelvis.rotation * kUp);
    });
    bearing.height = spread_of(height);
    bearing.tilt = spread_of(tilt);
    bearing.starts_down = is_down(height.front(), tilt.front());
    bearing.ends_down = is_down(height.back(), tilt.back());
}

void measure_travel(const Take& take, const GroundedTake& grounded, Bearing& bearing) {
    const BodyTrack& body = grounded.body;
    const Run frames = take.wanted;
    for (int frame = take.extent.cycle ? frames.last : frames.first; frame <= frames.last; ++frame) {
        const Placement away = relative(grounded.root[frames.first], grounded.root[frame]);
        bearing.reach_legs = std::max(bearing.reach_legs, length(away.position) / body.leg_m);
        bearing.turn = std::max(bearing.turn, std::abs(away.heading));
    }
    bearing.speed_paces = travel_of(part(grounded.root, frames), take.step_s).speed_m_s / body.pace_m_s();
    const auto spin = [&](int from, int to) { return std::abs(body.facing[to] - body.facing[from]); };
    bearing.fastest_spin_rad_s = spread_of(rates_over(body, frames, spin)).most;
}

void measure_feet(const GroundedTake& grounded, Run frames, Bearing& bearing) {
    const Stances& stances = grounded.stances;
    if (stances.empty()) {
        return;
    }
    const std::vector<std::uint8_t> bits = contact_bits(stances, {0, grounded.body.frame_count() - 1});
    Flags flying(bits.size());
    std::ranges::transform(bits, flying.begin(), [](std::uint8_t planted) { return planted == 0; });
    std::vector<float> flights;
    for (const Run flight : runs_of(flying)) {
        // Feet that skid are not planted either.
        const int middle = (flight.first + flight.last) / 2;
        if (std::ranges::all_of(grounded.body.feet, [&](const FootTrack& foot) {
                return foot.height(middle) > kFlightLegs * grounded.body.leg_m;
            })) {
            flights.push_back(static_cast<float>(flight.size()) / grounded.body.fps);
        }
    }
    // One leap does not make a long run a jump.
    bearing.longest_flight_s = percentile(flights, 0.9F);
    const auto share_of = [&](const Flags& flags) {
        return static_cast<float>(std::ranges::count(part(flags, frames), 1)) /
               static_cast<float>(frames.size());
    };
    bearing.airborne = share_of(flying);
    for (const int leg : {kLeftFoot, kRightFoot}) {
        bearing.every_foot_lands &= share_of(stances[leg]) > 0;
        bearing.every_foot_steps &= share_of(stances[leg]) > 0 && share_of(stances[leg]) < 1;
    }
    Flags apart(bits.size());
    std::ranges::transform(bits, apart.begin(),
                           [](std::uint8_t planted) { return planted == 1 || planted == 2; });
    bearing.feet_move_together = stances.size() == 2 && !flights.empty() && bearing.airborne > 0.1F &&
                                 share_of(apart) < (1 - bearing.airborne) / 4;
}

HandBearing hand_bearing(const GroundedTake& grounded, Run frames, const std::array<Role, 3>& arm) {
    const std::vector<Vec3>& shoulder = grounded.body.landmark(arm[0]);
    const std::vector<Vec3>& elbow = grounded.body.landmark(arm[1]);
    const std::vector<Vec3>& hand = grounded.body.landmark(arm[2]);
    const float arm_m = std::max(distance(shoulder[0], elbow[0]) + distance(elbow[0], hand[0]), 1e-4F);
    const auto along = [&](Vec3 axis) {
        return spread_of(over(frames, [&](int frame) {
            return dot(hand[frame] - shoulder[frame], yaw(grounded.root[frame].heading) * axis) / arm_m;
        }));
    };
    const Spread across = along(kLeft);
    const Spread height = along(kUp);
    const Spread ahead = along(kForward);
    return {height, ahead.usual,
            length(Vec3{across.most - across.least, height.most - height.least, ahead.most - ahead.least})};
}

void measure_stir(const GroundedTake& grounded, Run frames, Bearing& bearing) {
    const BodyTrack& body = grounded.body;
    const std::vector<float> stir = rates_over(body, frames, [&](int from, int to) {
        const Transform carry = to_transform(grounded.root[to]) * inverse(to_transform(grounded.root[from]));
        float furthest = 0;
        for (const std::vector<Vec3>& track : body.landmarks) {
            furthest = std::max(furthest, distance(carry * track[from], track[to]));
        }
        return furthest / body.pace_m_s();
    });
    bearing.stir_paces = percentile(stir, 0.8F);
    bearing.top_stir_paces = percentile(stir, 1);
}

}  // namespace

bool Bearing::is_ever_down() const {
    return is_down(height.least, tilt.most);
}

Bearing bearing_of(const Rig& rig, const Take& take, const GroundedTake& grounded) {
    const Run frames = take.wanted;
    Bearing bearing{.duration_s = take.extent.usable.duration_s()};
    measure_trunk(rig, grounded.body, frames, bearing);
    measure_travel(take, grounded, bearing);
    measure_feet(grounded, frames, bearing);
    measure_stir(grounded, frames, bearing);
    if (rig.humanoid) {
        using enum Role;
        bearing.hands = {hand_bearing(grounded, frames, {left_upper_arm, left_lower_arm, left_hand}),
                         hand_bearing(grounded, frames, {right_upper_arm, right_lower_arm, right_hand})};
        const auto head_turn = [&](int frame) {
            return take.poses.frame(frame)[(*rig.humanoid)[head]].rotation;
        };
        bearing.nod_rad_s = mean(rates_over(grounded.body, frames, [&](int from, int to) {
            return angle_between(head_turn(from), head_turn(to));
        }));
    }
    return bearing;
}

}  // namespace throng::clips
