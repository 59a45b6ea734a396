#include <gtest/gtest.h>

#include "tests/engine/analysis/clip/made_clips.h"

namespace throng::test {
namespace {

constexpr float kFootfallToleranceS = 0.04F;

std::string faults_of(const Rig& rig, const Clip& clip, const Contacts& truth,
                      float tolerance_s = kFootfallToleranceS) {
    return contact_faults(measure_clip(rig, clip).contacts, truth, clip.duration_s(), tolerance_s);
}

/// Standing, with a jump of this height straight up from 2 s on.
Clip jump(float height_m, float& flight_s) {
    flight_s = 2 * std::sqrt(2 * height_m / 9.81F);
    return changed(built_in("Idle").clip, [&](float time_s, PoseSpan pose) {
        pose[0].position.y += std::max(height_m - 9.81F / 2 * square(time_s - 2 - flight_s / 2), 0.0F);
    });
}

Clip with_turned(const Clip& clip, Role role, Vec3 axis, const std::function<float(float)>& angle_at) {
    return changed(clip, [&](float time_s, PoseSpan pose) {
        Quat& rotation = pose[index_of(role)].rotation;
        rotation = axis_angle(axis, angle_at(time_s)) * rotation;
    });
}

std::vector<Activity> activities_of(const Clip& clip) {
    std::vector<Activity> activities;
    for (const Segment& segment : measure_clip(mannequin(), clip).segments) {
        activities.push_back(segment.activity);
    }
    return activities;
}

class BuiltInClips : public testing::TestWithParam<std::tuple<float, float>> {};

TEST_P(BuiltInClips, GiveEveryFootfallAndTheirTravelAndAreLocomotion) {
    const auto [fps, noise_degrees] = GetParam();
    for (const GeneratedClip& made : generate_built_in_clips(fps)) {
        SCOPED_TRACE(made.clip.name);
        const ClipMeasures measures = measure_clip(mannequin(), with_noise(made.clip, noise_degrees));
        EXPECT_EQ(
            contact_faults(measures.contacts, made.contacts, made.clip.duration_s(), kFootfallToleranceS),
            "");
        EXPECT_NEAR(measures.travel.speed_m_s, made.travel.speed_m_s, 0.04F);
        EXPECT_NEAR(measures.travel.turn_rad_s, made.travel.turn_rad_s, radians(3));
        EXPECT_FALSE(measures.in_place);
        EXPECT_TRUE(measures.locomotion) << measures.why_not_locomotion;
    }
}

INSTANTIATE_TEST_SUITE_P(AtRatesAndWithNoise, BuiltInClips,
                         testing::Combine(testing::Values(24.0F, 30.0F, 120.0F),
                                          testing::Values(0.0F, 0.2F)));

TEST(Contacts, AreFoundOnASlope) {
    for (const char* name : {"Walk start", "Jog stop"}) {
        const GeneratedClip& made = built_in(name);
        const Clip uphill = changed(made.clip, [](float, PoseSpan pose) {
            pose[0] = Transform{axis_angle(kLeft, radians(-8)), {0, 2, 0}} * pose[0];
        });
        EXPECT_EQ(faults_of(mannequin(), uphill, made.contacts), "") << name;
    }
}

TEST(Contacts, AreFoundOnStairsWhoseRisersAreClearedInFlight) {
    const GeneratedClip& made = built_in("Run");
    std::vector<Interval> stances = made.contacts[kLeftFoot];
    stances.insert(stances.end(), made.contacts[kRightFoot].begin(), made.contacts[kRightFoot].end());
    std::ranges::sort(stances, {}, &Interval::start_s);
    const Clip climbing = changed(made.clip, [&](float time_s, PoseSpan pose) {
        for (std::size_t next = 1; next < stances.size(); ++next) {
            pose[0].position.y += 0.15F * smoothstep(stances[next - 1].end_s, stances[next].start_s, time_s);
        }
    });
    EXPECT_EQ(faults_of(mannequin(), climbing, made.contacts), "");
}

TEST(Contacts, NeedNoToes) {
    Rig rig = mannequin();
    for (Leg& leg : rig.legs) {
        leg.toe = kNoJoint;
    }
    for (const char* name : {"Walk", "Run", "Walk backwards", "Sidestep left"}) {
        EXPECT_EQ(faults_of(rig, built_in(name).clip, built_in(name).contacts, 0.06F), "") << name;
    }
}

TEST(Contacts, DoNotDependOnTheSizeOfTheBody) {
    for (const float scale : {0.25F, 3.0F}) {
        Rig rig = mannequin();
        GeneratedClip made = built_in("Walk stop");
        for (std::vector<Transform>* keys : {&rig.reference_pose, &rig.skeleton.rest, &made.clip.keys}) {
            for (Transform& key : *keys) {
                key.position = key.position * scale;
            }
        }
        rig.leg_length_m *= scale;
        EXPECT_EQ(faults_of(rig, made.clip, made.contacts), "") << scale;
    }
}

TEST(Contacts, EndForAJumpAndAreNotInventedAtItsTop) {
    float flight_s = 0;
    const Clip clip = jump(0.4F, flight_s);
    const std::vector<Interval> stances{{0, 2}, {2 + flight_s, clip.duration_s()}};
    // This jump reaches its full speed within one frame, which cleaning spreads over the frames beside it.
    EXPECT_EQ(faults_of(mannequin(), clip, {stances, stances}, 2 / clip.fps), "");
    EXPECT_NEAR(std::ranges::max(foot_curves(mannequin(), build_motion(mannequin(), clip,
                                                                       measure_clip(mannequin(), clip)))[0]
                                     .height_m),
                0.4F, 0.01F);
}

TEST(Contacts, LeaveOutAFootThatIsHeldInTheAir) {
    const Clip clip = with_turned(built_in("Idle").clip, Role::left_upper_leg, kLeft, [](float time_s) {
        return -smoothstep(1, 1.4F, time_s) * smoothstep(5, 4.6F, time_s);
    });
    EXPECT_EQ(faults_of(mannequin(), clip, {{{0, 1}, {5, 6}}, {{0, 6}}}, 0.12F), "");
}

TEST(ClipsInPlace, GetTheirTravelFromTheStanceFeet) {
    for (const char* name : {"Stroll", "Walk", "Jog", "Run", "Walk backwards", "Sidestep left"}) {
        SCOPED_TRACE(name);
        const GeneratedClip& made = built_in(name);
        const Clip cycle = in_place(made.clip);
        const Clip treadmill = with_noise(frames(cycle, 3, cycle.frame_count() - 9), 0.1F);
        EXPECT_EQ(faults_of(mannequin(), cycle, made.contacts), "");
        for (const Clip& clip : {cycle, treadmill}) {
            const ClipMeasures measures = measure_clip(mannequin(), clip);
            EXPECT_TRUE(measures.in_place);
            EXPECT_TRUE(measures.locomotion) << measures.why_not_locomotion;
            EXPECT_NEAR(measures.travel.speed_m_s, made.travel.speed_m_s, 0.04F * made.travel.speed_m_s);
            EXPECT_NEAR(wrap_angle(measures.travel.direction - made.travel.direction), 0, radians(3));
        }
    }
}

TEST(Extent, LeavesOutALeadingTPose) {
    const GeneratedClip& made = built_in("Walk stop");
    Clip clip = made.clip;
    std::ranges::copy(mannequin().reference_pose, clip.frame(0).begin());
    const ClipMeasures measures = measure_clip(mannequin(), clip);
    EXPECT_EQ(measures.usable, (Interval{1 / clip.fps, clip.duration_s()}));
    EXPECT_EQ(contact_faults(measures.contacts, made.contacts, clip.duration_s(), kFootfallToleranceS), "");
    EXPECT_EQ(measure_clip(mannequin(), made.clip).usable.start_s, 0);
}

TEST(Extent, KnowsACycleWithOrWithoutItsRepeatedFrame) {
    for (const Clip& closed :
         {built_in("Run").clip, in_place(built_in("Walk").clip), built_in("Walk curve left").clip}) {
        for (const Clip& clip : {closed, frames(closed, 0, closed.frame_count() - 2)}) {
            const ClipMeasures measures = measure_clip(mannequin(), clip);
            EXPECT_TRUE(measures.is_cycle) << clip.name;
            EXPECT_NEAR(measures.best_loop.value_or(Loop{}).time.duration_s(), closed.duration_s(), 1e-4F);
        }
        EXPECT_FALSE(measure_clip(mannequin(), frames(closed, 0, closed.frame_count() - 6)).is_cycle);
    }
}

TEST(Loops, TheBestHoldsWholeStridesAndHalfAStrideIsPoor) {
    const GeneratedClip& made = built_in("Walk");
    const float stride_s = made.contacts[kRightFoot][1].start_s - made.contacts[kRightFoot][0].start_s;
    const Clip clip = frames(made.clip, 0, made.clip.frame_count() - 10);
    const ClipMeasures measures = measure_clip(mannequin(), clip);
    const Loop best = measures.best_loop.value_or(Loop{});
    EXPECT_GT(best.time.duration_s(), stride_s / 2);
    EXPECT_NEAR(std::remainder(best.time.duration_s(), stride_s), 0, 0.02F);
    EXPECT_GT(std::min({best.quality.pose, best.quality.rotation, best.quality.position}), kGoodLoop);
    EXPECT_NEAR(measure_loop(mannequin(), clip, measures, best.time).pose, best.quality.pose, 0.02F);
    EXPECT_LT(measure_loop(mannequin(), clip, measures, {0.5F, 0.5F + stride_s / 2}).pose, kFairLoop);
    EXPECT_EQ(measure_loop(mannequin(), clip, measures, {50, 60}), LoopQuality{});
}

TEST(Segments, NameWhatIsDone) {
    using enum Activity;
    EXPECT_EQ(activities_of(built_in("Idle").clip), std::vector{idle});
    EXPECT_EQ(activities_of(built_in("Walk curve left").clip), std::vector{cycle});
    EXPECT_EQ(activities_of(built_in("Walk start").clip), (std::vector{idle, start, cycle}));
    EXPECT_EQ(activities_of(built_in("Jog stop").clip), (std::vector{cycle, stop, idle}));
    EXPECT_EQ(activities_of(built_in("Jog turn left 90").clip), (std::vector{cycle, turn, cycle}));
    EXPECT_EQ(activities_of(built_in("Turn on the spot right 180").clip), (std::vector{idle, turn, idle}));
}

TEST(LongTakes, KeepEveryFootfallAndTheirSpeed) {
    const GeneratedClip& made = built_in("Walk");
    const int laps = 100;
    const Clip whole = repeated(made.clip, laps);
    const ClipMeasures measures = measure_clip(mannequin(), frames(whole, 0, whole.frame_count() - 5));
    EXPECT_EQ(measures.contacts[kRightFoot].size(), laps * made.contacts[kRightFoot].size());
    EXPECT_NEAR(measures.travel.speed_m_s, made.travel.speed_m_s, 0.01F);
    ASSERT_EQ(measures.segments.size(), 1U);
    EXPECT_EQ(measures.segments[0].time, measures.usable);
}

TEST(Locomotion, LeavesOutOtherMotionWhateverItsName) {
    const Clip& idle = built_in("Idle").clip;
    const auto reason = [](const Clip& clip) {
        const ClipMeasures measures = measure_clip(mannequin(), clip);
        EXPECT_EQ(measures.locomotion, measures.why_not_locomotion.empty());
        return measures.why_not_locomotion;
    };
    float flight_s = 0;
    EXPECT_EQ(reason(jump(0.4F, flight_s)), "jumps");
    EXPECT_EQ(reason(frames(idle, 0, 0)), "is a single pose");
    EXPECT_EQ(reason(changed(idle,
                             [](float time_s, PoseSpan pose) {
                                 const Quat fallen = axis_angle(kLeft, kPi / 2 * smoothstep(1, 2, time_s));
                                 pose[0] = Transform{fallen, {}} * pose[0];
                             })),
              "falls to the ground");
    EXPECT_EQ(reason(with_turned(idle, Role::right_upper_arm, kLeft,
                                 [](float time_s) { return -1.2F - std::sin(2 * kPi * time_s); })),
              "gestures or strikes");
    EXPECT_EQ(reason(with_turned(idle, Role::right_upper_arm, kLeft, [](float) { return -1.5F; })),
              "aims or holds its arms up");
}

TEST(Locomotion, IsNotRuledOutByANameAlone) {
    for (const char* name : {"Idle", "Walk"}) {
        Clip clip = built_in(name).clip;
        clip.name = "Death_Attack_Jump";
        EXPECT_TRUE(measure_clip(mannequin(), clip).locomotion) << name;
    }
}

}  // namespace
}  // namespace throng::test
