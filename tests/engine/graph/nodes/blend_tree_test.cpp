#include "engine/graph/nodes/bone_mask.h"
#include "tests/engine/graph/nodes/graph_bench.h"

namespace throng::test {
namespace {

using namespace std::string_literals;

constexpr float kWalkSpeed = 1.35F;
constexpr float kJogSpeed = 2.6F;
constexpr float kCurve = 0.45F;

class BlendTree : public GraphBench {
protected:
    /// The share of ticks on which a foot is low and still.
    float grounded(int ticks) {
        int planted = 0;
        std::array<Vec3, 4> before{};
        for (int done = 0; done <= ticks; ++done) {
            tick();
            const Transform step = to_transform(crowd().animation(0).step);
            const std::array now{joint(Role::left_toes), joint(Role::right_toes), joint(Role::left_foot),
                                 joint(Role::right_foot)};
            bool is_planted = false;
            for (std::size_t point = 0; point < now.size(); ++point) {
                is_planted = is_planted || (now[point].y < 0.12F &&
                                            distance(step * now[point], before[point]) * kTickHz < 0.3F);
            }
            planted += done > 0 && is_planted ? 1 : 0;
            before = now;
        }
        return static_cast<float>(planted) / static_cast<float>(ticks);
    }

    /// How far a joint goes back and forth in two seconds.
    float swing(Role role) {
        float low = 1e9F;
        float high = -1e9F;
        for (int done = 0; done < 2 * kTickHz; ++done) {
            tick();
            low = std::min(low, (joint(role) - joint(Role::hips)).z);
            high = std::max(high, (joint(role) - joint(Role::hips)).z);
        }
        return high - low;
    }

    /// Blends are then all that keeps feet in place.
    void unlock_feet() {
        for (ClipEntry& clip : project_.clips) {
            clip.corrections.lock_feet = false;
        }
    }

