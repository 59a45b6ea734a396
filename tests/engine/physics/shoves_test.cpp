#include <gtest/gtest.h>

#include "engine/crowd/crowd_state.h"
#include "engine/document/library.h"
#include "engine/workspace/thread_pool.h"
#include "tests/engine/physics/physical_crowds.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

/// With no clips for getting up.
const Bundle& walkers() {
    static const std::shared_ptr<const Bundle> bundle = bake(built_in_project({"Idle", "Walk"}));
    return *bundle;
}

const Bundle& built_in() {
    static const std::shared_ptr<const Bundle> bundle = bake(new_project());
    return *bundle;
}

Runtime one_agent(const Bundle& bundle, float speed_m_s) {
    Runtime runtime = crowd_of(bundle, Scenario::wander, 1, with_physics({.drive = Drive{speed_m_s}}));
    run_for(runtime, 1.5F);
    return runtime;
}

/// What became of the first agent over some time.
struct Ordeal {
    Ordeal(Runtime& runtime, float seconds) {
        const Crowd& crowd = runtime.crowd();
        const Rig& rig = crowd.cast().members[0].character.rig;
        const auto at = [&](Role role) { return role_in_world(crowd, 0, role); };
        const float shin = distance(at(Role::left_lower_leg), at(Role::left_foot));
        const float standing = at(Role::head).y;
        std::array<Vec3, kRoleCount> last;
        for (int tick = 0; tick < std::lround(seconds * kTickHz); ++tick) {
            runtime.tick();
            std::array<float, kRoleCount> moved{};
            for (int role = 0; role < kRoleCount; ++role) {
                if (rig.humanoid->has(role_at(role))) {
                    const Vec3 now = at(role_at(role));
                    moved[role] = tick > 0 ? distance(now, last[role]) : 0;
                    last[role] = now;
                    lowest_joint = std::min(lowest_joint, now.y);
                }
            }
            fastest_joint = std::max(fastest_joint, kTickHz * *std::max_element(moved.begin(), moved.end()));
            const float foot_speed =
                kTickHz * std::min(moved[index_of(Role::left_foot)], moved[index_of(Role::right_foot)]);
            sliding_s += foot_speed > 0.2F ? kTickSeconds : 0;
            lowest_head = std::min(lowest_head, at(Role::head).y / standing);
            stretch = std::max(stretch,
                               std::abs(distance(at(Role::left_lower_leg), at(Role::left_foot)) / shin - 1));
            widest_lean = std::max(widest_lean, degrees(angle_between(at(Role::head) - at(Role::hips), kUp)));
            down_s += crowd.is_down(0) ? kTickSeconds : 0;
        }
        last_head = at(Role::head).y / standing;
    }

    float lowest_head = 1;  ///< Of its height at the start.
    float last_head = 0;
    float lowest_joint = 1;
    float fastest_joint = 0;
    float stretch = 0;
    float widest_lean = 0;
    float sliding_s = 0;  ///< With neither foot still.
    float down_s = 0;
};

TEST(Shoves, ALightOneMakesAnAgentStaggerOnPlantedFeet) {
    for (const Vec3 way : {kForward, -kForward, kLeft}) {
        Runtime runtime = one_agent(walkers(), 0);
        const Vec3 start = runtime.crowd().agents().position(0);
        runtime.crowd().push(shove(0, way * 120));
        const Ordeal ordeal(runtime, 3.5F);
        EXPECT_NEAR(dot(runtime.crowd().agents().position(0) - start, way), 0.7F, 0.2F);
        EXPECT_EQ(ordeal.down_s, 0);
        EXPECT_GT(ordeal.widest_lean, 8);
        EXPECT_GT(ordeal.lowest_head, 0.85F);
        EXPECT_LT(ordeal.sliding_s, 0.1F);
        EXPECT_LT(ordeal.stretch, 0.01F);
        EXPECT_TRUE(runtime.crowd().save()->physics.reactions.empty()) << "It is simulated no longer.";
    }
}

