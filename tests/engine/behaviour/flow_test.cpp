#include <gtest/gtest.h>

#include "engine/graph/compiled_graph.h"
#include "tests/engine/behaviour/tree_bench.h"

namespace throng::test {
namespace {

class TreeFlow : public testing::Test, protected TreeBench {
protected:
    TreeFlow() { world.point = {Place::Kind::interest_point, 0, {5, 0, 0}}; }

    Id wait(Id parent, float seconds) { return add(parent, "wait", {{"seconds", seconds}}); }
    Id when_raining(Id parent) { return add(parent, "bool_condition", {{"parameter", rain_}}); }
    Id go(Id parent) { return add(parent, "move_to", {{"point", kSomeItem}}); }
    int starts_of(Id id, int ticks) {
        int starts = 0;
        for (int done = 0; done < ticks; ++done) {
            tick();
            starts += entered(id) ? 1 : 0;
        }
        return starts;
    }
    std::string only_error() {
        const std::vector<Diagnostic> problems = bake();
        tick(3);
        return problems.size() == 1 && has_error(problems) ? problems[0].message : "";
    }

    Id rain_ = add_property(DataType::flag);
};

TEST_F(TreeFlow, ChildrenRunFromLeftToRight) {
    const Id older = go(root);
    const Id newer = go(root);
    node(newer).position.x = node(older).position.x - 1;
    EXPECT_EQ(tick().move->by, newer);
}

TEST_F(TreeFlow, ASequenceResumesItsRunningChildAndDoesNotTestAgain) {
    const Id sequence = add(root, "sequence");
    when_raining(sequence);
    const Id move = go(sequence);
    property(rain_) = {1};
    tick();
    property(rain_) = {0};
    EXPECT_EQ(starts_of(move, 30), 0);
    EXPECT_EQ(status(move), NodeStatus::running);
}

TEST_F(TreeFlow, AHigherBranchPreEmptsAWaitWhichThenStartsAfresh) {
    const Id shelter = go(when_raining(root));
    const Id idle = wait(root, 1);
    tick(50);
    property(rain_) = {1};
    EXPECT_EQ(tick().move->by, shelter);
    EXPECT_EQ(status(idle), NodeStatus::idle);
    property(rain_) = {0};
    EXPECT_FALSE(tick(60).move);
    EXPECT_EQ(status(idle), NodeStatus::running);
    tick();
    EXPECT_EQ(status(idle), NodeStatus::success);
}

TEST_F(TreeFlow, ASlowConditionDoesNotRestartTheActionForEver) {
    const Id slow = add(root, "sequence");
    wait(slow, 0.2F);
    when_raining(slow);
    const Id action = wait(root, 2);
    EXPECT_EQ(starts_of(action, 12 + 121), 1);
    EXPECT_EQ(status(action), NodeStatus::success);
}

TEST_F(TreeFlow, ABranchThatFailedTakesOverAgainWhenItsConditionComesAnew) {
    const Id shelter = go(when_raining(root));
    wait(root, 100);
    property(rain_) = {1};
    tick();
    answer(MoveProgress::State::no_way_there);
    EXPECT_EQ(starts_of(shelter, 30), 0);
    property(rain_) = {0};
    tick();
    property(rain_) = {1};
    EXPECT_EQ(starts_of(shelter, 1), 1);
}

TEST_F(TreeFlow, AWaitIsExactAndAChangeIsSeenWithinATenthOfASecond) {
    think_every = kThinkEveryTicks;
    const Id shelter = go(when_raining(root));
    const Id idle = wait(root, 0.25F);
    tick(15);
    EXPECT_EQ(status(idle), NodeStatus::running);
    tick();
    EXPECT_EQ(status(idle), NodeStatus::success);
    tick(3);
    property(rain_) = {1};
    EXPECT_EQ(starts_of(shelter, kThinkEveryTicks), 1);
    for (int done = 0; done < 20; ++done) {
        EXPECT_TRUE(tick().move) << "Orders hold between thoughts.";
    }
}

TEST_F(TreeFlow, LinksCarryTheValuesFromBeforeTheTick) {
    const Id both = add(root, "parallel", {{"ends", std::string("first")}});
    const Id sequence = add(both, "sequence");
    add(sequence, "set_property", {{"parameter", rain_}});
    const Id afterwards = when_raining(sequence);
    const Id beside = when_raining(both);
    tick(2);
    EXPECT_EQ(status(beside), NodeStatus::failure);
    EXPECT_EQ(status(afterwards), NodeStatus::success);
}

TEST_F(TreeFlow, ARandomSelectorPicksByItsWeights) {
    const Id selector = add(root, "random_selector");
    node(selector).tables["chances"] = {{{"weight", 3.0F}}, {{"weight", 0.0F}}};
    const Id often = wait(selector, 0);
    const Id never = wait(selector, 0);
    wait(selector, 0);
    EXPECT_NEAR(starts_of(often, 2000), 1500, 70);
    EXPECT_EQ(status(never), NodeStatus::idle);
}

TEST_F(TreeFlow, EachUseOfASubtreeHasItsOwnState) {
    const Id other = add_behaviour();
    const Id rested = wait(add(other, "cooldown"), 0);
    const Id sequence = add(root, "sequence");
    add(sequence, "subtree", {{"behaviour", node(other).parent}});
    add(sequence, "subtree", {{"behaviour", node(other).parent}});
    tick();
    EXPECT_EQ(status(sequence), NodeStatus::success);
    EXPECT_TRUE(entered(rested));
    tick();
    EXPECT_EQ(status(sequence), NodeStatus::failure);
}

TEST_F(TreeFlow, SubtreesThatRunEachOtherAreErrorsOnThoseNodes) {
    const Id other = add_behaviour();
    const Id there = add(root, "subtree", {{"behaviour", node(other).parent}});
    const Id back = add(other, "subtree", {{"behaviour", node(root).parent}});
    const std::vector<Diagnostic> problems = bake();
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].subject, back);
    EXPECT_EQ(problems[1].subject, there);
    tick();
    EXPECT_NE(reason(back).find("leads back"), std::string::npos);
}

