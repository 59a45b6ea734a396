// A device's drawn poses against those of a twin crowd that the processor poses alone.
#include <gtest/gtest.h>

#include <cstdlib>

#include "engine/compute/poses/order_writer.h"
#include "engine/compute/poses/pose_device.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/library.h"
#include "engine/document/templates/templates.h"
#include "engine/graph/ik/ik_nodes.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/workspace/pose_drawer.h"
#include "plugins/shipped_packs.h"
#include "tests/engine/compute/watched_driver.h"
#include "tests/engine/physics/physical_crowds.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

using opencl::Order;
using opencl::Step;

/// What the device was asked to do, so that a test cannot pass by giving it finished poses.
struct DeviceWork {
    int whole = 0;
    int shared = 0;
    int sampled = 0;  ///< Of the shared: those with a program to run.
    int new_offsets = 0;
    int spared_ticks = 0;  ///< On which the processor left upper bodies out.
    std::array<int, 4> steps{};

    void add(const opencl::PoseOrders& orders) {
        for (const Order& order : orders.orders) {
            whole += order.state == Order::whole ? 1 : 0;
            shared += order.state == Order::shared ? 1 : 0;
            sampled += order.step_count > 0 ? 1 : 0;
            new_offsets += order.first_new_offset != opencl::kNone ? 1 : 0;
        }
        for (const Step& step : orders.steps) {
            ++steps[step.operation];
        }
    }
};

class TwinCrowds {
public:
    TwinCrowds(const Bundle& bundle, int agents, Scenario scenario = Scenario::wander)
        : native_(crowd_of(bundle, scenario, agents, with_physics())),
          handing_(crowd_of(bundle, scenario, agents, with_physics())) {
        handing_.crowd().hand_over_poses(Handover::instead);
    }

    void each(const std::function<void(Crowd&)>& act) {
        act(native_.crowd());
        act(handing_.crowd());
    }

    /// Compares the poses after every tick, and the runs at the end.
    DeviceWork run(int ticks) {
        DeviceWork work;
        opencl::OrderWriter writer(handing_.crowd());
        float largest = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            handing_.crowd().hand_over_poses(tick + 1 < ticks ? Handover::instead : Handover::beside);
            each([](Crowd& crowd) { crowd.tick(); });
            work.spared_ticks += handing_.crowd().has_whole_poses() ? 0 : 1;
            work.add(writer.write(handing_.crowd()));
            largest = std::max(largest, difference());
        }
        EXPECT_LT(largest, kPoseTolerance);
        EXPECT_EQ(handing_.crowd().state_hash(), native_.crowd().state_hash());
        handing_.crowd().hand_over_poses(Handover::instead);
        return work;
    }

    float difference() {
        DrawnPoses expected;
        DrawnPoses drawn;
        draw_natively(native_.crowd(), expected);
        return device_->draw(handing_.crowd(), drawn) ? largest_difference(native_.crowd(), expected, drawn)
                                                      : INFINITY;
    }

    Crowd& native() { return native_.crowd(); }
    const PoseDevice& device() const { return *device_; }

private:
    Runtime native_;
    Runtime handing_;
    std::shared_ptr<PoseDevice> device_ = open_pose_device().value();
};

Project few_clips() {
    return built_in_project({"Idle", "Walk", "Walk curve left", "Jog"});
}

/// The mannequin, with arms that reach the ground, a joint along a forearm and one beyond a hand.
CastMember ape_of(CastMember member) {
    Rig& rig = member.character.rig;
    for (const Role role : {Role::left_lower_arm, Role::left_hand, Role::right_lower_arm, Role::right_hand}) {
        for (Pose* pose : {&rig.skeleton.rest, &rig.reference_pose}) {
            (*pose)[index_of(role)].position = (*pose)[index_of(role)].position * 1.8F;
        }
    }
    const Transform midway{yaw(0.3F), rig.reference_pose[index_of(Role::left_hand)].position / 2};
    for (const Role parent : {Role::left_lower_arm, Role::left_hand}) {
        rig.opposites.push_back(
            rig.skeleton.add(std::string("on ") + role_info(parent).name, index_of(parent), midway));
        rig.reference_pose.push_back(midway);
    }
    member.character.retarget.arm_spacing = 0.3F;
    return member;
}

