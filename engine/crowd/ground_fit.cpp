#include "engine/crowd/ground_fit.h"

namespace throng {
namespace {

constexpr float kFootHalfLife = 0.03F;
constexpr float kTiltHalfLife = 0.05F;
constexpr float kBodyHalfLife = 0.06F;
constexpr float kStrideHalfLife = 0.2F;
constexpr float kShortestStride = 0.5F;
constexpr float kSteepnessReach = 0.6F;    ///< Metres before and behind, between which the slope is measured.
constexpr float kFastestAim = 2;           ///< Metres a second.
constexpr float kEasyLeg = 0.97F;          ///< Of its length, to which the body may straighten it.
constexpr float kHeelOverhang = 0.1F;      ///< The share of the sole that alone cannot bear the foot.
constexpr float kFootLeadSeconds = 0.13F;  ///< How far ahead of itself a swinging foot looks.
constexpr float kMostFootLead = 0.5F;      ///< Metres.

constexpr float kRollATick = 0.02F;    ///< Metres; a sole that moves further is sliding.
constexpr float kAtRest = 5e-4F;       ///< Metres, and metres a second.
constexpr float kPutElsewhere = 1.5F;  ///< Metres in one tick that no foot or body covers by itself.

bool has_mesh(const Terrain& terrain) {
    return terrain.mesh != nullptr && terrain.place.on_mesh();
}

bool is_level(const Terrain& terrain) {
    return !has_mesh(terrain) || terrain.mesh->is_level(terrain.place.polygon);
}

float ground_of(const Terrain& terrain) {
    return has_mesh(terrain) ? terrain.place.position.y : terrain.elevation;
}

GroundSpot ground_at(const Terrain& terrain, Vec2 place) {
    return has_mesh(terrain) ? terrain.mesh->ground_beside(terrain.place, place)
                             : GroundSpot{terrain.elevation, {}};
}

void lift_pose(PoseSpan model, float rise) {
    for (Transform& joint : model) {
        joint.position.y += rise;
    }
}

template <typename T>
void spring_towards(const SpringStep& spring, T target, T& value, T& rate) {
    T offset = value - target;
    spring.apply(offset, rate);
    value = target + offset;
}

}  // namespace

/// A sole as seen from above, in the world.
struct GroundFitter::SolePrint {
    Vec2 heel;
    Vec2 middle;
    Vec2 ball;
    float clearance = 0;  ///< Above its own floor.
    float slack = 0;      ///< How far the body could rise before the leg were straight.
};

GroundFitter::GroundFitter(const Rig& rig)
    : foot_spring_(kFootHalfLife, kTickSeconds),
      tilt_spring_(kTiltHalfLife, kTickSeconds),
      body_spring_(kBodyHalfLife, kTickSeconds),
      stride_spring_(kStrideHalfLife, kTickSeconds) {
    for (const Leg& leg : rig.legs) {
        limbs_.push_back({leg.hip, leg.ankle, LegSolver(rig, leg), Sole(rig, leg)});
    }
}

GroundFitter::SolePrint GroundFitter::print_of(const Limb& limb, const Terrain& terrain, Vec2 forward,
                                               PoseView model) const {
    const auto in_world = [&](Vec3 point) {
        return on_ground(terrain.place.position) + to_world(on_ground(point) * terrain.scale, forward);
    };
    const Vec3 heel = limb.sole.heel(model);
    const Vec3 ball = limb.sole.ball(model);
    const Vec3 leg = model[limb.hip].position - model[limb.ankle].position;
    const float tallest = std::sqrt(
        std::max(square(kEasyLeg * limb.solver.leg_length()) - square(leg.x) - square(leg.z), 0.0F));
    return {in_world(mix(heel, ball, kHeelOverhang)), in_world(mix(heel, ball, 0.5F)), in_world(ball),
            std::max(limb.sole.clearance(model), 0.0F) * terrain.scale,
            std::max(tallest - leg.y, 0.0F) * terrain.scale};
}

void GroundFitter::follow_ground(GroundFitState::Foot& foot, const SolePrint& print, bool planted,
                                 const Terrain& terrain) const {
    const Vec2 moved = print.middle - foot.place;
    const GroundSpot below = ground_at(terrain, print.middle);
    spring_towards(tilt_spring_, below.slope, foot.slope, foot.slope_rate);
    // The height of the floor's middle at which it touches the ground at a place.
    const auto resting_on = [&](Vec2 place) {
        return ground_at(terrain, place).height - dot(foot.slope, place - print.middle);
    };
    float wanted = std::max({below.height, resting_on(print.heel), resting_on(print.ball)});
    if (!planted) {
        const Vec2 lead = clamp_length(moved * (kFootLeadSeconds * kTickHz), kMostFootLead);
        const Vec2 front = dot(lead, print.ball - print.heel) > 0 ? print.ball : print.heel;
        wanted = std::max(wanted, resting_on(front + lead) - print.clearance);
    } else if (foot.planted && has_mesh(terrain) && below.slope == Vec2{} && length(moved) < kRollATick) {
        wanted = foot.wanted;  // A foot that rolls over the edge of its tread stays on it.
    }
    // Along a slope the floor goes with the foot, and only steps are left to the spring.
    const float rise = dot(below.slope, moved);
    foot.height += rise;
    foot.aim +=
        rise + std::clamp(wanted - foot.aim - rise, -kFastestAim * kTickSeconds, kFastestAim * kTickSeconds);
    spring_towards(foot_spring_, foot.aim, foot.height, foot.height_rate);
    foot.place = print.middle;
    foot.wanted = wanted;
    foot.planted = planted;
}

bool GroundFitter::minds_stride(const GroundFitState& state, const Terrain& terrain) {
    return state.stride != 1 || !is_level(terrain);
}

void GroundFitter::shorten_stride(GroundFitState& state, const Terrain& terrain, float heading,
                                  PoseSpan model) const {
    const bool level = is_level(terrain);
    const Vec2 here = on_ground(terrain.place.position);
    const Vec2 reach = heading_direction(heading) * kSteepnessReach;
    const float rise =
        level ? 0 : ground_at(terrain, here + reach).height - ground_at(terrain, here - reach).height;
    const float wanted =
        mix(1, kShortestStride, smoothstep(0.1F, 0.55F, std::abs(rise) / (2 * kSteepnessReach)));
    spring_towards(stride_spring_, wanted, state.stride, state.stride_rate);
    if (wanted == 1 && 1 - state.stride < kAtRest) {
        state.stride = 1;
        state.stride_rate = 0;
        return;
    }
    for (const Limb& limb : limbs_) {
        const Vec3 ankle = model[limb.ankle].position;
        const Vec3 target = ankle - kForward * ((1 - state.stride) * (ankle.z - model[limb.hip].position.z));
        limb.solver.reach(model, target + kUp * limb.solver.shortfall(model, target));
    }
}

void GroundFitter::place_limbs(const GroundFitState& state, const Terrain& terrain, Vec2 forward,
                               PoseSpan model) const {
    std::array<Vec3, kMaxLegs> targets;
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
        const Limb& limb = limbs_[index];
        const GroundFitState::Foot& foot = state.feet[index];
        const Vec2 middle = on_ground(mix(limb.sole.heel(model), limb.sole.ball(model), 0.5F));
        const Quat tilt = rotation_between(kUp, at_height(-to_local(foot.slope, forward), 1));
        targets[index] = at_height(middle, (foot.height - terrain.elevation) / terrain.scale) +
                         tilt * (model[limb.ankle].position - at_height(middle));
        limb.solver.turn_foot(model, tilt);
    }
    lift_pose(model, (state.body - terrain.elevation) / terrain.scale);
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
        const LegSolver& solver = limbs_[index].solver;
        solver.reach(model, targets[index] + kUp * solver.shortfall(model, targets[index]));
    }
}

