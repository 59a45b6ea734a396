#include "engine/core/lane_math.h"

#include <gtest/gtest.h>

#include "engine/core/random.h"

namespace throng {
namespace {

TEST(LaneMath, AgreesWithThePlainMathsInEveryLane) {
    Random random(2);
    const auto any_vector = [&] {
        return Vec3{random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(-2, 2)};
    };
    for (int round = 0; round < 200; ++round) {
        Vec3s a;
        Vec3s b;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            a.set(lane, any_vector());
            // Some directions are opposite, and some are none at all.
            b.set(lane, lane == round % 20 ? -a[lane] : lane == round % 21 ? Vec3() : any_vector());
        }
        const Quats turn = from_rotation_vector(a);
        const Quats between = rotation_between(a, b);
        const Vec3s moved = (turn * between) * b;
        const Quats mixed = mix(turn, from_rotation_vector(b), 0.3F);
        const Floats twist = twist_angle(turn, kLeft);
        const Floats angle = angle_between(a, b);
        for (int lane = 0; lane < kLaneCount; ++lane) {
            const Quat plain_turn = from_rotation_vector(a[lane]);
            const Quat plain_between = rotation_between(a[lane], b[lane]);
            ASSERT_LT(angle_between(turn[lane], plain_turn), 1e-5F);
            ASSERT_LT(angle_between(between[lane], plain_between), 1e-4F);
            ASSERT_LT(distance(moved[lane], plain_turn * plain_between * b[lane]), 1e-3F);
            ASSERT_LT(angle_between(mixed[lane], mix(plain_turn, from_rotation_vector(b[lane]), 0.3F)),
                      1e-4F);
            ASSERT_NEAR(wrap_angle(twist[lane] - twist_angle(plain_turn, kLeft)), 0, 1e-4F);
            ASSERT_NEAR(b[lane] == Vec3() ? 0 : angle[lane] - angle_between(a[lane], b[lane]), 0, 1e-5F);
        }
    }
}

}  // namespace
}  // namespace throng