void expect_fall_and_recovery(const Bundle& bundle, Vec3 way) {
    Runtime runtime = one_agent(bundle, 0);
    runtime.crowd().push(shove(0, way * 220));
    const Ordeal fall(runtime, 1.5F);
    const Vec3 lying = role_in_world(runtime.crowd(), 0, Role::hips);
    EXPECT_LT(fall.last_head, 0.6F);
    EXPECT_GT(fall.lowest_joint, -0.06F);
    EXPECT_GT(dot(lying, way), 0.4F);

    const Ordeal rise(runtime, 8);
    EXPECT_FALSE(runtime.crowd().is_down(0));
    EXPECT_NEAR(fall.last_head * rise.last_head, 1, 0.05F);
    EXPECT_LT(rise.fastest_joint, 6) << "It does not jump from pose to pose.";
    EXPECT_GT(rise.lowest_joint, -0.1F);
    EXPECT_LT(std::max(fall.stretch, rise.stretch), 0.02F);
    EXPECT_LT(length(on_ground(runtime.crowd().agents().position(0) - lying)), 0.8F);

    EXPECT_EQ(runtime.crowd().agents().held[0], 0);
    const auto at = [&](Role role) { return role_in_world(runtime.crowd(), 0, role); };
    EXPECT_LT(length(on_ground(mix(at(Role::left_foot), at(Role::right_foot), 0.5F) - at(Role::hips))), 0.12F)
        << "It stands over its feet.";
}

TEST(Shoves, AHardOneFellsAnAgentWhichGetsUpWhereItLies) {
    for (const Vec3 way : {kForward, -kForward, kLeft}) {
        expect_fall_and_recovery(walkers(), way);
        expect_fall_and_recovery(built_in(), way);
    }
}

TEST(Shoves, AWalkerCarriesOnAfterAFall) {
    Runtime runtime = one_agent(built_in(), 1.3F);
    runtime.crowd().push(shove(0, kLeft * 250));
    const Ordeal ordeal(runtime, 10);
    EXPECT_GT(ordeal.down_s, 3);
    EXPECT_NEAR(length(runtime.crowd().agents().velocity[0]), 1.3F, 0.3F);
}

TEST(Shoves, FellEveryRealCharacter) {
    THRONG_NEEDS_REAL_DATA();
    for (const char* file : {"Knight.glb", "Male_Casual.fbx", "RobotExpressive.glb", "CesiumMan.glb"}) {
        SCOPED_TRACE(file);
        Project project = real_project({std::string("characters/") + file});
        project.characters.erase(project.characters.begin(), project.characters.end() - 1);
        const auto bundle = bake(project);
        expect_fall_and_recovery(*bundle, kForward);
        expect_fall_and_recovery(*bundle, -kForward);
    }
}

TEST(Shoves, OnlyMoveACharacterThatIsNoHumanoid) {
    THRONG_NEEDS_REAL_DATA();
    Project project = real_project({"characters/Fox.glb"});
    project.characters.erase(project.characters.begin(), project.characters.end() - 1);
    Runtime runtime = one_agent(*bake(project), 0);
    const Vec3 start = runtime.crowd().agents().position(0);
    runtime.crowd().push(shove(0, kLeft * 400));
    run_for(runtime, 2);
    EXPECT_GT(runtime.crowd().agents().position(0).x - start.x, 0.8F);
    EXPECT_TRUE(runtime.crowd().save()->physics.reactions.empty());
}

TEST(Shoves, AForceBuildsUpToAFallAndATorqueTurnsTheTrunk) {
    Runtime runtime = one_agent(walkers(), 0);
    const auto shoulders = [&] {
        const Crowd& crowd = runtime.crowd();
        return heading_of(on_ground(role_in_world(crowd, 0, Role::left_upper_arm) -
                                    role_in_world(crowd, 0, Role::right_upper_arm)));
    };
    const float before = shoulders();
    runtime.crowd().push(
        {{.target = {Place::Kind::agent, 0}, .amount = kUp * 80, .kind = PushOrder::Kind::torque}, 0.4F});
    run_for(runtime, 0.4F);
    EXPECT_GT(shoulders() - before, radians(10));

    runtime.crowd().push(
        {{.target = {Place::Kind::agent, 0}, .amount = kLeft * 500, .kind = PushOrder::Kind::force}, 0.7F});
    run_for(runtime, 0.2F);
    EXPECT_FALSE(runtime.crowd().is_down(0));
    run_for(runtime, 0.5F);
    EXPECT_TRUE(runtime.crowd().is_down(0));
}

