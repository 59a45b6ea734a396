#include <gtest/gtest.h>

#include "engine/core/random.h"
#include "tests/engine/analysis/clip/made_clips.h"

namespace throng::test {
namespace {

Motion build(const Clip& clip, const ClipCorrections& corrections = {}, const Rig& rig = mannequin()) {
    return build_motion(rig, clip, measure_clip(rig, clip), corrections);
}

float root_speed(const Motion& motion, int frame) {
    return length(motion.root[frame + 1].position - motion.root[frame].position) * kTickHz;
}

/// All that motion.h promises.
void expect_well_formed(const Motion& motion) {
    ASSERT_GE(motion.frame_count(), 2);
    EXPECT_EQ(motion.poses.frame_count(), motion.frame_count());
    EXPECT_EQ(std::ssize(motion.contacts), motion.frame_count());
    EXPECT_EQ(std::ssize(motion.phase), motion.frame_count());
    EXPECT_EQ(motion.root[0], Placement{});
    EXPECT_TRUE(std::ranges::is_sorted(motion.phase));
    EXPECT_TRUE(std::ranges::all_of(
        motion.root, [](Placement root) { return is_finite(at_height(root.position, root.heading)); }));
    EXPECT_TRUE(
        std::ranges::all_of(motion.poses.keys, [](const Transform& key) { return is_finite(key * kUp); }));
    if (motion.loops) {
        EXPECT_TRUE(std::ranges::equal(motion.poses.frame(0), motion.poses.frame(motion.frame_count() - 1)));
    }
}

TEST(Root, TimesThePoseIsTheCapture) {
    const Clip& clip = built_in("Jog turn left 180").clip;
    const Motion motion = build(clip, {.clean = false});
    const Pose first = model_pose(mannequin().skeleton, clip.frame(0));
    Transform start = first[0] * inverse(world_pose(mannequin(), motion, 0)[0]);
    start.position.y = 0;
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        const Pose captured = model_pose(mannequin().skeleton, clip.frame(frame));
        const Pose played = world_pose(mannequin(), motion, 2 * frame);
        for (std::size_t joint = 0; joint < played.size(); ++joint) {
            ASSERT_LT(distance(start * played[joint].position, captured[joint].position), 0.003F) << frame;
        }
    }
}

TEST(Root, NeitherSwaysNorBendsAtTheEndsOfAShortClip) {
    for (const char* name : {"Walk", "Run", "Jog tight curve left"}) {
        const GeneratedClip& made = built_in(name);
        const Motion motion = build(frames(made.clip, 3, 53));
        ASSERT_FALSE(motion.loops);
        for (int frame = 0; frame + 1 < motion.frame_count(); ++frame) {
            const Placement step = relative(motion.root[frame], motion.root[frame + 1]);
            ASSERT_NEAR(step.position.z * kTickHz, made.travel.speed_m_s, 0.06F * made.travel.speed_m_s)
                << name << frame;
            ASSERT_NEAR(step.position.x * kTickHz, 0, 0.1F * made.travel.speed_m_s) << name << frame;
            ASSERT_NEAR(step.heading * kTickHz, made.travel.turn_rad_s, radians(6)) << name << frame;
        }
    }
}

TEST(Root, StaysUnderTheBodyThroughStartsStopsAndTurns) {
    for (const char* name : {"Jog start left 180", "Jog stop", "Walk turn right 180"}) {
        const Motion motion = build(built_in(name).clip);
        for (int frame = 0; frame < motion.frame_count(); ++frame) {
            const Transform& hips = motion.poses.frame(frame)[0];
            ASSERT_LT(length(on_ground(hips.position)), 0.1F) << name << frame;
            ASSERT_LT(std::abs(twist_angle(hips.rotation, kUp)), radians(25)) << name << frame;
        }
    }
}

TEST(Root, OfAnIdleStaysPut) {
    const Motion motion = build(with_noise(built_in("Idle").clip, 0.2F));
    EXPECT_EQ(std::ranges::count(motion.root, Placement{}), motion.frame_count());
}

TEST(Root, OfAClipInPlaceIsSteadyThroughFlightAndKeepsTheFeetStill) {
    const GeneratedClip& made = built_in("Run");
    const Motion motion = build(in_place(made.clip));
    for (int frame = 0; frame + 1 < motion.frame_count(); ++frame) {
        ASSERT_NEAR(root_speed(motion, frame), made.travel.speed_m_s, 0.04F * made.travel.speed_m_s);
    }
    EXPECT_LT(foot_curves(mannequin(), motion)[kLeftFoot].slide_m_s, 0.15F);
}

TEST(Root, OfAClipInPlaceFollowsCorrectedContacts) {
    const GeneratedClip& made = built_in("Walk");
    Contacts swings(2);
    for (int leg = 0; leg < 2; ++leg) {
        for (std::size_t next = 1; next < made.contacts[leg].size(); ++next) {
            swings[leg].push_back({made.contacts[leg][next - 1].end_s, made.contacts[leg][next].start_s});
        }
    }
    EXPECT_LT(build(in_place(made.clip), {.contacts = swings}).root.back().position.z, -1);
}

TEST(Root, TakesAlongAnOriginJointThatTheBodyWalksAwayFrom) {
    Rig rig = mannequin();
    rig.humanoid.reset();
    rig.skeleton = {};
    rig.skeleton.add("origin", kNoJoint, {});
    const Skeleton& body = mannequin().skeleton;
    for (int joint = 0; joint < body.size(); ++joint) {
        rig.skeleton.add(body.names[joint], body.parents[joint] + 1, body.rest[joint]);
    }
    rig.reference_pose = rig.skeleton.rest;
    rig.pelvis = 1;
    for (Leg& leg : rig.legs) {
        leg = {leg.label, leg.hip + 1, leg.knee + 1, leg.ankle + 1, leg.toe + 1};
    }
    const Clip& walk = built_in("Walk curve left").clip;
    Clip clip{walk.name, walk.fps, rig.skeleton.size()};
    for (int frame = 0; frame < walk.frame_count(); ++frame) {
        clip.keys.emplace_back();
        clip.keys.insert(clip.keys.end(), walk.frame(frame).begin(), walk.frame(frame).end());
    }
    const Motion motion = build(clip, {}, rig);
    EXPECT_TRUE(motion.loops);
    EXPECT_LT(length(motion.poses.frame(motion.frame_count() / 2)[0].position), 0.1F);
    EXPECT_LT(peak_acceleration(rig, motion), 1.2F * peak_acceleration(mannequin(), build(walk)));
}

TEST(Floor, IsLevelledToZero) {
    const Clip clip = changed(built_in("Walk stop").clip, [](float, PoseSpan pose) {
        pose[0] = Transform{axis_angle(kLeft, radians(2)), {0, -0.3F, 0}} * pose[0];
    });
    const Motion motion = build(clip);
    const std::vector<FootCurves> feet = foot_curves(mannequin(), motion);
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        ASSERT_NEAR(std::min(feet[0].height_m[frame], feet[1].height_m[frame]), 0, 0.015F) << frame;
    }
}

