// Works on the local pose, with square roots alone: this runs for every styled agent on every tick.
#include "engine/animation/style/footwork.h"

#include "engine/animation/humanoid.h"

namespace throng {
namespace {

// Shares of the leg.
constexpr float kStraightestReach = 0.995F;
constexpr float kEasedFrom = 0.985F;

/// A thigh, a shin and a foot, which follow each other in a standard rig.
struct LegReach {
    PoseSpan joints;
    Vec3 shin;       ///< From the knee to the ankle, in the thigh's frame.
    Vec3 wanted;     ///< From the new place of the hip joint to the ankle's, in model axes.
    float sink = 0;  ///< By which the hip must come down.
};

LegReach plan_leg(PoseSpan joints, const Transform& old_hips, const Transform& new_hips, float stride) {
    const Vec3 shin = joints[1].rotation * joints[2].position;
    const Vec3 leg = joints[1].position + shin;
    const Vec3 ankle = old_hips * (joints[0] * leg);
    const Vec3 wanted = Vec3{ankle.x * stride, ankle.y, ankle.z * stride} - new_hips * joints[0].position;

    // The knee straightens ever more slowly, and the hips make up the rest.
    const float whole = length(joints[1].position) + length(joints[2].position);
    const float easy = std::min(length(leg), kEasedFrom * whole);
    const float span = length(wanted);
    const float extra = std::max(span - easy, 0.0F);
    const float room = kStraightestReach * whole - easy;
    const float missing = extra - extra * room / std::sqrt(square(extra) + square(room) + 1e-12F);
    return {joints, shin, wanted, missing * span / std::max(-wanted.y, span / 2 + 1e-6F)};
}

/// The turn about the knee's hinge that gives the leg a span.
Quat knee_turn(Vec3 thigh, Vec3 shin, float squared_span) {
    const float along = thigh.y * shin.y + thigh.z * shin.z;
    const float across = thigh.y * shin.z - thigh.z * shin.y;
    const float to_unit = 1 / std::sqrt(square(along) + square(across) + 1e-12F);
    const float wanted = (squared_span - dot(thigh, thigh) - dot(shin, shin)) / 2 - thigh.x * shin.x;
    const float cosine = std::clamp(wanted * to_unit, -1.0F, 1.0F);
    const float sine = std::sqrt(1 - square(cosine));
    return normalized(Quat{(sine * along - cosine * across) * to_unit, 0, 0,
                           1 + (cosine * along + sine * across) * to_unit});
}

void bend_leg(const LegReach& reach, Quat old_hips, Quat new_hips) {
    Transform& thigh = reach.joints[0];
    Transform& shin = reach.joints[1];
    Transform& foot = reach.joints[2];
    const Quat foot_in_model = (old_hips * thigh.rotation) * (shin.rotation * foot.rotation);
    const float squared_span = dot(reach.wanted, reach.wanted);
    const Quat bend = knee_turn(shin.position, reach.shin, squared_span);
    const Vec3 from = thigh.rotation * (shin.position + bend * reach.shin);
    const Vec3 to = inverse(new_hips) * reach.wanted;
    const Vec3 axis = cross(from, to);
    const Quat swing{axis.x, axis.y, axis.z, std::sqrt(dot(from, from) * squared_span) + dot(from, to)};
    thigh.rotation = normalized(swing * thigh.rotation);
    shin.rotation = bend * shin.rotation;
    foot.rotation = inverse(new_hips * thigh.rotation * shin.rotation) * foot_in_model;
}

}  // namespace

void move_hips_over_feet(Transform hips, float stride, PoseSpan local) {
    const Transform old_hips = local[0];
    std::array legs{plan_leg(local.subspan(index_of(Role::left_upper_leg)), old_hips, hips, stride),
                    plan_leg(local.subspan(index_of(Role::right_upper_leg)), old_hips, hips, stride)};
    const float sink = std::sqrt(square(legs[0].sink) + square(legs[1].sink));
    for (LegReach& leg : legs) {
        leg.wanted.y += sink;
        bend_leg(leg, old_hips.rotation, hips.rotation);
    }
    hips.position.y -= sink;
    local[0] = hips;
}

}  // namespace throng
