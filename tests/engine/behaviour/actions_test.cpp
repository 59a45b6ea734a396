#include <gtest/gtest.h>

#include <set>

#include "engine/graph/data_types.h"
#include "tests/engine/behaviour/tree_bench.h"

namespace throng::test {
namespace {

using Progress = MoveProgress::State;

class TreeActions : public testing::Test, protected TreeBench {
protected:
    TreeActions() { world.point = {Place::Kind::interest_point, 2, {0, 0, 5}}; }

    Numbers value_of(Id id) {
        const BehaviourReport all = report();
        return std::find_if(all.values.begin(), all.values.end(),
                            [id](const ValueReport& each) { return each.node == id; })
            ->value;
    }
    /// The x of each point that it makes for, until it ends.
    std::vector<float> points_walked(std::size_t most) {
        std::vector<float> walked;
        while (walked.size() < most && tick().move) {
            walked.push_back(orders.move->goal.position.x);
            answer(Progress::arrived);
        }
        return walked;
    }
};

TEST_F(TreeActions, MoveToKeepsItsGoalSearchesOnceAndStaysItsTime) {
    const Id move = add(root, "move_to", {{"stay", 0.5F}, {"pace", 1.5F}, {"urgency", 0.5F}});
    feed(move, "goal", "nearest_interest_point", "place");
    EXPECT_FLOAT_EQ(tick().move->pace_m_s, 2.5F);
    world.point.index = 3;
    EXPECT_EQ(tick(20).move->goal.index, 2);
    EXPECT_EQ(world.searches, 1);
    answer(Progress::arrived);
    EXPECT_TRUE(tick(30).move);
    EXPECT_FALSE(tick().move);
    EXPECT_EQ(status(move), NodeStatus::success);
}

TEST_F(TreeActions, AnUnreachableGoalFailsTheNodeAndSaysWhyWhileItTriesAgain) {
    const Id move = add(root, "move_to", {{"point", kSomeItem}});
    tick();
    answer(Progress::no_way_there);
    tick();
    EXPECT_EQ(status(move), NodeStatus::failure);
    tick();
    EXPECT_EQ(status(move), NodeStatus::running);
    EXPECT_NE(reason(move).find("cannot be reached"), std::string::npos);
    answer(Progress::moving);
    tick();
    EXPECT_EQ(reason(move), "");
}

TEST_F(TreeActions, MoveToFollowsTheNearestAgentThatMeetsTheConditionUntilItLeaves) {
    const Id age = add_property(DataType::number);
    world.agents = {{}, {{1, 0, 0}, {{10}}}, {{4, 0, 0}, {{70}}}, {{6, 0, 0}, {{80}}}};
    const Id move = add(root, "move_to");
    feed(move, "goal", "nearest_agent", "place", {{"parameter", age}, {"limit", 60.0F}});
    EXPECT_EQ(tick().move->goal.index, 2);
    world.agents[2].position.x = 9;
    EXPECT_EQ(tick().move->goal.position.x, 9);
    world.agents[2].present = false;
    EXPECT_FALSE(tick().move);
    EXPECT_EQ(reason(move), "The goal has left the scene.");
}

TEST_F(TreeActions, APathIsJoinedAtItsNearestPointAndWalkedToItsEndOrRound) {
    world.path_points = {{-4, 0, 0}, {1, 0, 0}, {5, 0, 0}};
    const Id follow = add(root, "follow_path");
    EXPECT_EQ(points_walked(9), (std::vector<float>{1, 5}));
    world.path_closed = true;
    EXPECT_EQ(points_walked(9), (std::vector<float>{1, 5, -4, 1}));
    world.path_closed = false;
    node(follow).properties = {{"endless", true}, {"backwards", true}};
    bake();
    EXPECT_EQ(points_walked(6), (std::vector<float>{1, -4, 1, 5, 1, -4}));
}

TEST_F(TreeActions, LineOfSightNeedsRangeAngleAndAClearWay) {
    const Id sight = add(root, "line_of_sight", {{"point", kSomeItem}, {"angle", 90.0F}, {"range", 6.0F}});
    const auto objection = [&] {
        tick();
        return reason(sight);
    };
    heading = radians(44);
    EXPECT_EQ(objection(), "");
    world.walled = true;
    EXPECT_EQ(objection(), "An obstacle hides the target.");
    heading = radians(46);
    EXPECT_EQ(objection(), "The target is outside the field of view.");
    world.point.position.z = 6.1F;
    EXPECT_EQ(objection(), "The target is too far away.");
}

TEST_F(TreeActions, AnimatePlaysToTheEndAndTakesANewTakeEachTime) {
    const Id animate = add(root, "animate", {{"clip", kSomeItem}, {"speed", 2.0F}, {"with_motion", true}});
    const Performance first = tick(10).performance;
    EXPECT_EQ(first, (Performance{kSomeItem, 2, false, true, first.take}));
    EXPECT_EQ(behaviours->clips(), std::vector{kSomeItem});
    world.performed = first.take;
    EXPECT_FALSE(tick().performance.clip);
    EXPECT_EQ(status(animate), NodeStatus::success);
    EXPECT_NE(tick().performance.take, first.take);
}

TEST_F(TreeActions, AParallelThatEndsTakesBackItsBranchesOrders) {
    const Id both = add(root, "parallel", {{"ends", std::string("any")}});
    add(both, "look_at_place", {{"point", kSomeItem}, {"seconds", 0.0F}});
    add(both, "wait", {{"seconds", 0.1F}});
    EXPECT_EQ(tick(6).look_at, (Vec3{0, 1.5F, 5}));
    EXPECT_FALSE(tick().look_at);
}

TEST_F(TreeActions, AnImpulseIsOrderedOnOneTickAndAForceForItsTime) {
    think_every = kThinkEveryTicks;
    const Id sequence = add(root, "sequence");
    add(sequence, "push", {{"prop", kSomeItem}});
    add(sequence, "push", {{"prop", kSomeItem}, {"kind", std::string("force")}, {"seconds", 0.25F}});
    add(sequence, "wait");
    std::map<PushOrder::Kind, int> ticks;
    while (tick().push) {
        ++ticks[orders.push->kind];
    }
    EXPECT_EQ(ticks,
              (std::map<PushOrder::Kind, int>{{PushOrder::Kind::impulse, 1}, {PushOrder::Kind::force, 15}}));
}

TEST_F(TreeActions, AScenesPropertyIsSetThroughTheWorld) {
    const Id light = add_property(DataType::number, ParameterScope::scene);
    const Id set = add(root, "set_property", {{"parameter", light}});
    const Id away = feed(set, "number", "distance_to", "distance");
    feed(away, "to", "item_place", "place", {{"interest_point", kSomeItem}});
    tick();
    EXPECT_EQ(world.scene_writes[0], Numbers{5});
    EXPECT_EQ(property(light), Numbers{});
    EXPECT_EQ(value_of(away), Numbers{5});
}

TEST_F(TreeActions, ARandomNumberLastsAsLongAsItIsTold) {
    std::map<std::string, Id> sources;
    for (const std::string draws : {"each_time", "every", "once"}) {
        sources[draws] = feed(add(root, "condition"), "value", "random", "value",
                              {{"low", 2.0F}, {"high", 3.0F}, {"draws", draws}, {"seconds", 0.5F}});
    }
    std::map<std::string, std::set<float>> seen;
    for (int done = 0; done < 91; ++done) {
        tick();
        for (const auto& [draws, source] : sources) {
            EXPECT_NEAR(*seen[draws].insert(value_of(source)[0]).first, 2.5F, 0.5F);
        }
    }
    EXPECT_EQ(seen["each_time"].size(), 91U);
    EXPECT_EQ(seen["every"].size(), 4U);
    EXPECT_EQ(seen["once"].size(), 1U);
}

TEST(Places, BecomeVectorsAndFlagsButNoNumbers) {
    const Numbers bench = to_numbers({Place::Kind::interest_point, 40, {1, 2, 3}});
    EXPECT_EQ(convert_value(bench, DataType::place, DataType::vector3), (Numbers{1, 2, 3}));
    EXPECT_EQ(convert_value(bench, DataType::place, DataType::vector2), (Numbers{1, 3}));
    EXPECT_EQ(convert_value(to_numbers({Place::Kind::spot}), DataType::place, DataType::flag), Numbers{1});
    EXPECT_EQ(convert_value({}, DataType::place, DataType::flag), Numbers{});
    const Place spot = to_place(convert_value({4, 5}, DataType::vector2, DataType::place));
    EXPECT_EQ(spot.kind, Place::Kind::spot);
    EXPECT_EQ(spot.position, (Vec3{4, 0, 5}));
    EXPECT_FALSE(can_convert(DataType::place, DataType::number));
    EXPECT_FALSE(can_convert(DataType::flag, DataType::place));
}

}  // namespace
}  // namespace throng::test