TEST(Phase, IsWholeAtLeftFootfallsAndHalfAtRightOnes) {
    const GeneratedClip& made = built_in("Walk");
    const Motion motion = build(made.clip);
    for (const int leg : {kLeftFoot, kRightFoot}) {
        for (const Interval stance : std::span(made.contacts[leg]).subspan(1)) {
            const float phase = motion.phase[std::lround(stance.start_s * kTickHz)];
            EXPECT_NEAR(std::remainder(phase - 0.5F * static_cast<float>(leg), 1.0F), 0, 0.04F);
        }
    }
    EXPECT_NEAR(motion.phase.back() - motion.phase.front(), made.contacts[kRightFoot].size(), 1e-4F);
}

TEST(Cleaning, LeavesCleanClipsAllButUnchanged) {
    for (const GeneratedClip& made : generate_built_in_clips(30)) {
        EXPECT_LT(furthest_apart(mannequin(), build(made.clip), build(made.clip, {.clean = false})), 0.01F)
            << made.clip.name;
    }
}

TEST(Cleaning, RemovesAGlitchAndSaysWhereItWas) {
    const Clip& clean = built_in("Walk stop").clip;
    for (const int frame : {0, 20, 90, clean.frame_count() - 1}) {
        Clip clip = clean;
        Quat& elbow = clip.frame(frame)[index_of(Role::left_lower_arm)].rotation;
        elbow = elbow * yaw(0.6F);
        const ClipMeasures measures = measure_clip(mannequin(), clip);
        ASSERT_EQ(measures.glitches.size(), 1U) << frame;
        EXPECT_TRUE(measures.glitches[0].contains(static_cast<float>(frame) / clip.fps)) << frame;
        EXPECT_LT(measures.glitches[0].duration_s(), 0.1F);
        EXPECT_LT(furthest_apart(mannequin(), build(clip), build(clean)), 0.015F) << frame;
        EXPECT_GT(furthest_apart(mannequin(), build(clip, {.clean = false}), build(clean)), 0.1F);
    }
}

