#include "engine/animation/warping.h"

#include "engine/animation/retargeting/body_tree.h"
#include "engine/core/lane_math.h"
#include "engine/core/lane_transfer.h"

namespace throng {
namespace {

constexpr float kMostFootTurn = radians(55);

// Shares of the leg.
constexpr float kEasyKnees = 0.025F;  ///< What they take off the height of the pelvis.
constexpr float kMostSinking = 0.1F;
/// A foot this high asks nothing of the body, and hangs on its shin.
constexpr float kClearOfGround = 0.15F;

struct SteadyMotions {
    Vec2s velocity;
    Floats turn_rad_s;
};

THRONG_INLINE SteadyMotions motions_of(const PerLane<const Warp*>& warps, SteadyMotion Warp::*motion) {
    return {{gather(warps, [=](const Warp& warp) { return (warp.*motion).velocity.x; }),
             gather(warps, [=](const Warp& warp) { return (warp.*motion).velocity.z; })},
            gather(warps, [=](const Warp& warp) { return (warp.*motion).turn_rad_s; })};
}

/// Where SteadyMotion::after leads, and which way it faces there.
struct Arc {
    Vec2s end;
    Vec2s forward;
};

THRONG_INLINE Arc arc_of(const SteadyMotions& motion, const Floats& seconds) {
    const Floats half_turn = motion.turn_rad_s * seconds * 0.5F;
    const Vec2s half_way = heading_direction(half_turn);
    const Floats chord = select(magnitude(half_turn) < 1e-4F, 1, half_way.x / half_turn);
    return {to_world(motion.velocity, half_way) * (seconds * chord), to_world(half_way, half_way)};
}

THRONG_INLINE Transforms turn_about(const Vec3s& pivot, const Quats& turn) {
    return {turn, pivot - turn * pivot};
}

}  // namespace

Placement SteadyMotion::after(float seconds) const {
    const float half_turn = turn_rad_s * seconds / 2;
    const Vec2 half_way = quick_direction(half_turn);
    const float chord = std::abs(half_turn) < 1e-4F ? 1 : half_way.x / half_turn;
    return {to_world(velocity, half_way) * (seconds * chord), 2 * half_turn};
}

Warper::Warper(Rig rig) : rig_(std::move(rig)) {
    easy_height_ = model_pose(rig_.skeleton, rig_.reference_pose)[rig_.pelvis].position.y -
                   kEasyKnees * rig_.leg_length_m;
    for (const Leg& leg : rig_.legs) {
        limbs_.push_back({LegSolver(rig_, leg), Sole(rig_, leg)});
    }
    const std::vector<int>& parents = rig_.skeleton.parents;
    if (const std::optional<HumanoidMap>& map = rig_.humanoid) {
        const std::array spine{(*map)[Role::spine], (*map)[Role::chest], (*map)[Role::upper_chest]};
        const auto bones =
            static_cast<float>(std::ssize(spine) - std::count(spine.begin(), spine.end(), kNoJoint));
        for (const int joint : chain_between(parents, kNoJoint, (*map)[Role::head])) {
            trunk_.push_back({joint, std::count(spine.begin(), spine.end(), joint) > 0 ? 1 / bones : 0});
        }
    }
    std::vector<int> ends{rig_.pelvis};
    for (const Limb& limb : limbs_) {
        const std::vector<int> joints = limb.solver.joints();
        ends.insert(ends.end(), joints.begin(), joints.end());
    }
    for (int joint = 0; joint < rig_.skeleton.size(); ++joint) {
        const auto hangs_on_it = [&](int end) { return rig_.skeleton.descends_from(end, joint); };
        if (parents[joint] == kNoJoint || std::any_of(ends.begin(), ends.end(), hangs_on_it)) {
            stance_.push_back(joint);
        }
    }
}

/// Turns the body, and its chest back again. Returns where the head then is.
THRONG_INLINE Vec3s Warper::turn_hips(const Floats& angle, PoseLanes local) const {
    const bool turns = any(angle != 0);
    if (turns) {
        const Transforms turn(yaw(angle), Vec3());
        for (const int joint : stance_) {
            if (rig_.skeleton.parents[joint] == kNoJoint) {
                local[joint] = turn * local[joint];
            }
        }
    }
    Transforms reached = Transform();
    for (const TrunkJoint& link : trunk_) {
        Transforms& joint = local[link.joint];
        if (turns && link.share > 0) {
            joint.rotation =
                axis_angle(inverse(reached.rotation) * Vec3s(kUp), angle * -link.share) * joint.rotation;
        }
        reached = reached * joint;
    }
    return reached.position;
}

THRONG_INLINE Transforms Warper::gentler(const Floats& share, const Vec3s& pelvis, const Vec3s& head) const {
    const Vec3s trunk = rig_.humanoid ? head - pelvis : Vec3s(kUp);
    Transforms move = turn_about(pelvis, mix(Quats(Quat()), rotation_between(trunk, kUp), share));
    move.position.y += share * (easy_height_ - pelvis.y);
    return move;
}

void Warper::move_body(const PerLane<const Warp*>& warps, const Vec3s& head, PoseLanes model,
                       Footfalls& feet) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const SteadyMotions own = motions_of(warps, &Warp::own);
        const SteadyMotions wanted = motions_of(warps, &Warp::wanted);
        const Floats lift = gather(warps, [](const Warp& warp) { return warp.lift; });
        // The body leans about its pelvis, which stays on the path, so the feet go to the outside of the
        // turn.
        const Vec3s pelvis = model[rig_.pelvis].position;
        const Quats tilt = axis_angle(normalized(at_height(wanted.velocity), kForward),
                                      -gather(warps, [](const Warp& warp) { return warp.lean; }));
        Transforms lean = turn_about(pelvis, tilt);
        lean.position.y -= pelvis.y * 2 * dot(axis_part(tilt), axis_part(tilt));  // That is, 1 - cos(lean).

