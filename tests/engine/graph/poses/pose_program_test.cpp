// Pose tasks and inertialisation, against the plain maths that they stand for.
#include <gtest/gtest.h>

#include "engine/animation/inertialisation.h"
#include "engine/animation/style/built_in_styles.h"
#include "engine/animation/style/stylist.h"
#include "engine/animation/warping.h"
#include "engine/core/random.h"
#include "engine/core/spring.h"
#include "engine/graph/pose_runner.h"

namespace throng {
namespace {

constexpr int kLastFrame = 20;

Vec3 any_vector(Random& random, float size) {
    return Vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)} * size;
}

Rig stick_figure() {
    RolePositions at{};
    for (int index = 0; index <= index_of(Role::head); ++index) {
        at[index] = kUp * (1 + 0.12F * static_cast<float>(index));
    }
    for (const int side : {0, 1}) {
        const float out = side == 0 ? 1 : -1;
        for (int bone = 0; bone < 4; ++bone) {
            const auto along = static_cast<float>(bone);
            at[index_of(Role::left_shoulder) + 4 * side + bone] = {out * (0.05F + 0.2F * along), 1.4F, 0};
            at[index_of(Role::left_upper_leg) + 4 * side + bone] =
                bone < 3 ? Vec3{out * 0.1F, 0.94F - 0.43F * along, 0} : Vec3{out * 0.1F, 0.02F, 0.14F};
        }
    }
    return make_standard_rig(at, 1.75F);
}

/// Every joint turns steadily, and its keys lie on either side of the sphere by chance.
Motion fidget(const Rig& rig, Random& random) {
    Motion motion{.poses = {.fps = kTickHz, .joint_count = kRoleCount}};
    motion.root.resize(kLastFrame + 1);
    motion.poses.keys.resize(motion.root.size() * kRoleCount);
    for (int joint = 0; joint < kRoleCount; ++joint) {
        const Vec3 start = any_vector(random, 0.4F);
        const Vec3 step = any_vector(random, 0.01F);
        for (int frame = 0; frame <= kLastFrame; ++frame) {
            const Vec3 moved = step * static_cast<float>(frame);
            const float side = random.below(2) == 0 ? 1 : -1;
            motion.poses.frame(frame)[joint] = {
                nearest(from_rotation_vector(start + moved), {0, 0, 0, side}),
                rig.skeleton.rest[joint].position + (joint == 0 ? moved : Vec3())};
        }
    }
    return motion;
}

Pose pose_at(const Motion& motion, float frame) {
    Pose pose(kRoleCount);
    sample_linear(motion.poses, frame * kTickSeconds, pose);
    return pose;
}

Pose lane_of(PoseLanesView poses, int lane) {
    Pose pose(poses.size());
    read_lane(poses, lane, pose);
    return pose;
}

/// In radians or metres.
float widest_gap(PoseView a, PoseView b) {
    float gap = 0;
    for (std::size_t joint = 0; joint < a.size(); ++joint) {
        const float here = angle_between(a[joint].rotation, b[joint].rotation) +
                           distance(a[joint].position, b[joint].position);
        gap = std::isfinite(here) ? std::max(gap, here) : INFINITY;
    }
    return gap;
}

class HeadTurner : public PoseModifier {
    void apply(const ModifierArguments& arguments, PoseSpan local) const override {
        local[index_of(Role::head)].rotation = yaw(arguments[0]);
    }
};

class Poses : public testing::Test {
protected:
    Poses() {
        for (int role = index_of(Role::left_shoulder); role <= index_of(Role::right_hand); ++role) {
            arms[role] = 0.75F;
        }
        for (StyleMix& mix : mixes) {
            mix = {.personality = personality_of(random.next()),
                   .noise = draw_noise(random.next(), 5, 0),
                   .amplitude = random.uniform(-0.5F, 0.5F),
                   .stride_scale = random.below(2) == 0 ? 1 : 1.1F,
                   .variation = random.uniform(),
                   .weights = {static_cast<float>(random.below(2)), static_cast<float>(random.below(2))}};
        }
    }
    ~Poses() override { allow_wide_lanes(true); }