/// The mannequin, an ape that is retargeted, and the mannequin taken for a rig of no known kind.
Bundle with_three_bodies(Bundle bundle) {
    Cast& cast = bundle.cast;
    cast.members.push_back(ape_of(cast.members.front()));
    auto motions = std::make_shared<MotionSet>(*cast.repertoires.front().motions);
    motions->rig.humanoid.reset();
    cast.repertoires.push_back({motions, cast.repertoires.front().graph});
    CastMember generic = cast.members.front();
    generic.character.rig = motions->rig;
    generic.repertoire = 1;
    cast.members.push_back(generic);
    return bundle;
}

/// An override and an additive layer, blended.
Project layered_project() {
    Project project = few_clips();
    project.crowd.animate = Animate::graph;
    const Id tree = add_node(project, project.graph.output, node_key::kBlendTree, {});
    set_default_state(project.graph, tree);
    const Id blend = add_node(project, tree, "blend", {});
    set_property(project.graph, blend, "weight", 0.4F);
    for (const auto& [mode, input] : {std::pair{"override", "a"}, {"additive", "b"}}) {
        const Id layer = add_node(project, tree, "layer", {});
        set_property(project.graph, layer, "mode", std::string(mode));
        set_property(project.graph, layer, "weight", 0.7F);
        for (const auto& [clip, port] : {std::pair{"Walk", "base"}, {"Jog", "layer"}}) {
            add_link(project, {add_node_for(project, tree, clip_named(project, clip).id, {}), "pose"},
                     {layer, port});
        }
        add_link(project, {layer, "pose"}, {blend, input});
    }
    return project;
}

// It is small enough for Oclgrind.
TEST(DevicePoses, EveryKernelAgreesInAFewSmallCases) {
    const Bundle layered = with_three_bodies(*bake(layered_project()));
    TwinCrowds twins(with_three_bodies(*bake(few_clips())), 6);
    std::printf("Poses on %s\n", twins.device().name().c_str());
    twins.each([](Crowd& crowd) { crowd.remove_agent(3); });
    twins.run(2);
    twins.each([&](Crowd& crowd) { crowd.recast(layered.cast, 6); });
    const DeviceWork work = twins.run(3);
    EXPECT_EQ(work.sampled, 15);
    EXPECT_GE(work.new_offsets, 5);
    for (const int steps : work.steps) {
        EXPECT_GT(steps, 0);
    }
}

/// Long enough for every agent to be given a new direction and speed, and to change its motion for them.
void expect_agreement_over_transitions(Project project, const std::function<Bundle(Bundle)>& recast = {}) {
    constexpr int kAgents = 12;
    constexpr int kTicks = 7 * kTickHz;
    for (const Animate animate : {Animate::matching, Animate::graph}) {
        SCOPED_TRACE(animate == Animate::graph ? "graph" : "matching");
        project.crowd.animate = animate;
        const Bundle bundle = *bake(project);
        const DeviceWork work = TwinCrowds(recast ? recast(bundle) : bundle, kAgents).run(kTicks);
        EXPECT_EQ(work.shared, kAgents * kTicks);
        EXPECT_EQ(work.spared_ticks, kTicks - 1);
        EXPECT_GT(work.sampled, work.shared / 2);
        EXPECT_GT(work.new_offsets, animate == Animate::matching ? kAgents : -1);
        EXPECT_LT(work.new_offsets, work.shared / 5) << "Offsets stay on the device between jumps.";
    }
}

TEST(DevicePoses, AgreeOverTransitionsOnEachKindOfBody) {
    expect_agreement_over_transitions(few_clips(), with_three_bodies);
}