        for (std::size_t leg = 0; leg < limbs_.size(); ++leg) {
            const Limb& limb = limbs_[leg];
            // The foot is taken from where the gait has it to where the wanted motion needs it.
            const Floats time = gather(warps, [leg](const Warp& warp) { return warp.stance_times[leg]; });
            const Arc path = arc_of(wanted, time);
            const Floats turn = (own.turn_rad_s - wanted.turn_rad_s) * time;
            const Transforms move(
                yaw(turn / square_root(square_root(1 + square(square(turn * (1 / kMostFootTurn)))))),
                at_height(to_local(arc_of(own, time).end - path.end, path.forward)));
            const Floats clearance = greater(
                lesser(limb.sole.heel(model).y, limb.sole.ball(model).y - limb.sole.ball_height()), 0);
            feet[leg] = {move * model[rig_.legs[leg].ankle], clearance * lift};
            Vec3s& target = feet[leg].ankle.position;
            // Outwards is as at the middle of the stance, or a planted foot would circle with the body.
            target += at_height(to_local(on_ground(lean * target - target), path.forward),
                                feet[leg].clearance - clearance);
            limb.solver.turn_leg(model, move.rotation);
        }
        if (any(lift < 1)) {
            lean = lean * gentler(greater(1 - lift, 0), pelvis, head);
        }
        for (const int joint : stance_) {
            model[joint] = lean * model[joint];
        }
    });
}

void Warper::place_feet(const Footfalls& feet, PoseLanes model) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        std::array<Floats, kMaxLegs> grounded;
        Floats squares = 0;
        for (std::size_t leg = 0; leg < limbs_.size(); ++leg) {
            const LegSolver& solver = limbs_[leg].solver;
            grounded[leg] = smoothstep(kClearOfGround * solver.leg_length(), 0, feet[leg].clearance);
            squares += square(grounded[leg] * solver.shortfall(model, feet[leg].ankle.position));
        }
        const Floats sinking =
            square_root(squares / (1 + squares / square(kMostSinking * rig_.leg_length_m)));
        for (const int joint : stance_) {
            model[joint].position.y -= sinking;
        }
        for (std::size_t leg = 0; leg < limbs_.size(); ++leg) {
            const LegSolver& solver = limbs_[leg].solver;
            const Transforms& ankle = model[rig_.legs[leg].ankle];
            const Transforms& knee = model[rig_.legs[leg].knee];
            const Quats on_shin = inverse(knee.rotation) * ankle.rotation;
            Vec3s target = feet[leg].ankle.position;
            target.y += solver.shortfall(model, target);
            solver.reach(model, target);
            const Quats foot = mix(knee.rotation * on_shin, feet[leg].ankle.rotation, grounded[leg]);
            solver.turn_foot(model, foot * inverse(ankle.rotation));
        }
    });
}

void Warper::apply(const PerLane<const Warp*>& warps, PoseLanes local) const {
    const auto head = from_lanes<Vec3s>([&]() THRONG_INLINE_LAMBDA {
        return turn_hips(gather(warps, [](const Warp& warp) { return warp.hips_turn; }), local);
    });
    local_to_model(rig_.skeleton, stance_, local);
    Footfalls feet;
    move_body(warps, head, local, feet);
    place_feet(feet, local);
    model_to_local(rig_.skeleton, stance_, local);
}

}  // namespace throng
