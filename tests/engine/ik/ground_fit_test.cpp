#include "engine/crowd/ground_fit.h"

#include <gtest/gtest.h>

#include "engine/crowd/scene/venue.h"
#include "engine/document/library.h"
#include "engine/document/templates/set_builder.h"
#include "tests/support/crowd/levels.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

/// How a walk over uneven ground went.
struct FittedWalk {
    std::vector<float> gaps;   ///< Under each planted sole, in order of size.
    std::vector<float> slips;  ///< Of each planted sole's stiller point, a second, in order of size.
    float deepest = 0;         ///< That any heel or ball goes into the ground.
    float jolt = 0;            ///< The greatest acceleration of any joint.
    float pelvis_jolt = 0;
};

/// A flight that rises by 3 m along z, to a deck over 0 < z < 6.
std::shared_ptr<const Bundle> climb_of(Project project, Shape flight, float run_m) {
    SetBuilder set(project);
    set.floor({12, 30});
    set.solid("Deck", Shape::box, {0, 2.8F, 3}, {4, 0.2F, 6}, 0);
    set.solid("Flight", flight, {0, 0, -run_m / 2}, {2.4F, 3, run_m}, 0);
    set.agent("Walker", {0, 0, -run_m - 3}, 0, {});
    project.crowd = {.scenario = Scenario::scene, .agents = 1};
    return bake(project);
}

Pose pose_in_world(const Crowd& crowd) {
    const Transform root{yaw(crowd.agents().placement[0].heading), crowd.agents().position(0)};
    Pose pose;
    for (const Transform& joint : crowd.pose(0)) {
        pose.push_back(root * joint);
    }
    return pose;
}

void judge_sole(const NavMesh& mesh, const Sole& sole, PoseView before, PoseView now, bool planted,
                FittedWalk& walk) {
    const auto gap_under = [&](Vec3 point) { return point.y - mesh.ground_height(point, 0.6F).value_or(0); };
    // A point that is just inside a riser is not deep in the step.
    const auto depth_of = [&](Vec3 point) {
        return -std::max(gap_under(point + kForward * 0.05F), gap_under(point - kForward * 0.05F));
    };
    const Vec3 under_ball = sole.ball(now) - kUp * sole.ball_height();
    walk.deepest = std::max({walk.deepest, depth_of(sole.heel(now)), depth_of(under_ball)});
    if (planted) {
        walk.gaps.push_back(std::min(std::abs(gap_under(sole.heel(now))), std::abs(gap_under(under_ball))));
        walk.slips.push_back(kTickHz * std::min(distance(sole.heel(now), sole.heel(before)),
                                                distance(sole.ball(now), sole.ball(before))));
    }
}

/// Judges the part of the walk that is on the flight, or within a step of it.
FittedWalk walk_to(Crowd& crowd, Vec3 goal, float run_m) {
    const Rig& rig = crowd.cast().members[0].character.rig;
    crowd.set_goal(0, goal);
    FittedWalk walk;
    std::array<Pose, 3> poses;
    for (int tick = 0; tick < 40 * kTickHz && distance(crowd.agents().position(0), goal) > 0.8F; ++tick) {
        crowd.tick();
        poses = {poses[1], poses[2], pose_in_world(crowd)};
        if (std::abs(crowd.agents().position(0).z + run_m / 2) > run_m / 2 + 0.8F) {
            continue;
        }
        for (std::size_t leg = 0; leg < rig.legs.size(); ++leg) {
            judge_sole(*crowd.cast().venue->mesh, Sole(rig, rig.legs[leg]), poses[1], poses[2],
                       (crowd.animation(0).contacts >> leg & 1) != 0, walk);
        }
        for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
            const Vec3 bend =
                poses[0][joint].position + poses[2][joint].position - poses[1][joint].position * 2;
            float& worst = joint == rig.pelvis ? walk.pelvis_jolt : walk.jolt;
            worst = std::max(worst, length(bend) * square(kTickHz));
        }
    }
    EXPECT_LT(distance(crowd.agents().position(0), goal), 0.81F);
    std::sort(walk.gaps.begin(), walk.gaps.end());
    std::sort(walk.slips.begin(), walk.slips.end());
    return walk;
}

void expect_sure_feet(const Project& project) {
    for (const float run_m : {10.0F, 5.4F}) {
        Runtime runtime(climb_of(project, run_m > 6 ? Shape::ramp : Shape::stairs, run_m));
        for (const Vec3 goal : {Vec3{0, 3, 4}, Vec3{0, 0, -run_m - 3}}) {
            SCOPED_TRACE(testing::Message() << run_m << " m, to a height of " << goal.y);
            const FittedWalk walk = walk_to(runtime.crowd(), goal, run_m);
            EXPECT_LT(walk.gaps.at(walk.gaps.size() / 2), 0.01F);
            EXPECT_LT(walk.gaps.at(walk.gaps.size() * 8 / 10), 0.05F);
            EXPECT_LT(walk.slips.at(walk.slips.size() / 2), 0.05F);
            EXPECT_LT(walk.deepest, 0.08F);
            // What the judge of motion on level ground calls a pop, at this pace.
            EXPECT_LT(walk.jolt, 165);
            EXPECT_LT(walk.pelvis_jolt, 60);
        }
    }
}

TEST(GroundFit, FeetStandOnRampsAndStepsGoingUpAndDownWithoutAPop) {
    expect_sure_feet(new_project());
}

TEST(GroundFit, SoTheyDoWithRealCapture) {
    THRONG_NEEDS_REAL_DATA();
    expect_sure_feet(real_project({"locomotion/accad"}));
}

TEST(GroundFit, LeavesAPoseOnLevelGroundAlone) {
    Scene scene = floor_of({20, 20});
    add_prop(scene, Shape::bench, {0, 0, 0.7F}, usual_size(Shape::bench));
    const auto mesh = mesh_of(scene);
    const NavPoint place = mesh->locate({});
    EXPECT_TRUE(mesh->is_level(place.polygon));
    const Rig rig = bake(built_in_project({"Idle", "Walk"}))->cast.members[0].character.rig;
    Pose pose = model_pose(rig.skeleton, rig.reference_pose);
    GroundFitState state;
    GroundFitter(rig).apply(state, {mesh.get(), 0, place}, 0, 3, pose);
    EXPECT_EQ(pose, model_pose(rig.skeleton, rig.reference_pose));
}

}  // namespace
}  // namespace throng::test
