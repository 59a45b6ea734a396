// Styles, moods and variation in a running crowd.
#include <gtest/gtest.h>

#include <numeric>

#include "engine/animation/style/built_in_styles.h"
#include "engine/animation/style/emotion.h"
#include "engine/bake/baker.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/styles/style_edits.h"
#include "engine/workspace/thread_pool.h"
#include "tests/engine/style/styled_clips.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

Project walking_project(Animate animate) {
    Project project = built_in_project(
        {"Idle", "Stroll", "Walk slow", "Walk", "Walk brisk", "Walk curve left", "Stroll curve left"});
    make_first_machine(project);
    project.crowd.animate = animate;
    return project;
}

Vec3 place_of(const Runtime& runtime, int agent, Role role) {
    return runtime.crowd()
        .pose(agent)[(*runtime.crowd().cast().members[0].character.rig.humanoid)[role]]
        .position;
}

/// How the first agent goes over a few seconds.
struct Carriage {
    float stoop_m = 0;  ///< Of the head before the hips.
    float hand_swing_m = 0;
    float hands_apart_m = 0;
    float strides_a_second = 0;
    float speed_m_s = 0;
};

Carriage carriage_of(Runtime& runtime) {
    constexpr int kTicks = 4 * kTickHz;
    run_for(runtime, 1.5F);
    Carriage carriage;
    std::vector<float> hand;
    for (int tick = 0; tick < kTicks; ++tick) {
        runtime.tick();
        carriage.stoop_m +=
            (place_of(runtime, 0, Role::head).z - place_of(runtime, 0, Role::hips).z) / kTicks;
        carriage.hands_apart_m +=
            distance(place_of(runtime, 0, Role::left_hand), place_of(runtime, 0, Role::right_hand)) / kTicks;
        carriage.strides_a_second += runtime.crowd().animation(0).gait.value_or(Gait()).cycles_per_s / kTicks;
        carriage.speed_m_s += length(runtime.crowd().agents().velocity[0]) / kTicks;
        hand.push_back(place_of(runtime, 0, Role::left_hand).z);
    }
    carriage.hand_swing_m =
        *std::max_element(hand.begin(), hand.end()) - *std::min_element(hand.begin(), hand.end());
    return carriage;
}

Carriage driven_carriage(const Project& project, float speed_m_s = 1.2F) {
    Runtime runtime = driven_agent(*bake(project), {speed_m_s});
    return carriage_of(runtime);
}

void expect_steady_curve(const Project& project) {
    Runtime runtime = driven_agent(*bake(project), {1, radians(20)});
    const MotionQuality quality = measure_motion(runtime, 10);
    EXPECT_NEAR(quality.speed_m_s, 1, 0.08);
    EXPECT_NEAR(quality.turn_deg_s, 20, 4);
    expect_sound(quality, 5, 0.9F);
}

class CrowdManner : public testing::TestWithParam<Animate> {
protected:
    Project project_ = walking_project(GetParam());
    Manner& manner_ = project_.crowd.manner;
};

TEST_P(CrowdManner, NoBuiltInStyleUpsetsSpeedTurnOrFeet) {
    for (const std::string_view name : kBuiltInStyleNames) {
        SCOPED_TRACE(name);
        manner_ = {.styles = {{std::string(name)}}, .variation = 1};
        expect_steady_curve(project_);
    }
}

TEST_P(CrowdManner, TheWheelGivesTheStyleThatItPointsAt) {
    const float plain = driven_carriage(project_).stoop_m;
    manner_ = {.styles = {{"sad"}}};
    const float sad = driven_carriage(project_).stoop_m;
    EXPECT_GT(sad, plain + 0.08F);
    manner_ = {.emotion = {-0.8F, -0.6F}};
    EXPECT_NEAR(driven_carriage(project_).stoop_m, sad, 0.002F);
    manner_ = {.emotion = {-0.4F, -0.3F}};
    EXPECT_NEAR(driven_carriage(project_).stoop_m, (plain + sad) / 2, 0.01F);
}

TEST_P(CrowdManner, EnergyWidensTheSwingAndQuickensTheStepsAtOneSpeed) {
    manner_.energy = -1;
    const Carriage listless = driven_carriage(project_);
    manner_.energy = 1;
    const Carriage lively = driven_carriage(project_);
    EXPECT_GT(lively.hand_swing_m, 2 * listless.hand_swing_m);
    EXPECT_GT(lively.strides_a_second, 1.15F * listless.strides_a_second);
    EXPECT_NEAR(lively.speed_m_s, 1.2F, 0.06F);
    EXPECT_NEAR(listless.speed_m_s, 1.2F, 0.06F);
}