TEST(Shoves, BeyondTheBudgetAgentsOnlyStepBack) {
    CrowdOptions options = with_physics({.drive = Drive{}});
    options.physics.most_ragdolls = 3;
    Runtime runtime = crowd_of(walkers(), Scenario::wander, 8, options);
    run_for(runtime, 0.2F);
    const std::vector<Placement> starts = runtime.crowd().agents().placement;
    for (int agent = 0; agent < 7; ++agent) {
        runtime.crowd().push(shove(agent, kLeft * 300));
    }
    run_for(runtime, 1);
    for (int agent = 0; agent < 8; ++agent) {
        EXPECT_EQ(runtime.crowd().is_down(agent), agent < 3);
        EXPECT_EQ(runtime.crowd().agents().placement[agent].position.x > starts[agent].position.x + 0.6F,
                  agent < 7);
    }
}

TEST(Shoves, ACrowdThatNothingTouchesMakesNoWorldAndRunsAsWithoutPhysics) {
    int worlds = 0;
    CrowdOptions counted;
    counted.physics.make_world = [&worlds] {
        ++worlds;
        return make_bullet_world();
    };
    Runtime with = crowd_of(walkers(), Scenario::wander, 10, counted);
    Runtime without = crowd_of(walkers(), Scenario::wander, 10);
    without.crowd().push(shove(0, kLeft * 300));
    for (const Push& bad : {shove(-1, kLeft), shove(10, kLeft), shove(0, {NAN, 0, 0}),
                            Push{{.prop = Id{7}, .amount = kLeft}}}) {
        with.crowd().push(bad);
    }
    run_for(with, 1);
    run_for(without, 1);
    EXPECT_EQ(worlds, 0);
    EXPECT_EQ(with.crowd().state_hash(), without.crowd().state_hash());
}

Runtime brawl() {
    Runtime runtime = crowd_of(walkers(), Scenario::wander, 70, with_physics());
    run_for(runtime, 0.2F);
    for (int agent = 0; agent < 6; ++agent) {
        runtime.crowd().push(shove(agent * 11, kLeft * (60 * static_cast<float>(agent + 1))));
    }
    return runtime;
}

TEST(Shoves, GiveTheSameRunOnAnyNumberOfThreads) {
    Runtime alone = brawl();
    Runtime shared = brawl();
    run_for(alone, 3);
    run_for(shared, 3, ThreadPool(3));
    EXPECT_EQ(alone.crowd().state_hash(), shared.crowd().state_hash());
}

TEST(Shoves, ARewindToBeforeThemIsExactAndOneIntoAFallIsClose) {
    Runtime runtime = brawl();
    Crowd& crowd = runtime.crowd();
    const auto before = crowd.save();
    run_for(runtime, 0.3F);
    const auto falling = crowd.save();
    run_for(runtime, 1);
    const std::string hash = crowd.state_hash();
    const Vec3 hips = role_in_world(crowd, 55, Role::hips);

    crowd.restore(*before);
    run_for(runtime, 1.3F);
    EXPECT_EQ(crowd.state_hash(), hash);
    crowd.restore(*falling);
    run_for(runtime, 1);
    EXPECT_LT(distance(role_in_world(crowd, 55, Role::hips), hips), 0.1F);
}

TEST(Shoves, AFallGoesOnThroughAnEditAndEndsWhenTheAgentIsMoved) {
    Runtime runtime = brawl();
    Crowd& crowd = runtime.crowd();
    run_for(runtime, 1.2F);
    const Vec3 hips = role_in_world(crowd, 55, Role::hips);
    crowd.recast(walkers().cast, 60);
    runtime.tick();
    EXPECT_TRUE(crowd.is_down(55));
    EXPECT_LT(distance(role_in_world(crowd, 55, Role::hips), hips), 0.05F);

    crowd.move_agent(55, {30, 0, 30}, 0);
    crowd.remove_agent(44);
    run_for(runtime, 0.5F);
    EXPECT_FALSE(crowd.is_down(55) || crowd.is_down(44));
    EXPECT_EQ(crowd.agents().held[55], 0);
    EXPECT_GT(role_in_world(crowd, 55, Role::hips).y, 0.7F);
}

}  // namespace
}  // namespace throng::test