TEST(DevicePoses, AgreeOverTransitionsOnRealCharactersInRealCapture) {
    THRONG_NEEDS_REAL_DATA();
    expect_agreement_over_transitions(
        real_project({"locomotion/accad", "characters/AnimationLibrary_Godot_Standard.gltf",
                      "characters/CesiumMan.glb", "characters/Knight.glb", "characters/Male_Casual.fbx",
                      "characters/RobotExpressive.glb", "characters/Fox.glb"}));
}

TEST(DevicePoses, ShowStylesSizesAndMuscleLimits) {
    Project project = few_clips();
    project.crowd.manner = {.styles = {{"drunk", 1}}, .variation = 1};
    Bundle bundle = with_three_bodies(*bake(project));
    bundle.cast.members.push_back(bundle.cast.members[1]);
    bundle.cast.members.back().character.retarget.muscle_limits["leftLowerArm.bend"] = {1, 1.2F};
    const DeviceWork work = TwinCrowds(bundle, 8).run(kTickHz);
    EXPECT_EQ(work.whole, 2 * kTickHz);
    EXPECT_EQ(work.shared, 6 * kTickHz);
}

TEST(DevicePoses, ShowIkAndRagdollsAndLeaveThemTheSameRun) {
    Project project = few_clips();
    const Id reach = project.new_id();
    project.matching.nodes.push_back(
        {reach, ik_key::kReach, {{"space", std::string(ik_key::kWorldSpace)}, {"range_m", 4.0F}}});
    project.matching.links.push_back({project.new_id(), project.matching.output, "pose", reach, "pose"});
    project.matching.output = reach;
    Bundle bundle = *bake(project);
    bundle.cast.members = {ape_of(bundle.cast.members.front())};
    TwinCrowds twins(bundle, 24);
    const DeviceWork reaching = twins.run(kTickHz);
    EXPECT_GT(reaching.whole, 0);
    EXPECT_GT(reaching.shared, reaching.whole);

    twins.each([](Crowd& crowd) { crowd.tick(); });
    twins.each([](Crowd& crowd) { crowd.push(shove(1, kLeft * 400)); });
    twins.each([](Crowd& crowd) { crowd.push(shove(20, kForward * 60)); });
    twins.run(kTickHz);
    EXPECT_TRUE(twins.native().is_down(1));
    twins.run(6 * kTickHz);
}

TEST(DevicePoses, FollowAStationsStairsAndThoseWhoComeAndGo) {
    add_shipped_packs();
    Project project = new_project();
    ASSERT_TRUE(apply_template(project, "station"));
    Bundle bundle = *bake(project);
    bundle.cast.members.push_back(ape_of(bundle.cast.members.front()));
    TwinCrowds twins(bundle, 20, Scenario::scene);
    EXPECT_GT(twins.run(12 * kTickHz).shared, 0);
    const std::vector<int>& serials = twins.native().agents().serial;
    EXPECT_GT(*std::max_element(serials.begin(), serials.end()), 20);
}

TEST(DevicePoses, StayRightAfterTicksThatWereNotDrawnARewindAndANewSize) {
    const Bundle bundle = with_three_bodies(*bake(few_clips()));
    TwinCrowds twins(bundle, 9);
    twins.run(kTickHz);
    std::vector<std::shared_ptr<const CrowdState>> saves;
    twins.each([&](Crowd& crowd) { saves.push_back(crowd.save()); });
    for (int round = 0; round < 8; ++round) {
        for (int tick = 0; tick < 23; ++tick) {
            twins.each([](Crowd& crowd) { crowd.tick(); });
        }
        EXPECT_LT(twins.difference(), kPoseTolerance);
    }
    auto save = saves.begin();
    twins.each([&](Crowd& crowd) { crowd.restore(**save++); });
    EXPECT_LT(twins.difference(), kPoseTolerance);
    twins.run(10);
    twins.each([&](Crowd& crowd) { crowd.recast(bundle.cast, 40); });
    twins.run(10);
}