TEST_P(CrowdManner, APropertyNamedAfterAStyleEasesOneAgentIntoIt) {
    const Id sad = add_mood_property(project_, "sad").value();
    Runtime runtime = crowd_of(*bake(project_), Scenario::wander, 2, {.drive = Drive{0}});
    const auto stoop = [&](int agent) {
        return place_of(runtime, agent, Role::head).z - place_of(runtime, agent, Role::hips).z;
    };
    run_for(runtime, 1);
    const float before = stoop(0);
    runtime.crowd().set_parameter(0, sad, {1});
    run_for(runtime, 0.1F);
    EXPECT_LT(stoop(0), before + 0.03F);
    run_for(runtime, 2);
    EXPECT_GT(stoop(0), before + 0.08F);
    EXPECT_NEAR(stoop(1), before, 0.02F);
}

TEST_P(CrowdManner, MoodsThatAreAtRestLeaveTheRunAsItWas) {
    const auto hash = [&] {
        Runtime runtime = crowd_of(*bake(project_), Scenario::wander, 12);
        run_for(runtime, 1);
        return runtime.crowd().state_hash();
    };
    const std::string plain = hash();
    for (const char* name : {"drunk", kEmotionProperty, kEnergyProperty}) {
        ASSERT_TRUE(add_mood_property(project_, name));
    }
    EXPECT_EQ(hash(), plain);
    manner_.variation = 0.01F;
    EXPECT_NE(hash(), plain);
}

INSTANTIATE_TEST_SUITE_P(Both, CrowdManner, testing::Values(Animate::matching, Animate::graph));

TEST(Moods, TheOldChooseASlowerPace) {
    Project project = walking_project(Animate::matching);
    const auto chosen_speed = [&] {
        Runtime runtime = crowd_of(*bake(project), Scenario::circle, 1);
        return carriage_of(runtime).speed_m_s;
    };
    const float plain = chosen_speed();
    project.crowd.manner.styles = {{"old"}};
    EXPECT_LT(chosen_speed(), 0.75F * plain);
}

TEST(Moods, TheWheelMixesOnlyNeighboursAndHasNoSeam) {
    auto last = emotion_weights(1, 0);
    for (int degree = 1; degree <= 360; ++degree) {
        const float angle = radians(static_cast<float>(degree));
        const auto weights = emotion_weights(std::cos(angle), std::sin(angle));
        EXPECT_NEAR(std::accumulate(weights.begin(), weights.end(), 0.0F), 1, 1e-5);
        EXPECT_GE(std::count(weights.begin(), weights.end(), 0.0F), 4);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            EXPECT_NEAR(weights[index], last[index], 0.03F);
        }
        last = weights;
    }
    EXPECT_EQ(emotion_weights(0, 0), decltype(last){});
}

TEST(Moods, AStyleThatIsGoneIsAWarningAndTheCrowdRuns) {
    Project project = walking_project(Animate::matching);
    project.crowd.manner.styles = {{"grumpy"}};
    const Baked baked = Baker().bake(project);
    EXPECT_TRUE(baked.bundle);
    EXPECT_TRUE(std::any_of(baked.problems.begin(), baked.problems.end(), [](const Diagnostic& problem) {
        return problem.message.find("\"grumpy\"") != std::string::npos;
    }));
}

TEST(Variation, SpreadsTheCrowdBySeedOnAnyNumberOfThreadsWithoutSliding) {
    Project project = walking_project(Animate::matching);
    project.crowd.manner = {.styles = {{"drunk", 0.3F}}, .variation = 1};
    const std::shared_ptr<const Bundle> bundle = bake(project);
    Runtime alone = crowd_of(*bundle, Scenario::wander, 70, {.drive = Drive{1.2F}});
    Runtime threaded = crowd_of(*bundle, Scenario::wander, 70, {.drive = Drive{1.2F}});
    run_for(alone, 1);
    run_for(threaded, 1, ThreadPool(2));
    EXPECT_EQ(alone.crowd().state_hash(), threaded.crowd().state_hash());

    std::vector<float> heights(70);
    for (int agent = 0; agent < 70; ++agent) {
        heights[agent] = place_of(alone, agent, Role::head).y;
    }
    std::sort(heights.begin(), heights.end());
    EXPECT_GT(heights[63] / heights[6], 1.1F);
    EXPECT_LT(heights.back() / heights.front(), 1.4F);
    expect_sound(measure_motion(alone, 3), 2, 0.9F);
}

TEST(RealManner, CarryingSadnessAndDrinkKeepToTheCurve) {
    THRONG_NEEDS_REAL_DATA();
    Project project = real_project({"locomotion/accad"});
    make_first_machine(project);
    project.crowd.animate = Animate::graph;
    put_style(project, "carry",
              extract_style(real_sample("styles/accad/Male1_B3_Walk.bvh"),
                            real_sample("styles/accad/Male1_B20_WalkWithBox.bvh"))
                  .value());
    const float plain = driven_carriage(project, 1).hands_apart_m;
    for (const char* name : {"sad", "drunk", "carry"}) {
        SCOPED_TRACE(name);
        project.crowd.manner.styles = {{name}};
        expect_steady_curve(project);
    }
    const float closer = plain - driven_carriage(project, 1).hands_apart_m;
    EXPECT_GT(closer, 0.08F);
    RecordProperty("hands_closer_m", std::to_string(closer));
}

}  // namespace
}  // namespace throng::test