TEST(Cleaning, RemovesABurstOfDropouts) {
    const Clip& clean = built_in("Walk stop").clip;
    Clip clip = clean;
    for (int frame = 20; frame < 44; frame += 3) {
        Quat& shoulder = clip.frame(frame)[index_of(Role::left_upper_arm)].rotation;
        shoulder = shoulder * yaw(1.8F);
    }
    EXPECT_LT(furthest_apart(mannequin(), build(clip), build(clean)), 0.015F);
}

TEST(Cleaning, PutsAFlippedJointBackWithoutSpinningIt) {
    const Clip& clean = built_in("Walk stop").clip;
    Clip clip = clean;
    // It goes out by a little less than half a turn, and so comes back the other way round.
    for (int frame = 20; frame < 22; ++frame) {
        Quat& shoulder = clip.frame(frame)[index_of(Role::left_upper_arm)].rotation;
        shoulder = shoulder * yaw(frame == 20 ? kPi - 0.4F : kPi + 0.4F);
    }
    EXPECT_LT(furthest_apart(mannequin(), build(clip), build(clean)), 0.05F);
}

/// A walk cycle in which the elbow is bent further from one frame until before another.
Clip walk_with_bent_elbow(int from, int until) {
    Clip clip = built_in("Walk").clip;
    for (int frame = from; frame < until; ++frame) {
        Quat& elbow = clip.frame(frame)[index_of(Role::left_lower_arm)].rotation;
        elbow = elbow * yaw(0.6F);
    }
    return clip;
}

TEST(Cleaning, KeepsASnapInAKeyedCycleButNotInANoisyOne) {
    const Clip keyed = walk_with_bent_elbow(20, 40);
    EXPECT_TRUE(measure_clip(mannequin(), keyed).glitches.empty());
    EXPECT_LT(furthest_apart(mannequin(), build(keyed), build(keyed, {.clean = false})), 1e-4F);
    const ClipMeasures captured = measure_clip(mannequin(), with_noise(keyed, 0.05F));
    EXPECT_TRUE(captured.is_cycle);
    EXPECT_EQ(captured.glitches.size(), 2U);
}

TEST(Cleaning, RemovesASpikeFromAKeyedCycle) {
    const Clip clip = walk_with_bent_elbow(20, 21);
    EXPECT_EQ(measure_clip(mannequin(), clip).glitches.size(), 1U);
    EXPECT_LT(furthest_apart(mannequin(), build(clip), build(built_in("Walk").clip)), 0.015F);
}

TEST(Cleaning, CalmsJitter) {
    const std::vector<GeneratedClip> clips = generate_built_in_clips(120);
    const Clip noisy = with_noise(frames(clips.front().clip, 0, 300), 0.3F);
    EXPECT_LT(peak_acceleration(mannequin(), build(noisy)),
              peak_acceleration(mannequin(), build(noisy, {.clean = false})) / 3);
}

TEST(Looping, ClosesAStretchThatDoesNotMeetWithoutAJolt) {
    const Clip& clip = built_in("Stroll to walk").clip;
    const Motion open = build(clip);
    EXPECT_FALSE(open.loops);
    for (const std::optional<Interval> trim :
         {std::optional<Interval>(), std::optional(Interval{1, 2.15F})}) {
        const Motion motion = build(clip, {.trim = trim, .loop = true});
        EXPECT_TRUE(motion.loops);
        expect_well_formed(motion);
        EXPECT_NEAR(root_speed(motion, 0), root_speed(motion, motion.frame_count() - 2), 0.02F);
        EXPECT_LT(peak_acceleration(mannequin(), motion), 1.3F * peak_acceleration(mannequin(), open));
    }
}

TEST(Looping, IsTheDefaultForAWholeCycleOnly) {
    const Clip& clip = built_in("Walk").clip;
    EXPECT_TRUE(build(clip).loops);
    EXPECT_FALSE(build(clip, {.loop = false}).loops);
    EXPECT_FALSE(build(clip, {.trim = Interval{0.5F, 2}}).loops);
    EXPECT_LT(furthest_apart(mannequin(), build(clip), build(frames(clip, 0, clip.frame_count() - 2))),
              0.005F);
}