TEST(DevicePoses, TheProcessorPosesOnlyTheLegsThatItHandsOver) {
    Bundle bundle = *bake(few_clips());
    bundle.cast.members = {ape_of(bundle.cast.members.front())};
    Runtime runtime = crowd_of(bundle, Scenario::wander, 1);
    Crowd& crowd = runtime.crowd();
    crowd.tick();
    const Pose before(crowd.pose(0).begin(), crowd.pose(0).end());
    crowd.hand_over_poses(Handover::instead);
    run_for(runtime, 0.2F);
    EXPECT_NE(crowd.pose(0)[index_of(Role::left_foot)], before[index_of(Role::left_foot)]);
    EXPECT_EQ(crowd.pose(0)[index_of(Role::left_hand)], before[index_of(Role::left_hand)]);
}

TEST(DevicePoses, AWrongJointOrMatrixIsSeen) {
    Runtime runtime = crowd_of(*bake(few_clips()), Scenario::wander, 2);
    runtime.tick();
    DrawnPoses right;
    draw_natively(runtime.crowd(), right);
    DrawnPoses wrong = right;
    wrong.skin.back().rotation = yaw(2e-4F) * wrong.skin.back().rotation;
    EXPECT_GT(largest_difference(runtime.crowd(), right, wrong), kPoseTolerance);
    wrong.joints.front().position.x = NAN;
    EXPECT_EQ(largest_difference(runtime.crowd(), right, wrong), INFINITY);
}

#ifdef __linux__

TEST(DevicePoses, FiveDispatchesServeAnyCrowd) {
    TwinCrowds twins(with_three_bodies(*bake(few_clips())), 300);
    watched_driver() = {};
    twins.run(1);
    EXPECT_EQ(watched_driver().dispatches, 5);
}

TEST(DevicePoses, WhicheverCallFailsTheProcessorTakesOverWithANotice) {
    Runtime runtime = crowd_of(*bake(few_clips()), Scenario::wander, 3);
    runtime.crowd().hand_over_poses(Handover::beside);
    runtime.tick();
    const auto device = open_pose_device().value();
    DrawnPoses poses;
    for (int call = 0;; ++call) {
        PoseDrawer drawer(device);
        watched_driver() = {.failing_call = call};
        drawer.draw(runtime.crowd(), poses);
        if (watched_driver().calls <= call) {
            EXPECT_GT(call, 15);
            break;
        }
        EXPECT_FALSE(drawer.has_device());
        EXPECT_TRUE(poses.joints.empty() && poses.skin.empty());
        EXPECT_TRUE(drawer.notice().starts_with("OpenCL could not make the poses")) << drawer.notice();
    }
    watched_driver() = {};
    DrawnPoses expected;
    draw_natively(runtime.crowd(), expected);
    EXPECT_LT(largest_difference(runtime.crowd(), expected, poses), kPoseTolerance);
}

TEST(DevicePoses, TheirTrialRunsOnceForAKindOfCrowd) {
    const ScratchFolder cache;
    setenv("THRONG_CACHE_DIR", cache.path().c_str(), 1);
    const auto bundle = bake(few_clips());
    const Trial first = try_pose_devices(bundle->cast, {.agents = 10}, Parallel());
    watched_driver() = {};
    const Trial second = try_pose_devices(bundle->cast, {.agents = 20}, Parallel());
    unsetenv("THRONG_CACHE_DIR");
    EXPECT_FALSE(first.cached);
    EXPECT_TRUE(std::isfinite(first.opencl_seconds.at(0))) << "It ran, and agreed.";
    EXPECT_TRUE(second.cached);
    EXPECT_EQ(second.opencl_seconds, first.opencl_seconds);
    EXPECT_EQ(watched_driver().dispatches, 0);
}

#endif

TEST(Trial, OnlyAClearlyFasterDeviceWins) {
    EXPECT_EQ(Trial().winner(), kNativeDevice);
    EXPECT_EQ((Trial{1, {0.9, INFINITY}}).winner(), kNativeDevice);
    EXPECT_EQ((Trial{1, {0.7, 0.5, INFINITY}}).winner(), 1);
}

}  // namespace
}  // namespace throng::test