TEST_F(TreeFlow, BranchesInACircleAreAnError) {
    const Id top = add(root, "sequence");
    const Id below = add(top, "sequence");
    graph.links.push_back({.id = Id{500}, .from = below, .to = top, .type = "branch"});
    EXPECT_NE(only_error().find("leads back to itself"), std::string::npos);
}

TEST_F(TreeFlow, ATreeThatIsTooDeepIsAnError) {
    Id parent = root;
    for (int depth = 0; depth < kMostTreeDepth + 50; ++depth) {
        parent = add(parent, "sequence");
    }
    EXPECT_NE(only_error().find("deep"), std::string::npos);
}

TEST_F(TreeFlow, SubtreesThatDoubleAtEachStepAreStopped) {
    Id user = root;
    for (int step = 0; step < 30; ++step) {
        const Id used = add_behaviour();
        add(user, "subtree", {{"behaviour", node(used).parent}});
        add(user, "subtree", {{"behaviour", node(used).parent}});
        user = used;
    }
    const std::vector<Diagnostic> problems = bake();
    ASSERT_TRUE(has_error(problems));
    EXPECT_NE(problems[0].message.find("5000 nodes"), std::string::npos);
}

TEST_F(TreeFlow, AHalfBuiltNodeIsAWarningAndFailsWithIt) {
    const Id unfinished = add(root, "move_to");
    const Id next = go(root);
    const std::vector<Diagnostic> problems = bake();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].severity, Severity::warning);
    EXPECT_EQ(tick().move->by, next);
    EXPECT_EQ(reason(unfinished), problems[0].message);
}

TEST_F(TreeFlow, AnEditLeavesOtherNodesRunningAndRestartsTheEditedOne) {
    const Id sequence = add(root, "sequence");
    const Id first = wait(sequence, 0.1F);
    const Id second = wait(sequence, 1);
    tick(30);
    node(wait(sequence, 5)).position.x = -1;
    bake();
    EXPECT_EQ(starts_of(second, 10), 0);
    EXPECT_EQ(status(second), NodeStatus::running);
    node(second).properties["seconds"] = 0.05F;
    bake();
    EXPECT_EQ(starts_of(first, 4), 0);
    EXPECT_EQ(status(second), NodeStatus::success);
}

TEST_F(TreeFlow, AConditionThatFailsAtOnceIsNoBreakpoint) {
    const Id guard = when_raining(root);
    wait(guard, 9);
    EXPECT_EQ(starts_of(guard, 10), 0);
    EXPECT_EQ(reason(guard), "\"Rain\" is off.");
    property(rain_) = {1};
    EXPECT_EQ(starts_of(guard, 10), 1);
}

TEST_F(TreeFlow, ATickAllocatesNothing) {
    const Id all = add(root, "parallel");
    const Id move = add(add(all, "repeat"), "move_to");
    feed(move, "goal", "any_interest_point", "place", {{"type", std::string(40, 'b')}});
    feed(add(add(all, "random_selector"), "look_at_place"), "target", "random_spot", "place");
    add(all, "animate", {{"clip", kSomeItem}});
    add(all, "set_property", {{"parameter", rain_}});
    ASSERT_TRUE(bake().empty());
    const std::size_t before = allocations();
    tick(300);
    EXPECT_EQ(allocations(), before);
    EXPECT_TRUE(orders.move);
}

}  // namespace
}  // namespace throng::test
