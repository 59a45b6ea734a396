#include <gtest/gtest.h>

#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/core/spring.h"
#include "tests/support/folders.h"

namespace throng {
namespace {

Vec3 random_vector(Random& random) {
    return {random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
}

TEST(Conventions, APositiveTurnTakesForwardToTheLeft) {
    EXPECT_LT(distance(yaw(kPi / 2) * kForward, kLeft), 1e-6F);
    EXPECT_LT(length(heading_direction(kPi / 2) - on_ground(kLeft)), 1e-6F);
    EXPECT_EQ(left_of(on_ground(kForward)), on_ground(kLeft));
    EXPECT_FLOAT_EQ(heading_of(on_ground(kLeft)), kPi / 2);
}

TEST(Conventions, PlacementsComposeAsTheirTransformsDo) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Placement a{on_ground(random_vector(random)), random.uniform(-7, 7)};
        const Placement b{on_ground(random_vector(random)), random.uniform(-7, 7)};
        const Vec3 point = random_vector(random);
        EXPECT_LT(distance(to_transform(a * b) * point, to_transform(a) * (to_transform(b) * point)), 1e-5F);
        EXPECT_LT(length((a * relative(a, b)).position - b.position), 1e-5F);
    }
}

TEST(Rotations, EachFormGivesTheSameRotationBack) {
    Random random(2);
    for (int trial = 0; trial < 500; ++trial) {
        const Quat q = axis_angle(normalized(random_vector(random)), random.uniform(-2 * kPi, 2 * kPi));
        EXPECT_LT(angle_between(from_rotation_vector(to_rotation_vector(q)), q), 1e-5F);
        EXPECT_LT(angle_between(from_axes(q * kLeft, q * kUp, q * kForward), q), 1e-5F);
        const Vec3 from = normalized(random_vector(random));
        for (const Vec3 to : {q * from, from, -from}) {
            EXPECT_LT(distance(rotation_between(from * 3, to) * from, to), 1e-3F);
        }
    }
}

TEST(Spring, CoversHalfTheWayInAHalfLifeAtAnyStep) {
    for (const int steps : {1, 30}) {
        const SpringStep step(0.5F, 0.5F / static_cast<float>(steps));
        float offset = 1;
        float velocity = 0;
        float integral = 0;
        for (int done = 0; done < steps; ++done) {
            integral += step.integral(offset, velocity);
            step.apply(offset, velocity);
        }
        EXPECT_NEAR(offset, 0.5F, 1e-4F);
        EXPECT_NEAR(integral, 0.3912F, 1e-3F);
    }
}

TEST(Random, GivesSplitMixNumbersAndIndependentStreams) {
    EXPECT_EQ(Random().next(), 0xE220A8397B1DCDAFULL);
    EXPECT_EQ(Random(5, 1).next(), Random(5, 1).next());
    EXPECT_NE(Random(5, 1).next(), Random(5, 2).next());
    EXPECT_NE(Random(5, 1).next(), Random(6, 1).next());
}

TEST(Files, AWriteReplacesTheWholeFileAndLeavesNoDraft) {
    const test::ScratchFolder folder;
    const std::filesystem::path path = folder / from_utf8("歩く walk.txt");
    ASSERT_TRUE(write_file_atomically(path, "a longer first text"));
    ASSERT_TRUE(write_file_atomically(path, "second"));
    EXPECT_EQ(read_file(path, 100).value(), "second");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ErrorsNameTheFileAndARemedy) {
    const test::ScratchFolder folder;
    ASSERT_TRUE(write_file_atomically(folder / "big", "12345"));
    for (const Error& error : {read_file(folder / "absent", 9).error(), read_file(folder / "big", 4).error(),
                               read_file(folder.path(), 9).error(),
                               write_file_atomically(folder / "no" / "folder", "x").error()}) {
        EXPECT_TRUE(error.message().starts_with(to_utf8(folder.path()))) << error.message();
        EXPECT_FALSE(error.remedy.empty());
    }
}

}  // namespace
}  // namespace throng