TEST(Corrections, ATrimKeepsItsEventsInMotionTime) {
    const Motion motion =
        build(built_in("Walk start").clip, {.trim = Interval{1, 2.5F},
                                            .lock_feet = false,
                                            .events = {{"late", 2}, {"cut", 0.5F}, {"early", 1.25F}}});
    EXPECT_NEAR(motion.duration_s(), 1.5F, 1e-4F);
    EXPECT_EQ(motion.source_start_s, 1);
    EXPECT_FALSE(motion.locks_feet);
    ASSERT_EQ(motion.events.size(), 2U);
    EXPECT_EQ(motion.events[0].name, "early");
    EXPECT_NEAR(motion.events[0].time_s, 0.25F, 1e-4F);
}

TEST(Corrections, ContactsAreForTheUnmirroredClipAndMayOverlap) {
    const Contacts contacts{{{2, 2.5F}, {0.5F, 1.5F}, {0.8F, 1}}, {}};
    const Motion motion = build(built_in("Walk turn left 90").clip, {.contacts = contacts, .mirror = true});
    EXPECT_LT(mean_travel(motion).turn_rad_s, -0.3F);
    for (const auto& [frame, planted] : {std::pair{15, 0}, {75, 2}, {105, 0}, {135, 2}}) {
        EXPECT_EQ(motion.contacts[frame], planted) << frame;
    }
}

TEST(Corrections, ASpeedCurveReplacesTheSpeedAndItsSlidesAreMarked) {
    const Clip clip = in_place(built_in("Walk backwards").clip);
    const Motion motion = build(clip, {.speed_curve = {{1, 1}, {2, 2}}});
    EXPECT_NEAR(root_speed(motion, 10), 1, 0.01F);
    EXPECT_NEAR(root_speed(motion, 90), 1.5F, 0.02F);
    EXPECT_NEAR(root_speed(motion, 150), 2, 0.01F);
    EXPECT_LT(motion.root.back().position.z, -4);
    EXPECT_FALSE(foot_curves(mannequin(), motion)[kLeftFoot].slides.empty());
    EXPECT_TRUE(foot_curves(mannequin(), build(clip))[kLeftFoot].slides.empty());
}

TEST(Corrections, StraighteningRemovesTurnDriftAndTilt) {
    const Motion motion = build(built_in("Jog tight curve left").clip, {.straighten = true});
    EXPECT_NEAR(motion.root.back().heading, 0, 1e-3F);
    EXPECT_NEAR(motion.root.back().position.x, 0, 0.01F);
    float lean_m = 0;
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        const Pose pose = world_pose(mannequin(), motion, frame);
        lean_m += (pose[index_of(Role::head)].position.x - pose[0].position.x) /
                  static_cast<float>(motion.frame_count());
    }
    EXPECT_NEAR(lean_m, 0, 0.03F);
}

TEST(Corrections, OfAnyValueOnAnyClipAndRigGiveAWellFormedMotion) {
    Random random(3);
    const auto number = [&] {
        const std::array odd{NAN, INFINITY, -INFINITY, 1e30F, 0.0F};
        return random.below(6) == 0 ? odd[random.below(odd.size())] : random.uniform(-1, 3);
    };
    const auto flip = [&] { return random.below(2) == 0; };
    for (int round = 0; round < 150; ++round) {
        SCOPED_TRACE(round);
        Rig rig = mannequin();
        if (flip()) {
            rig.humanoid.reset();
            rig.legs.resize(2 * random.below(kMaxLegs / 2 + 1), rig.legs[0]);
        }
        Clip clip = flip() ? built_in("Jog").clip : in_place(built_in("Run").clip);
        clip = flip() ? clip : frames(clip, 0, random.below(14));
        clip.fps = std::array{2.0F, 30.0F, 30.0F, 240.0F}[random.below(4)];
        ClipCorrections corrections{.mirror = flip(), .clean = flip(), .straighten = flip()};
        corrections.trim = flip() ? std::optional(Interval{number(), number()}) : std::nullopt;
        corrections.loop = flip() ? std::optional(flip()) : std::nullopt;
        corrections.contacts.emplace(random.below(12));
        for (std::vector<Interval>& stances : *corrections.contacts) {
            stances = {{number(), number()}, {number(), number()}, {number(), number()}};
        }
        for (int key = random.below(3); key > 0; --key) {
            corrections.speed_curve.push_back({number(), number()});
            corrections.events.push_back({"event", number()});
        }
        const Motion motion = build(clip, corrections, rig);
        expect_well_formed(motion);
        EXPECT_EQ(foot_curves(rig, motion).size(), rig.legs.size());
    }
}

}  // namespace
}  // namespace throng::test
