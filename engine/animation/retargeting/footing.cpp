#include "engine/animation/retargeting/footing.h"

#include "engine/animation/retargeting/body_tree.h"

namespace throng {
namespace {

/// A leg is not straightened beyond this share of its length unless the source's is.
constexpr float kStraightest = 0.997F;

/// As a share of the way from the ankle to the ball.
constexpr float kToeLength = 0.6F;

float leg_length(const Leg& leg, PoseView model) {
    return distance(model[leg.hip].position, model[leg.knee].position) +
           distance(model[leg.knee].position, model[leg.ankle].position);
}

float hip_width(const Rig& rig, PoseView model) {
    return model[rig.legs[kLeftFoot].hip].position.x - model[rig.legs[kRightFoot].hip].position.x;
}

}  // namespace

Vec3 ankle_to_ball(const Rig& rig, PoseView reference, int side) {
    const Leg& leg = rig.legs[side];
    const Vec3 ankle = reference[leg.ankle].position;
    if (leg.toe != kNoJoint && reference[leg.toe].position.z - ankle.z > 0.06F * rig.leg_length_m) {
        return reference[leg.toe].position - ankle;
    }
    return {0, -0.75F * ankle.y, 0.15F * rig.leg_length_m};
}

Footing::Footing(const Rig& source, const Rig& target, float scale) : scale_(scale) {
    const Pose from = model_pose(source.skeleton, source.reference_pose);
    const Pose to = model_pose(target.skeleton, target.reference_pose);
    for (const int index : {kLeftFoot, kRightFoot}) {
        const Leg& leg = target.legs[index];
        Side& side = sides_[index];
        side.hip = leg.hip;
        side.length = leg_length(leg, to);
        side.source_length = leg_length(source.legs[index], from);
        side.source_ankle_height = from[source.legs[index].ankle].position.y;
        side.source_foot = ankle_to_ball(source, from, index);
        side.foot = ankle_to_ball(target, to, index);
        side.extra_foot = side.foot - side.source_foot * scale;
        side.extra_height = to[leg.ankle].position.y - side.source_ankle_height * scale;
        side.extra_width =
            (hip_width(target, to) - hip_width(source, from) * scale) / 2 * kSides[index].outwards.x;
        solvers_.emplace_back(target, leg);
    }
}

Vec3 Footing::ankle_target(const BodyPose& body, int side) const {
    const Side& sizes = sides_[side];
    const Quat turn = body.turn(kSides[side].foot);
    // Offsets go by the foot's own heading, which holds still while it is planted. The body's does not.
    const Vec2 across = on_ground(turn * kLeft);
    const Vec3 left = at_height(across / std::max(length(across), 0.5F));
    const Vec3 ankle =
        body.position(kSides[side].foot) * scale_ + kUp * sizes.extra_height + left * sizes.extra_width;

    // With the heel raised, it is the ball that must stay where it lay.
    const Vec3 extra = sizes.extra_foot;
    const Vec3 flat = left * extra.x + kUp * extra.y + cross(left, kUp) * extra.z;
    const float on_ball = smoothstep(-0.1F, 0.1F, -(turn * kForward).y);
    return ankle + (flat - turn * extra) * on_ball;
}

/// How much of a wanted span the leg gives. It eases into its limit, so that the knee never snaps.
float Footing::reach(const BodyPose& body, int side, float wanted) const {
    const Side& sizes = sides_[side];
    const float source_span =
        distance(body.position(kSides[side].upper_leg), body.position(kSides[side].foot));
    const float easy = std::min(source_span / sizes.source_length, 1.0F) * sizes.length;
    return wanted <= easy ? wanted : easy + ease_into(wanted - easy, kStraightest * sizes.length - easy);
}

float Footing::ball_height(const BodyPose& body, int side) const {
    const Side& sizes = sides_[side];
    const float ankle = body.position(kSides[side].foot).y - sizes.source_ankle_height;
    return ankle + (body.turn(kSides[side].foot) * sizes.source_foot).y - sizes.source_foot.y;
}

float Footing::groundedness(const BodyPose& body, int side) const {
    const float ankle = body.position(kSides[side].foot).y - sides_[side].source_ankle_height;
    return smoothstep(0.2F, 0.04F, std::min(ankle, ball_height(body, side)) / sides_[side].source_length);
}

void Footing::lift_toes(BodyPose& body) const {
    for (const int side : {kLeftFoot, kRightFoot}) {
        Quat& turn = body.turn(kSides[side].toes);
        const float room =
            std::max(ball_height(body, side), 0.0F) * scale_ / (kToeLength * sides_[side].foot.z);
        const float excess = -(turn * kForward).y - room;
        if (excess > 0) {
            // Toes that lie on their backs, as in kneeling, stay so.
            turn = turn * axis_angle(kLeft, -excess * smoothstep(-0.4F, 0.2F, (turn * kUp).y));
        }
    }
}

Footing::Stance Footing::find_stance(const BodyPose& body, PoseView model) const {
    const Vec3 source_hips =
        mix(body.position(Role::left_upper_leg), body.position(Role::right_upper_leg), 0.5F);
    Stance stance;
    stance.shift = source_hips * scale_ + kUp * mix(sides_[0].extra_height, sides_[1].extra_height, 0.5F) -
                   mix(model[sides_[0].hip].position, model[sides_[1].hip].position, 0.5F);

    // The hips come down for a foot on the ground that the leg would not reach.
    std::array<float, 2> spans{};
    float squared_drop = 0;
    for (const int side : {kLeftFoot, kRightFoot}) {
        stance.ankles[side] = ankle_target(body, side);
        const Vec3 leg = stance.ankles[side] - model[sides_[side].hip].position - stance.shift;
        const float wanted = length(leg);
        spans[side] = reach(body, side, wanted);
        const float steepness = std::max(-leg.y / (wanted + 1e-6F), 0.5F);
        squared_drop += square((wanted - spans[side]) / steepness * groundedness(body, side));
    }
    stance.shift.y -= std::sqrt(squared_drop);

    for (const int side : {kLeftFoot, kRightFoot}) {
        const Vec3 hip = model[sides_[side].hip].position + stance.shift;
        const Vec3 leg = stance.ankles[side] - hip;
        stance.ankles[side] = hip + leg * std::min(spans[side] / (length(leg) + 1e-9F), 1.0F);
    }
    return stance;
}

void Footing::plant(const Stance& stance, PoseSpan model) const {
    for (const int side : {kLeftFoot, kRightFoot}) {
        solvers_[side].reach(model, stance.ankles[side]);
    }
}

}  // namespace throng
