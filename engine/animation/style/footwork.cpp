// This runs for every styled agent on every tick, so it works on the local pose, with square roots alone.
#include "engine/animation/style/footwork.h"

#include "engine/core/lane_math.h"

namespace throng {
namespace {

// Shares of the leg.
constexpr float kStraightestReach = 0.995F;
constexpr float kEasedFrom = 0.985F;

constexpr float kAgainstZero = 1e-12F;
constexpr std::array kThighs{index_of(Role::left_upper_leg), index_of(Role::right_upper_leg)};

/// What one leg must do.
struct LegTask {
    Vec3s shin_bone;  ///< In the thigh's frame.
    Vec3s wanted;     ///< From the moved hip to the ankle.
    Floats sink;      ///< How far the hip must come down for that.
};

/// `leg` is a thigh, a shin and a foot. Past its easy span, the knee straightens ever more slowly.
THRONG_INLINE LegTask task_of(PoseLanesView leg, const Transforms& old_hips, const Transforms& hips,
                              const Floats& stride) {
    const Vec3s shin_bone = leg[1].rotation * leg[2].position;
    const Vec3s line = leg[1].position + shin_bone;
    const Vec3s ankle = old_hips * (leg[0] * line);
    const Vec3s wanted = Vec3s(ankle.x * stride, ankle.y, ankle.z * stride) - hips * leg[0].position;
    const Floats whole_leg = length(leg[1].position) + length(leg[2].position);
    const Floats easy = lesser(length(line), kEasedFrom * whole_leg);
    const Floats span = length(wanted);
    const Floats extra = greater(span - easy, 0);
    const Floats room = kStraightestReach * whole_leg - easy;
    const Floats missing = extra - extra * room / square_root(extra * extra + room * room + kAgainstZero);
    return {shin_bone, wanted, missing * (span / greater(-wanted.y, span * 0.5F + kAgainstZero))};
}

/// The turn about the knee's hinge that gives the leg a span. Both bones are in the thigh's frame.
THRONG_INLINE Quats knee_turn(const Vec3s& thigh, const Vec3s& shin, const Floats& squared_span) {
    const Floats along = thigh.y * shin.y + thigh.z * shin.z;
    const Floats across = thigh.y * shin.z - thigh.z * shin.y;
    const Floats squared_size = along * along + across * across;
    const Floats cosine = (squared_span - dot(thigh, thigh) - dot(shin, shin)) * 0.5F - thigh.x * shin.x;
    const Floats sine = square_root(greater(squared_size - cosine * cosine, 0));
    const Floats x = sine * along - cosine * across;
    const Floats w = squared_size + cosine * along + sine * across + kAgainstZero;
    const Floats scale = 1 / square_root(x * x + w * w);
    return {x * scale, 0, 0, w * scale};
}

/// `wanted` is in the frame of the moved hips, and `back` turns from there to that of the old ones.
THRONG_INLINE void bend_leg(const LaneMask& mask, const Vec3s& shin_bone, const Vec3s& wanted,
                            const Quats& back, PoseLanes leg) {
    const Floats squared_span = dot(wanted, wanted);
    const Quats shin = knee_turn(leg[1].position, shin_bone, squared_span) * leg[1].rotation;
    const Vec3s from = leg[0].rotation * (leg[1].position + shin * leg[2].position);
    const Vec3s axis = cross(from, wanted);
    const Quats thigh =
        normalized(Quats(axis.x, axis.y, axis.z, squared_span + dot(from, wanted)) * leg[0].rotation);
    const Quats foot_on_hips = (back * leg[0].rotation) * (leg[1].rotation * leg[2].rotation);
    leg[0].rotation = select(mask, thigh, leg[0].rotation);
    leg[1].rotation = select(mask, shin, leg[1].rotation);
    leg[2].rotation = select(mask, inverse(thigh * shin) * foot_on_hips, leg[2].rotation);
}

}  // namespace

void move_hips_over_feet(const LaneMask& mask, const Transforms& hips, const Floats& stride,
                         PoseLanes local) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        std::array<LegTask, kThighs.size()> tasks;
        for (std::size_t side = 0; side < tasks.size(); ++side) {
            tasks[side] = task_of(local.subspan(kThighs[side]), local[0], hips, stride);
        }
        const Vec3s rise(0, square_root(square(tasks[0].sink) + square(tasks[1].sink)), 0);
        const Quats into_hips = inverse(hips.rotation);
        const Quats back = into_hips * local[0].rotation;
        for (std::size_t side = 0; side < tasks.size(); ++side) {
            bend_leg(mask, tasks[side].shin_bone, into_hips * (tasks[side].wanted + rise), back,
                     local.subspan(kThighs[side]));
        }
        local[0] = select(mask, Transforms(hips.rotation, hips.position - rise), local[0]);
    });
}

}  // namespace throng
