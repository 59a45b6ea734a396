#include "engine/animation/retargeting/footing.h"

#include "engine/animation/easing.h"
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

THRONG_INLINE Vec3s Footing::scaled(const Vec3s& point) const {
    return {point.x * stride_, point.y * scale_, point.z * stride_};
}

Footing::Footing(const Rig& source, const Rig& target, float scale, float stride)
    : scale_(scale), stride_(stride) {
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
        side.extra_foot = side.foot - scaled(side.source_foot)[0];
        side.extra_height = to[leg.ankle].position.y - side.source_ankle_height * scale;
        side.extra_width =
            (hip_width(target, to) - hip_width(source, from) * stride) / 2 * kSides[index].outwards.x;
        solvers_.emplace_back(target, leg);
    }
}

THRONG_INLINE Vec3s Footing::ankle_target(const BodyPose& body, int side) const {
    const Side& sizes = sides_[side];
    const Quats& turn = body.turn(kSides[side].foot);
    // Offsets go by the foot's own heading, which holds still while it is planted. The body's does not.
    const Vec2s across = on_ground(turn * Vec3s(kLeft));
    const Vec2s left = across / greater(length(across), 0.5F);
    const Vec3s ankle =
        scaled(body.position(kSides[side].foot)) + at_height(left * sizes.extra_width, sizes.extra_height);

    // With the heel raised, it is the ball that must stay where it lay.
    const Vec3s extra = sizes.extra_foot;
    const Vec3s flat = at_height(left * extra.x - left_of(left) * extra.z, extra.y);
    const Floats on_ball = smoothstep(-0.1F, 0.1F, -(turn * Vec3s(kForward)).y);
    const Vec3s turned = turn * Vec3s(sizes.foot) - scaled(turn * Vec3s(sizes.source_foot));
    return ankle + (flat - turned) * on_ball;
}

/// How much of a wanted span the leg gives. It eases into its limit, so that the knee never snaps.
THRONG_INLINE Floats Footing::reach(const BodyPose& body, int side, const Floats& wanted) const {
    const Side& sizes = sides_[side];
    const Floats source_span =
        distance(body.position(kSides[side].upper_leg), body.position(kSides[side].foot));
    const Floats easy = lesser(source_span / sizes.source_length, 1) * sizes.length;
    return select(wanted <= easy, wanted,
                  easy + ease_into(wanted - easy, kStraightest * sizes.length - easy));
}

THRONG_INLINE Floats Footing::ball_height(const BodyPose& body, int side) const {
    const Side& sizes = sides_[side];
    const Floats ankle = body.position(kSides[side].foot).y - sizes.source_ankle_height;
    return ankle + (body.turn(kSides[side].foot) * Vec3s(sizes.source_foot)).y - sizes.source_foot.y;
}

THRONG_INLINE Floats Footing::groundedness(const BodyPose& body, int side) const {
    const Floats ankle = body.position(kSides[side].foot).y - sides_[side].source_ankle_height;
    return smoothstep(0.2F, 0.04F, lesser(ankle, ball_height(body, side)) / sides_[side].source_length);
}

void Footing::lift_toes(BodyPose& body) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (int side = kLeftFoot; side <= kRightFoot; ++side) {
            Quats& turn = body.turn(kSides[side].toes);
            const Floats room =
                greater(ball_height(body, side), 0) * (scale_ / (kToeLength * sides_[side].foot.z));
            const Floats excess = greater(-(turn * Vec3s(kForward)).y - room, 0);
            // Toes that lie on their backs, as in kneeling, stay so.
            turn = turn * axis_angle(kLeft, -excess * smoothstep(-0.4F, 0.2F, (turn * Vec3s(kUp)).y));
        }
    });
}

void Footing::find_stance(const BodyPose& body, PoseLanesView model, Stance& stance) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Vec3s source_hips =
            mix(body.position(Role::left_upper_leg), body.position(Role::right_upper_leg), 0.5F);
        stance.shift =
            scaled(source_hips) - mix(model[sides_[0].hip].position, model[sides_[1].hip].position, 0.5F);
        stance.shift.y += mix(sides_[0].extra_height, sides_[1].extra_height, 0.5F);

        // The hips come down for a foot on the ground that the leg would not reach.
        std::array<Floats, 2> spans;
        Floats squared_drop = 0;
        for (int side = kLeftFoot; side <= kRightFoot; ++side) {
            stance.ankles[side] = ankle_target(body, side);
            const Vec3s leg = stance.ankles[side] - model[sides_[side].hip].position - stance.shift;
            const Floats wanted = length(leg);
            spans[side] = reach(body, side, wanted);
            const Floats steepness = greater(-leg.y / (wanted + 1e-6F), 0.5F);
            squared_drop += square((wanted - spans[side]) / steepness * groundedness(body, side));
        }
        stance.shift.y -= square_root(squared_drop);

        for (int side = kLeftFoot; side <= kRightFoot; ++side) {
            const Vec3s hip = model[sides_[side].hip].position + stance.shift;
            const Vec3s leg = stance.ankles[side] - hip;
            stance.ankles[side] = hip + leg * lesser(spans[side] / (length(leg) + 1e-9F), 1);
        }
    });
}

void Footing::plant(const Stance& stance, PoseLanes model) const {
    for (const int side : {kLeftFoot, kRightFoot}) {
        solvers_[side].reach(model, stance.ankles[side]);
    }
}

}  // namespace throng