    /// What a value node of this type gives.
    Numbers result_of(const std::string& type, const Properties& properties,
                      const std::string& output = "value") {
        const Id clip = add_clip(add(root_, node_key::kBlendTree), "Walk");
        set_default_state(project_.graph, node(clip).parent);
        const Id formula = add(node(clip).parent, type, properties);
        link(formula, clip, "speed", output);
        bake();
        return activity(formula).value;
    }
};

TEST_F(BlendTree, AClipMovesTheAgentAtItsSpeedOrNotAtAll) {
    const Id clip = add_clip(root_, "Walk", {{"speed", 1.5F}});
    EXPECT_NEAR(mean_motion(240).position.z, 1.5F * kWalkSpeed, 0.05F);
    node(clip).properties["root_motion"] = false;
    bake();
    EXPECT_EQ(mean_motion(10), Placement());
    EXPECT_GT(swing(Role::left_foot), 0.4F);
}

TEST_F(BlendTree, AMirroredClipTurnsTheOtherWay) {
    add_clip(root_, "Walk curve left", {{"mirror", true}});
    EXPECT_NEAR(mean_motion(240).heading, -kCurve, 0.03F);
}

TEST_F(BlendTree, AClipPlayedOnceHoldsItsEndAndStops) {
    const Id clip = add_clip(root_, "Walk", {{"loop", "once"s}});
    tick(5 * kTickHz);
    EXPECT_EQ(value(clip), 1);
    EXPECT_EQ(mean_motion(10), Placement());
    EXPECT_EQ(pops_, 0);
}

TEST_F(BlendTree, AgentsCanStartALoopAtMomentsOfTheirOwn) {
    const Id clip = add_clip(root_, "Idle", {{"start_anywhere", true}});
    project_.crowd.agents = 2;
    tick();
    EXPECT_NE(crowd().probe(0, clip), crowd().probe(1, clip));
}

TEST_F(BlendTree, AWalkBlendedWithItsMirrorKeepsAFootDownOnlyInSync) {
    unlock_feet();
    const Id blend = add_blend("blend", {{"a", "Walk"}, {"b", "Walk"}});
    node(source_of(blend, "b")).properties["mirror"] = true;
    EXPECT_GT(grounded(240), 0.95F);
    node(blend).properties["sync"] = false;
    restart();
    EXPECT_LT(grounded(240), 0.2F);
}

TEST_F(BlendTree, ClipsOfOtherLengthsStayInStepForMinutes) {
    unlock_feet();
    add_blend("blend", {{"a", "Walk"}, {"b", "Stroll"}}, {{"weight", 0.4F}});
    tick(120 * kTickHz);
    EXPECT_GT(grounded(240), 0.9F);
    EXPECT_EQ(pops_, 0);
}

TEST_F(BlendTree, RootMotionIsBlendedWithThePose) {
    const Id blend = add_blend("blend", {{"a", "Walk curve left"}, {"b", "Sidestep left"}},
                               {{"weight", 0.25F}, {"sync", false}});
    const Placement motion = mean_motion(600);
    EXPECT_NEAR(motion.position.z, 0.75F * kWalkSpeed, 0.04F);
    EXPECT_NEAR(motion.position.x, 0.25F * 0.5F, 0.04F);
    EXPECT_NEAR(motion.heading, 0.75F * kCurve, 0.03F);
    EXPECT_FLOAT_EQ(weight(source_of(blend, "b")), 0.25F);
}

TEST_F(BlendTree, AWeightThatLeapsDoesNotPop) {
    for (const float smoothing_s : {0.3F, 0.0F}) {
        const Id blend = add_blend("blend", {{"a", "Walk"}, {"b", "Jog"}}, {{"smoothing_s", smoothing_s}});
        set_default_state(project_.graph, node(blend).parent);
        const Id share = control(blend, "weight", DataType::number);
        restart();
        for (int leap = 0; leap < 10; ++leap) {
            set(share, {static_cast<float>(leap % 2)});
            tick(71);
        }
        EXPECT_EQ(weight(source_of(blend, "b")), 1);
        EXPECT_EQ(pops_, 0) << smoothing_s;
    }
}

TEST_F(BlendTree, DirectWeightsAreSharesOfTheirSumAndNoneMeansTheFirst) {
    const Id blend = add_blend("direct_blend", {{"pose_1", "Walk"}, {"pose_2", "Jog"}, {"pose_3", "Stroll"}},
                               {{"count", 3}, {"weight_1", 0.2F}, {"weight_2", 0.6F}, {"weight_3", 0.0F}});
    tick();
    EXPECT_FLOAT_EQ(weight(source_of(blend, "pose_1")), 0.25F);
    EXPECT_FLOAT_EQ(weight(source_of(blend, "pose_2")), 0.75F);
    EXPECT_EQ(weight(source_of(blend, "pose_3")), 0);
    node(blend).properties["weight_1"] = node(blend).properties["weight_2"] = 0.0F;
    bake();
    tick(kTickHz);
    EXPECT_EQ(weight(source_of(blend, "pose_1")), 1);
}

TEST_F(BlendTree, AStyleChangesTheLookButNeitherSpeedNorTurn) {
    const Id style =
        add_blend("style_blend", {{"base", "Walk curve left"}, {"style", "Jog"}, {"neutral", "Walk"}},
                  {{"amount", 0.0F}});
    const Placement plain = mean_motion(200);
    const Vec3 plain_hand = joint(Role::left_hand);
    node(style).properties["amount"] = 1.0F;
    restart();
    EXPECT_EQ(mean_motion(200), plain);
    EXPECT_GT(distance(joint(Role::left_hand), plain_hand), 0.1F);
}

TEST_F(BlendTree, AStyleThatIsTheBaseItselfAddsNothing) {
    const Id style = add_blend("style_blend", {{"base", "Walk"}, {"style", "Walk"}}, {{"amount", 0.0F}});
    tick(100);
    const Vec3 plain_hand = joint(Role::left_hand);
    node(style).properties["amount"] = 1.0F;
    restart();
    tick(100);
    EXPECT_LT(distance(joint(Role::left_hand), plain_hand), 0.001F);
}

TEST_F(BlendTree, AStyleOverABlendSpaceLosesNoTurnAndKeepsAFootDown) {
    const Id style = add_blend("style_blend", {{"style", "Stroll"}}, {{"amount", 0.0F}});
    link(add(node(style).parent, node_key::kBlendSpace), style, "base");
    drive_ = {.speed_m_s = kWalkSpeed, .turn_rad_s = kCurve};
    tick(4 * kTickHz);
    const Vec3 plain_hand = joint(Role::left_hand);
    node(style).properties["amount"] = 1.0F;
    restart();
    tick(4 * kTickHz);
    EXPECT_GT(distance(joint(Role::left_hand), plain_hand), 0.005F);
    const Placement motion = mean_motion(480);
    EXPECT_NEAR(motion.position.z, kWalkSpeed, 0.05F * kWalkSpeed);
    EXPECT_NEAR(motion.heading, kCurve, radians(3));
    EXPECT_GT(grounded(240), 0.9F);
    EXPECT_EQ(pops_, 0);
}

TEST_F(BlendTree, TwoSpacesBlendInStepByAThirdParameter) {
    const Id blend = add_blend("blend", {});
    for (const auto& [input, axis, amount] :
         {std::tuple("a", "turn", 30.0F), std::tuple("b", "direction", 40.0F)}) {
        const Id space = add(node(blend).parent, node_key::kBlendSpace);
        link(space, blend, input);
        for (const Port& port : ports_in_place(project_.graph, node(space)).inputs) {
            const float asked = port.key == "speed" ? 1 : port.key == axis ? amount : 0;
            link(add(node(blend).parent, "constant", {{"number", asked}}), space, port.key, "value");
        }
    }
    set(control(blend, "weight", DataType::number), {0.5F});
    tick(2 * kTickHz);
    const Placement motion = mean_motion(480);
    EXPECT_NEAR(motion.heading, radians(15), radians(3));
    EXPECT_NEAR(motion.position.x, std::sin(radians(40)) / 2, 0.05F);
    EXPECT_GT(grounded(240), 0.8F);
    EXPECT_EQ(pops_, 0);
}

TEST_F(BlendTree, ASwitchFollowsABoolOrAnIntWithoutPops) {
    const Id by_flag = add_blend("switch", {{"pose_1", "Walk"}, {"pose_2", "Jog"}});
    const Id on = control(by_flag, "on", DataType::flag);
    tick(30);
    fire(on);
    tick(9);
    EXPECT_NEAR(weight(source_of(by_flag, "pose_2")), 0.5F, 0.01F);
    tick(kTickHz);
    EXPECT_NEAR(mean_motion(240).position.z, kJogSpeed, 0.05F);
    EXPECT_EQ(pops_, 0);

    const Id by_number = add_blend("switch", {{"pose_1", "Walk"}, {"pose_2", "Jog"}},
                                   {{"by", "int"s}, {"count", 3}, {"blend", "inertialise"s}});
    link(add_clip(node(by_number).parent, "Idle"), by_number, "pose_3");
    const Id number = control(by_number, "number", DataType::whole);
    set_default_state(project_.graph, node(by_number).parent);
    restart();
    tick(30);
    set(number, {7});
    tick();
    EXPECT_EQ(weight(source_of(by_number, "pose_3")), 1);
    tick(kTickHz);
    EXPECT_EQ(pops_, 0);
}

TEST_F(BlendTree, AnOverrideLayerMovesOnlyItsPartOfTheBody) {
    add_blend("layer", {{"base", "Walk"}, {"layer", "Idle"}}, {{"mask", "left_arm"s}});
    EXPECT_LT(swing(Role::left_hand), 0.5F * swing(Role::right_hand));
    EXPECT_NEAR(mean_motion(240).position.z, kWalkSpeed, 0.05F);
}

TEST_F(BlendTree, AnAdditiveLayerAddsHowAClipLeavesItsFirstFrame) {
    const Id layer =
        add_blend("layer", {{"base", "Idle"}, {"layer", "Jog"}}, {{"mode", "additive"s}, {"weight", 0.0F}});
    tick();
    const Vec3 idle_hand = joint(Role::left_hand);
    node(layer).properties["weight"] = 1.0F;
    restart();
    tick();
    EXPECT_LT(distance(joint(Role::left_hand), idle_hand), 0.06F);
    EXPECT_GT(swing(Role::left_hand), 0.2F);
    EXPECT_LT(swing(Role::left_foot), 0.05F);
}

TEST(BoneMask, PresetsWorkOnARigThatIsNoHumanoid) {
    Rig rig;
    for (const auto& [name, parent] : std::initializer_list<std::pair<const char*, int>>{{"hip", -1},
                                                                                         {"back", 0},
                                                                                         {"b_Head", 1},
                                                                                         {"hind.L", 0},
                                                                                         {"hind.R", 0},
                                                                                         {"fore.L", 1},
                                                                                         {"fore.R", 1}}) {
        rig.opposites.push_back(rig.skeleton.add(name, parent, {}));
    }
    rig.reference_pose = rig.skeleton.rest;
    rig.legs = {{"", 3, 3, 3}, {"", 4, 4, 4}, {"", 5, 5, 5}, {"", 6, 6, 6}};
    using Mask = std::vector<float>;
    EXPECT_EQ(bone_mask(rig, BodyPart::upper_body), (Mask{0, 1, 1, 0, 0, 1, 1}));
    EXPECT_EQ(bone_mask(rig, BodyPart::lower_body), (Mask{1, 0, 0, 1, 1, 0, 0}));
    EXPECT_EQ(bone_mask(rig, BodyPart::right_arm), (Mask{0, 0, 0, 0, 0, 0, 1}));
    EXPECT_EQ(bone_mask(rig, BodyPart::head), (Mask{0, 0, 1, 0, 0, 0, 0}));
    EXPECT_EQ(bone_mask(rig, BodyPart::from_joint, "back"), (Mask{0, 1, 1, 0, 0, 1, 1}));
    EXPECT_EQ(bone_mask(rig, BodyPart::from_joint, "tail"), Mask(7));
}

TEST_F(BlendTree, ValueNodesWorkOutWhatTheySay) {
    const auto of = [&](const char* type, const char* operation, const Value& a, const Value& b) {
        return result_of(type, {{"operation", std::string(operation)}, {"a", a}, {"b", b}})[0];
    };
    EXPECT_EQ(of("arithmetic", "subtract", 2.0F, 5.0F), -3);
    EXPECT_EQ(of("arithmetic", "divide", 2.0F, 0.0F), 0);
    EXPECT_EQ(of("arithmetic", "multiply", 1e6F, 1e6F), 1e6F);
    EXPECT_EQ(of("compare", "at_most", 2.0F, 2.0F), 1);
    EXPECT_EQ(of("compare", "below", 2.0F, 2.0F), 0);
    EXPECT_EQ(of("logic", "xor", true, true), 0);
    EXPECT_EQ(of("logic", "not", false, true), 1);
    EXPECT_EQ(result_of("constant", {{"type", "int"s}, {"number", 2.6F}})[0], 3);
    EXPECT_EQ(result_of("remap", {{"value", 3.0F}, {"from_high", 4.0F}, {"to_high", 8.0F}}, "result")[0], 6);
    EXPECT_EQ(result_of("remap", {{"value", 3.0F}}, "result")[0], 1);
    EXPECT_EQ(result_of("remap", {{"value", 3.0F}, {"clamp", false}}, "result")[0], 3);
    EXPECT_EQ(result_of("make_vector", {{"x", 3.0F}, {"y", 4.0F}, {"z", 9.0F}}, "vector"), (Numbers{3, 4}));
    EXPECT_EQ(value(project_.graph.nodes.back().id), 5) << "The conversion gives the vector's length.";
}

TEST_F(BlendTree, APartOfAVectorParameterCanSetASpeed) {
    const Id clip = add_clip(add(root_, node_key::kBlendTree), "Walk");
    const Id split = add(node(clip).parent, "split_vector", {{"size", 3}});
    link(split, clip, "speed", "z");
    set(control(split, "vector", DataType::vector3), {9, 9, 0.5F});
    EXPECT_NEAR(mean_motion(480).position.z, kWalkSpeed / 2, 0.03F);
}

TEST_F(BlendTree, AValueThatWouldTakeForeverIsRefused) {
    Id last = add_clip(add(root_, node_key::kBlendTree), "Walk");
    const Id tree = node(last).parent;
    for (int depth = 0; depth < 60; ++depth) {
        const Id sum = add(tree, "arithmetic");
        for (const char* input : depth == 0 ? std::vector{"speed"} : std::vector{"a", "b"}) {
            link(sum, last, input, "value");
        }
        last = sum;
    }
    const Baked baked = Baker().bake(project_);
    ASSERT_FALSE(baked.bundle);
    EXPECT_NE(baked.problems.front().message.find("steps to work out"), std::string::npos);
}

}  // namespace
}  // namespace throng::test