    Warp any_warp() {
        return {{{0, 1}, 0},
                {{random.uniform(-0.3F, 0.3F), random.uniform(0.5F, 1.5F)}, random.uniform(-1, 1)},
                random.below(2) == 0 ? 0 : random.uniform(-1, 1),
                random.uniform(-0.2F, 0.2F),
                random.uniform(0.5F, 1.5F),
                {random.uniform(-0.3F, 0.3F), random.uniform(-0.3F, 0.3F)}};
    }

    /// Adds tasks of every kind, that leave one more pose.
    void add_any_tasks(PoseProgram& program, int depth) {
        const int kind = depth == 0 ? 0 : random.below(7);
        const int inputs = std::array{0, 1 + random.below(3), 2, 3, 1, 1, 1}[kind];
        for (int input = 0; input < inputs; ++input) {
            add_any_tasks(program, depth - 1);
            program.weigh(random.uniform(0.1F, 1));
        }
        if (kind == 0) {
            program.sample(motions[random.below(3)], random.uniform(-2, kLastFrame + 2),
                           random.uniform(0, 2));
        } else if (kind == 1) {
            program.blend(inputs);
        } else if (kind == 2) {
            program.overlay(random.uniform(), arms);
        } else if (kind == 3) {
            program.add_difference(random.uniform(), arms);
        } else if (kind == 4) {
            program.warp(warper, any_warp());
        } else if (kind == 5) {
            program.style(stylist, mixes[random.below(kLaneCount)]);
        } else {
            program.modify(head_turner, {random.uniform(-1, 1)});
        }
    }

    Random random{5};
    Rig rig = stick_figure();
    std::array<Motion, 3> motions{fidget(rig, random), fidget(rig, random), fidget(rig, random)};
    std::vector<float> arms = std::vector<float>(kRoleCount);
    Warper warper{rig};
    Stylist stylist{rig,
                    std::array<const Motion*, 1>{motions.data()},
                    {StyleTables(*built_in_style("sad")), StyleTables(*built_in_style("drunk"))}};
    PerLane<StyleMix> mixes;
    HeadTurner head_turner;
};

TEST_F(Poses, ABlendIsTheWeightedMeanOfItsSamples) {
    PoseProgram program;
    program.sample(motions[0], 3.25F, 1);
    EXPECT_LT(widest_gap(program.run(kRoleCount), pose_at(motions[0], 3.25F)), 1e-5F);
    program.weigh(1);
    program.sample(motions[1], kLastFrame + 5, 1);
    program.weigh(3);
    program.blend(2);
    Pose expected = pose_at(motions[0], 3.25F);
    const Pose other = pose_at(motions[1], kLastFrame);
    for (int joint = 0; joint < kRoleCount; ++joint) {
        expected[joint] = mix(expected[joint], other[joint], 0.75F);
    }
    EXPECT_LT(widest_gap(program.run(kRoleCount), expected), 1e-4F);

    PoseProgram mixed;
    mixed.begin_mix();
    mixed.mix_in(motions[0], 3.25F, 1, 0.25F);
    mixed.mix_in(motions[1], kLastFrame + 5, 1, 0.75F);
    EXPECT_LT(widest_gap(mixed.run(kRoleCount), expected), 1e-4F);
    EXPECT_EQ(mixed.leading_sample().motion, &motions[1]);
    EXPECT_EQ(program.leading_sample().motion, &motions[1]);
}

TEST_F(Poses, ALayerChangesOnlyTheJointsOfItsMask) {
    PoseProgram program;
    program.sample(motions[0], 2, 1);
    program.sample(motions[1], 7.5F, 1);
    program.overlay(0.8F, arms);
    Pose expected = pose_at(motions[0], 2);
    const Pose over = pose_at(motions[1], 7.5F);
    for (int joint = 0; joint < kRoleCount; ++joint) {
        expected[joint] = mix(expected[joint], over[joint], 0.8F * arms[joint]);
    }
    EXPECT_LT(widest_gap(program.run(kRoleCount), expected), 1e-5F);
    EXPECT_EQ(program.leading_sample().motion, motions.data());
}