void GroundFitter::apply(GroundFitState& state, const Terrain& terrain, float heading, std::uint8_t contacts,
                         PoseSpan model) const {
    const float ground = ground_of(terrain);
    const bool level = is_level(terrain);
    if (limbs_.empty() || (level && !state.fitting)) {
        if (ground != terrain.elevation && !limbs_.empty()) {
            lift_pose(model, (ground - terrain.elevation) / terrain.scale);
        }
        return;
    }
    const Vec2 forward = heading_direction(heading);
    bool at_rest = true;
    bool fresh = !state.fitting || std::abs(state.body - ground) > kPutElsewhere;
    float lowest = INFINITY;
    float mean = 0;
    for (std::size_t index = 0; index < limbs_.size(); ++index) {
        const SolePrint print = print_of(limbs_[index], terrain, forward, model);
        GroundFitState::Foot& foot = state.feet[index];
        fresh = fresh || length(print.middle - foot.place) > kPutElsewhere;
        if (fresh) {
            const GroundSpot below = ground_at(terrain, print.middle);
            foot = {.place = print.middle, .aim = below.height, .height = below.height, .slope = below.slope};
        }
        follow_ground(foot, print, ((contacts >> index) & 1) != 0, terrain);
        lowest = std::min(lowest, std::min(foot.aim, foot.height) + print.slack);
        mean += foot.height / static_cast<float>(limbs_.size());
        at_rest = at_rest &&
                  std::abs(foot.height - ground) + std::abs(foot.height_rate) + length(foot.slope) < kAtRest;
    }
    lowest = std::min(lowest, mean);
    if (fresh) {
        state.body = lowest;
        state.body_rate = 0;
    }
    spring_towards(body_spring_, lowest, state.body, state.body_rate);
    at_rest = at_rest && std::abs(state.body - ground) + std::abs(state.body_rate) < kAtRest;
    state.fitting = !(level && at_rest);
    if (at_rest) {
        lift_pose(model, (ground - terrain.elevation) / terrain.scale);
    } else {
        place_limbs(state, terrain, forward, model);
    }
}

}  // namespace throng
