// This runs for every styled agent on every tick. So it works on the local pose, with square roots alone, and
// on both legs at once: the lanes are the left leg, the right one, and the same again.
#include "engine/animation/style/footwork.h"

#include "engine/animation/humanoid.h"
#include "engine/animation/style/four.h"

namespace throng {
namespace {

// Shares of the leg.
constexpr float kStraightestReach = 0.995F;
constexpr float kEasedFrom = 0.985F;

constexpr float kAgainstZero = 1e-12F;
constexpr int kLeftThigh = index_of(Role::left_upper_leg);
constexpr int kRightThigh = index_of(Role::right_upper_leg);

struct BothLegs {
    FourTurns turn;
    FourVectors offset;
};

THRONG_ALWAYS_INLINE BothLegs both_legs(const Transform& left, const Transform& right) {
    return {four_of(left.rotation, right.rotation, left.rotation, right.rotation),
            four_of(left.position, right.position, left.position, right.position)};
}

/// How far a hip must come down for its leg to span `wanted`. Past `easy` the knee straightens ever more
/// slowly.
THRONG_ALWAYS_INLINE Four sink_for(const FourVectors& wanted, Four easy, Four whole_leg) {
    const Four span = root_of(dot(wanted, wanted));
    const Four extra = greater_of(span - easy, four_of(0));
    const Four room = kStraightestReach * whole_leg - easy;
    const Four missing = extra - extra * room / root_of(extra * extra + room * room + kAgainstZero);
    return missing * (span / greater_of(0.0F - wanted.y, span * 0.5F + kAgainstZero));
}

/// The turn about the knee's hinge that gives the leg a span. Both bones are in
/// the thigh's frame.
THRONG_ALWAYS_INLINE FourTurns knee_turn(const FourVectors& thigh, const FourVectors& shin,
                                         Four squared_span) {
    const Four along = thigh.y * shin.y + thigh.z * shin.z;
    const Four across = thigh.y * shin.z - thigh.z * shin.y;
    const Four squared_size = along * along + across * across;
    const Four cosine = (squared_span - dot(thigh, thigh) - dot(shin, shin)) * 0.5F - thigh.x * shin.x;
    const Four sine = root_of(greater_of(squared_size - cosine * cosine, four_of(0)));
    const Four x = sine * along - cosine * across;
    const Four w = squared_size + cosine * along + sine * across + kAgainstZero;
    const Four scale = 1.0F / root_of(x * x + w * w);
    return {x * scale, four_of(0), four_of(0), w * scale};
}

}  // namespace

void move_hips_over_feet(Transform hips, float stride, PoseSpan local) {
    const BothLegs thigh = both_legs(local[kLeftThigh], local[kRightThigh]);
    const BothLegs shin = both_legs(local[kLeftThigh + 1], local[kRightThigh + 1]);
    const BothLegs foot = both_legs(local[kLeftThigh + 2], local[kRightThigh + 2]);
    const BothLegs old_hips = both_legs(local[0], local[0]);
    const BothLegs new_hips = both_legs(hips, hips);

    const FourVectors shin_bone = shin.turn * foot.offset;
    const FourVectors line = shin.offset + shin_bone;
    const FourVectors ankle = old_hips.turn * (thigh.turn * line + thigh.offset) + old_hips.offset;
    const FourVectors hip = new_hips.turn * thigh.offset + new_hips.offset;
    FourVectors wanted{ankle.x * stride - hip.x, ankle.y - hip.y, ankle.z * stride - hip.z};
    const Four whole_leg = root_of(dot(shin.offset, shin.offset)) + root_of(dot(foot.offset, foot.offset));
    const Four animated_span = root_of(dot(line, line));
    const Four easy = animated_span - greater_of(animated_span - kEasedFrom * whole_leg, four_of(0));
    if (const Four beyond = dot(wanted, wanted) - easy * easy; beyond[0] > 0 || beyond[1] > 0) {
        const Four sinks = sink_for(wanted, easy, whole_leg);
        const float sink = std::sqrt(square(sinks[0]) + square(sinks[1]));
        wanted.y = wanted.y + sink;
        hips.position.y -= sink;
    }

    const Four squared_span = dot(wanted, wanted);
    const FourTurns new_shin = knee_turn(shin.offset, shin_bone, squared_span) * shin.turn;
    const FourVectors from = thigh.turn * (shin.offset + new_shin * foot.offset);
    const FourVectors to = inverse(new_hips.turn) * wanted;
    const FourVectors axis = cross(from, to);
    const FourTurns new_thigh =
        normalized(FourTurns{axis.x, axis.y, axis.z, squared_span + dot(from, to)} * thigh.turn);
    const FourTurns foot_on_hips =
        (inverse(new_hips.turn) * old_hips.turn * thigh.turn) * (shin.turn * foot.turn);
    const FourTurns new_foot = inverse(new_thigh * new_shin) * foot_on_hips;

    const auto store = [&](int first, int lane) {
        local[first].rotation = new_thigh.at(lane);
        local[first + 1].rotation = new_shin.at(lane);
        local[first + 2].rotation = new_foot.at(lane);
    };
    store(kLeftThigh, 0);
    store(kRightThigh, 1);
    local[0] = hips;
}

}  // namespace throng