TEST_F(Poses, ABlendOfWarpedPosesIsWarpedOnceByTheirMeanWarp) {
    const auto slower = [](float speed) {
        return Warp{.own = {{0, 1}}, .wanted = {{0, speed}}, .stance_times = {0.2F, -0.2F}};
    };
    PoseProgram each;
    PoseProgram once;
    for (const int index : {0, 1, 2}) {
        each.sample(motions[index], 4, 1);
        each.warp(warper, slower(0.5F + 0.2F * static_cast<float>(index)));
        once.sample(motions[index], 4, 1);
    }
    each.blend(3);
    once.blend(3);
    const PoseView straight = once.run(kRoleCount);
    const Pose unwarped(straight.begin(), straight.end());
    once.warp(warper, slower(0.7F));
    EXPECT_EQ(each.steps().size(), 2U);
    EXPECT_LT(widest_gap(each.run(kRoleCount), once.run(kRoleCount)), 1e-4F);
    EXPECT_GT(widest_gap(each.run(kRoleCount), unwarped), 0.02F);
}

TEST_F(Poses, AProgramGivesTheSameBitsAloneAmongOthersAndWithoutAvx) {
    PoseRunner together;
    PoseRunner alone;
    PerLane<PoseProgram> programs;
    for (int round = 0; round < 60; ++round) {
        PerLane<const PoseProgram*> all;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            programs[lane].clear();
            add_any_tasks(programs[lane], random.below(4));
            all[lane] = &programs[lane];
        }
        allow_wide_lanes(true);
        const PoseLanes results = together.run(all, PoseShape(rig));
        allow_wide_lanes(false);
        ASSERT_FALSE(uses_wide_lanes());
        for (int lane = 0; lane < kLaneCount; ++lane) {
            ASSERT_EQ(lane_of(results, lane), lane_of(alone.run({all[lane]}, PoseShape(rig)), 0))
                << "round " << round << ", lane " << lane;
        }
    }
}

TEST_F(Poses, AJumpCarriesOnFromTheShownPoseAndDiesAwayByItsSpring) {
    constexpr float kHalfLife = 0.1F;
    constexpr int kJumper = 3;
    const auto lanes_at = [](const Motion& motion, int frame) {
        const PoseView pose = motion.poses.frame(frame);
        return std::vector<Transforms>(pose.begin(), pose.end());
    };
    Inertialiser blend(rig);
    for (const int frame : {8, 9}) {
        std::vector<Transforms> shown = lanes_at(motions[0], frame);
        blend.apply(kHalfLife, shown);
    }
    LaneMask jumps;
    jumps.set(kJumper, true);
    const std::vector<Transforms> still = lanes_at(motions[1], 15);
    blend.absorb_jumps(jumps, kHalfLife, still, still);

    const Vec3 goal = motions[1].poses.frame(15)[0].position;
    Vec3 offset = motions[0].poses.frame(10)[0].position - goal;
    Vec3 rate = (motions[0].poses.frame(10)[0].position - motions[0].poses.frame(9)[0].position) * kTickHz;
    std::vector<Transforms> shown;
    for (int tick = 0; tick < kTickHz; ++tick) {
        shown = still;
        blend.apply(kHalfLife, shown);
        if (tick == 0) {
            // The knees are left out, as they are kept from bending backwards.
            EXPECT_LT(
                widest_gap(PoseView(lane_of(shown, kJumper)).first(kUpperRoles), motions[0].poses.frame(10)),
                1e-3F);
        }
        EXPECT_LT(distance(shown[0].position[kJumper], goal + offset), 1e-5F) << tick;
        EXPECT_EQ(lane_of(shown, 0), lane_of(still, 0));
        SpringStep(kHalfLife, kTickSeconds).apply(offset, rate);
    }
    EXPECT_EQ(lane_of(shown, kJumper), lane_of(still, kJumper));
}

}  // namespace
}  // namespace throng
