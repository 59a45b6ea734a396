#include "engine/animation/warping.h"

namespace throng {
namespace {

constexpr float kMostFootTurn = radians(55);

// Shares of the leg.
constexpr float kEasyKnees = 0.025F;  ///< What they take off the height of the pelvis.
constexpr float kMostSinking = 0.1F;
/// A foot this high asks nothing of the body, and hangs on its shin.
constexpr float kClearOfGround = 0.15F;

void move_all(const Transform& move, PoseSpan model) {
    for (Transform& joint : model) {
        joint = move * joint;
    }
}

Transform turn_about(Vec3 pivot, Quat turn) {
    return {turn, pivot - turn * pivot};
}

/// Takes a foot from where the gait has it to where the wanted motion needs it.
Placement foot_move(const Warp& warp, float stance_time) {
    Placement move = relative(warp.wanted.after(stance_time), warp.own.after(stance_time));
    move.heading /= std::sqrt(std::sqrt(1 + square(square(move.heading / kMostFootTurn))));
    return move;
}

}  // namespace

Placement SteadyMotion::after(float seconds) const {
    const float half_turn = turn_rad_s * seconds / 2;
    const float chord = std::abs(half_turn) < 1e-4F ? 1 : std::sin(half_turn) / half_turn;
    return {rotate(velocity, half_turn) * (seconds * chord), 2 * half_turn};
}

Warper::Warper(Rig rig) : rig_(std::move(rig)) {
    easy_height_ = model_pose(rig_.skeleton, rig_.reference_pose)[rig_.pelvis].position.y -
                   kEasyKnees * rig_.leg_length_m;
    for (const Leg& leg : rig_.legs) {
        limbs_.push_back({LegSolver(rig_, leg), Sole(rig_, leg)});
    }
    for (const Role role : {Role::spine, Role::chest, Role::upper_chest}) {
        if (rig_.humanoid && rig_.humanoid->has(role)) {
            spine_.push_back((*rig_.humanoid)[role]);
            std::vector<int>& carried = above_.emplace_back();
            for (int joint = 0; joint < rig_.skeleton.size(); ++joint) {
                if (rig_.skeleton.descends_from(joint, spine_.back())) {
                    carried.push_back(joint);
                }
            }
        }
    }
}

Transform Warper::gentler(float share, PoseView model) const {
    const Vec3 pelvis = model[rig_.pelvis].position;
    const Vec3 trunk = rig_.humanoid ? model[(*rig_.humanoid)[Role::head]].position - pelvis : kUp;
    Transform move = turn_about(pelvis, mix(Quat(), rotation_between(trunk, kUp), share));
    move.position.y += share * (easy_height_ - pelvis.y);
    return move;
}

void Warper::turn_chest(float angle, PoseSpan model) const {
    for (std::size_t index = 0; index < spine_.size(); ++index) {
        const Transform move =
            turn_about(model[spine_[index]].position, yaw(angle / static_cast<float>(spine_.size())));
        for (const int joint : above_[index]) {
            model[joint] = move * model[joint];
        }
    }
}

void Warper::place_feet(std::span<const Transform> ankles, std::span<const float> clearances,
                        PoseSpan model) const {
    std::array<float, kMaxLegs> grounded{};
    float squares = 0;
    for (std::size_t leg = 0; leg < limbs_.size(); ++leg) {
        const LegSolver& solver = limbs_[leg].solver;
        grounded[leg] = smoothstep(kClearOfGround * solver.leg_length(), 0, clearances[leg]);
        squares += square(grounded[leg] * solver.shortfall(model, ankles[leg].position));
    }
    const float sinking = std::sqrt(squares / (1 + squares / square(kMostSinking * rig_.leg_length_m)));
    for (Transform& joint : model) {
        joint.position.y -= sinking;
    }
    for (std::size_t leg = 0; leg < limbs_.size(); ++leg) {
        const LegSolver& solver = limbs_[leg].solver;
        const Transform& ankle = model[rig_.legs[leg].ankle];
        const Transform& knee = model[rig_.legs[leg].knee];
        const Quat on_shin = inverse(knee.rotation) * ankle.rotation;
        solver.reach(model, ankles[leg].position + kUp * solver.shortfall(model, ankles[leg].position));
        const Quat foot = mix(knee.rotation * on_shin, ankles[leg].rotation, grounded[leg]);
        solver.turn_foot(model, foot * inverse(ankle.rotation));
    }
}

void Warper::apply(const Warp& warp, PoseSpan local) const {
    const PoseSpan model = local;
    local_to_model(rig_.skeleton, local, model);
    if (warp.hips_turn != 0) {
        move_all({yaw(warp.hips_turn), {}}, model);
        turn_chest(-warp.hips_turn, model);
    }
    // The body leans about its pelvis, which stays on the path, so the feet go to the outside of the turn.
    const Vec3 pelvis = model[rig_.pelvis].position;
    const Vec3 travel = normalized(at_height(warp.wanted.velocity), kForward);
    Transform lean = turn_about(pelvis, axis_angle(travel, -warp.lean));
    lean.position.y -= pelvis.y * (1 - std::cos(warp.lean));

    std::array<Transform, kMaxLegs> ankles;
    std::array<float, kMaxLegs> clearances{};
    for (std::size_t leg = 0; leg < limbs_.size(); ++leg) {
        const Placement move = foot_move(warp, warp.stance_times[leg]);
        const float clearance = std::max(limbs_[leg].sole.clearance(model), 0.0F);
        clearances[leg] = clearance * warp.lift;
        ankles[leg] = to_transform(move) * model[rig_.legs[leg].ankle];
        Vec3& target = ankles[leg].position;
        // The way outwards is that at the middle of the stance, or a planted foot would circle with the body.
        const Vec2 outwards =
            rotate(on_ground(lean * target - target), -warp.wanted.turn_rad_s * warp.stance_times[leg]);
        target += at_height(outwards, clearances[leg] - clearance);
        limbs_[leg].solver.turn_leg(model, yaw(move.heading));
    }
    move_all(warp.lift < 1 ? lean * gentler(1 - warp.lift, model) : lean, model);
    place_feet(ankles, clearances, model);
    model_to_local(rig_.skeleton, model, local);
}

}  // namespace throng
