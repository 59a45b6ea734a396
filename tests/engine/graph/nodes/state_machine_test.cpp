#include "tests/engine/graph/nodes/graph_bench.h"

namespace throng::test {
namespace {

using namespace std::string_literals;
using Is = Condition::Test;

class Machine : public GraphBench {
protected:
    void act(Id state, const std::string& table, Id parameter, const std::string& action, float amount = 1) {
        node(state).tables[table].push_back(
            {{"parameter", parameter}, {"action", action}, {"value", amount}});
    }

    /// Ticks until the node plays, or a minute's worth.
    int ticks_until(Id state) {
        int ticks = 0;
        for (; weight(state) == 0 && ticks < 60 * kTickHz; ++ticks) {
            tick();
        }
        return ticks;
    }

    Id walk_ = add_clip(root_, "Walk");
    Id jog_ = add_clip(root_, "Jog");
    Id idle_ = add_clip(root_, "Idle");
    Id go_ = add_parameter(DataType::trigger);
    Id other_ = add_parameter(DataType::trigger);
};

TEST_F(Machine, ItStartsInItsDefaultState) {
    set_default_state(project_.graph, jog_);
    tick();
    EXPECT_EQ(weight(jog_), 1);
    EXPECT_EQ(weight(walk_), 0);
}

TEST_F(Machine, ATransitionUsesUpItsTriggerAndShowsHowFarItIs) {
    const Id there = transition(walk_, jog_, {{go_}}, {{"duration_s", 1.0F}});
    transition(jog_, walk_, {{go_}});
    tick(10);
    fire(go_);
    tick(15);
    EXPECT_EQ(activity(go_).value, Numbers());
    EXPECT_NEAR(weight(there), 0.25F, 1e-3F);
    EXPECT_NEAR(weight(jog_), crossfade_weight(0.25F), 1e-3F);
    EXPECT_FLOAT_EQ(weight(walk_) + weight(jog_), 1);
    tick(2 * kTickHz);
    EXPECT_EQ(weight(jog_), 1);
    EXPECT_EQ(weight(there), 0);
    EXPECT_EQ(pops_, 0);
}

TEST_F(Machine, ConditionsTestEveryTypeOfParameter) {
    const auto passes = [&](DataType type, const Numbers& held, Condition condition) {
        project_.graph.links.clear();
        condition.parameter = add_parameter(type);
        transition(walk_, jog_, {condition});
        restart();
        set(condition.parameter, held);
        tick(3);
        return weight(jog_) > 0;
    };
    EXPECT_TRUE(passes(DataType::flag, {0}, {.test = Is::off}));
    EXPECT_FALSE(passes(DataType::flag, {0}, {.test = Is::on}));
    EXPECT_TRUE(passes(DataType::whole, {3}, {.test = Is::equal, .value = 3}));
    EXPECT_FALSE(passes(DataType::whole, {3}, {.test = Is::unequal, .value = 3}));
    EXPECT_TRUE(passes(DataType::number, {-3}, {.test = Is::size_above, .value = 2}));
    EXPECT_FALSE(passes(DataType::number, {-3}, {.test = Is::above, .value = 2}));
    EXPECT_TRUE(passes(DataType::vector2, {3, 4}, {{}, VectorPart::length, Is::equal, 5}));
    EXPECT_FALSE(passes(DataType::vector3, {0, 0, 4}, {{}, VectorPart::z, Is::below, 1}));
    EXPECT_TRUE(passes(DataType::vector4, {0, 0, 0, 2}, {{}, VectorPart::w, Is::above, 1}));
}

TEST_F(Machine, ATransitionNeedsAllItsConditionsOrAnyOne) {
    const Id link = transition(walk_, jog_, {{go_}, {other_}});
    fire(go_);
    tick(5);
    EXPECT_EQ(weight(jog_), 0);
    set_property(project_.graph, link, "match", "any"s);
    bake();
    tick();
    EXPECT_GT(weight(jog_), 0);
}

TEST_F(Machine, TheHigherPriorityWins) {
    transition(walk_, jog_, {{go_}});
    transition(walk_, idle_, {{go_}}, {{"priority", 1}});
    fire(go_);
    tick(kTickHz);
    EXPECT_EQ(weight(idle_), 1);
}

TEST_F(Machine, AnExitTimeComesRoundOnEachLapOfALoop) {
    transition(walk_, jog_, {{go_}}, {{"has_exit_time", true}, {"exit_time", 0.25F}});
    while (value(walk_) < 0.5F) {
        tick();
    }
    fire(go_);
    EXPECT_GT(ticks_until(jog_), 30);
    EXPECT_NEAR(value(walk_), 0.25F, 0.04F);
}

TEST_F(Machine, AnOffsetStartsTheNewStatePartWayIn) {
    transition(walk_, idle_, {{go_}}, {{"offset", 0.6F}});
    fire(go_);
    ticks_until(idle_);
    EXPECT_NEAR(value(idle_), 0.6F, 0.01F);
}

TEST_F(Machine, FootSyncCarriesTheStrideIntoTheNewState) {
    const Id link = transition(walk_, jog_, {{go_}}, {{"blend", "inertialise"s}});
    const auto greatest_skip = [&] {
        float most = 0;
        for (int wait = 10; wait < 70; wait += 15) {
            restart();
            tick(wait);
            const float before = crowd().animation(0).gait->phase;
            fire(go_);
            tick();
            most = std::max(most, std::abs(std::remainder(crowd().animation(0).gait->phase - before, 1.0F)));
        }
        return most;
    };
    EXPECT_LT(greatest_skip(), 0.03F);
    set_property(project_.graph, link, "sync", false);
    EXPECT_GT(greatest_skip(), 0.3F);
}

TEST_F(Machine, TheInterruptionSourceSaysWhoseTransitionsMayCutIn) {
    const Id stroll = add_clip(root_, "Stroll");
    const Id first = transition(walk_, jog_, {{go_}}, {{"duration_s", 2.0F}});
    transition(walk_, idle_, {{other_}});
    transition(jog_, stroll, {{other_}});
    const std::map<std::string, Id> ends{{"none", jog_},
                                         {"current", idle_},
                                         {"next", stroll},
                                         {"current_then_next", idle_},
                                         {"next_then_current", stroll}};
    for (const auto& [source, end] : ends) {
        set_property(project_.graph, first, "interruption", source);
        restart();
        fire(go_);
        tick(70);
        fire(other_);
        tick(30);
        EXPECT_GT(weight(end), 0.9F) << source;
        EXPECT_EQ(pops_, 0) << source;
    }
}

TEST_F(Machine, InterruptingAtAnyMomentNeverPops) {
    std::vector<Id> triggers;
    for (const Id state : {walk_, jog_, idle_, add_clip(root_, "Sidestep left")}) {
        for (const char* blend : {"crossfade", "inertialise"}) {
            triggers.push_back(add_parameter(DataType::trigger));
            transition(any_state(root_), state, {{triggers.back()}},
                       {{"blend", std::string(blend)}, {"duration_s", 0.4F}});
        }
    }
    Random random(1);
    for (int change = 0; change < 200; ++change) {
        fire(triggers[random.below(static_cast<int>(triggers.size()))]);
        tick(1 + random.below(30));
    }
    EXPECT_EQ(pops_, 0);
}

TEST_F(Machine, AStateCanTransitionToItself) {
    transition(walk_, walk_, {{go_}}, {{"sync", false}});
    tick(40);
    fire(go_);
    tick();
    EXPECT_LT(value(walk_), 0.02F);
    tick(kTickHz);
    EXPECT_EQ(pops_, 0);
}

TEST_F(Machine, AConditionThatStaysTrueLeadsFromAnyStateOnlyOnce) {
    const Id flag = add_parameter(DataType::flag);
    const Id entries = add_parameter(DataType::whole);
    transition(any_state(root_), jog_, {{flag}});
    transition(any_state(root_), idle_, {{flag}});
    act(jog_, "on_enter", entries, "add");
    tick(5);
    fire(flag);
    tick(2 * kTickHz);
    EXPECT_EQ(weight(jog_), 1);
    EXPECT_EQ(value(entries), 1);
}

TEST_F(Machine, ActionsRunOnEnteringWhileInAndOnLeaving) {
    const Id timer = add_parameter(DataType::number);
    const Id mood = add_parameter(DataType::number);
    act(walk_, "on_enter", mood, "set", 7);
    act(walk_, "on_update", timer, "add");
    act(walk_, "on_exit", timer, "reset");
    act(walk_, "on_exit", go_, "fire");
    transition(walk_, jog_, {{timer, {}, Is::above, 0.5F}});
    transition(jog_, idle_, {{go_}});
    EXPECT_NEAR(ticks_until(jog_), 31, 1);
    EXPECT_EQ(value(mood), 7);
    EXPECT_EQ(value(timer), 0);
    EXPECT_LT(ticks_until(idle_), kTickHz);
}

TEST_F(Machine, ATriggerLeadsIntoANestedMachineAndOnToItsState) {
    const Id nested = add(root_, node_key::kStateMachine);
    const Id first = add_clip(nested, "Stroll");
    const Id second = add_clip(nested, "Turn on the spot left 90");
    const Id exits = add_parameter(DataType::whole);
    act(second, "on_exit", exits, "add");
    transition(any_state(nested), second, {{other_}});
    transition(walk_, nested, {{go_}, {other_}}, {{"match", "any"s}});
    transition(nested, walk_, {}, {{"has_exit_time", true}});
    tick(5);
    fire(other_);
    tick(kTickHz);
    EXPECT_EQ(weight(second), 1);
    EXPECT_EQ(activity(other_).value, Numbers());
    ticks_until(walk_);
    tick(kTickHz);
    EXPECT_EQ(value(exits), 1);
    fire(go_);
    tick(kTickHz);
    EXPECT_EQ(weight(first), 1);
}

TEST_F(Machine, ATurnFadingIntoAWalkDoesNotDriftSideways) {
    const Id turn = add_clip(root_, "Turn on the spot left 90");
    set_default_state(project_.graph, turn);
    transition(turn, walk_, {}, {{"has_exit_time", true}, {"exit_time", 0.38F}, {"duration_s", 0.8F}});
    ticks_until(walk_);
    const Placement motion = mean_motion(kTickHz);
    EXPECT_GT(motion.heading, 0.3F);
    EXPECT_GT(motion.position.z, 0.5F);
    EXPECT_LT(std::abs(motion.position.x), 0.04F);
}

TEST_F(Machine, AnEditLeavesARunningTransitionRunning) {
    const Id link = transition(walk_, jog_, {{go_}}, {{"duration_s", 1.0F}});
    fire(go_);
    tick(31);
    const float shown = value(jog_);
    transition(any_state(root_), idle_, {{other_}}, {{"priority", 5}});
    set_default_state(project_.graph, jog_);
    transition(jog_, walk_, {{other_}});
    bake();
    tick();
    EXPECT_NEAR(weight(link), 31.0F / kTickHz, 1e-3F);
    EXPECT_NEAR(value(jog_), shown, 0.02F);
    EXPECT_GT(weight(walk_), 0.4F);

    delete_from_graph(project_.graph, std::span(&jog_, 1));
    bake();
    tick(kTickHz);
    EXPECT_EQ(weight(walk_), 1);
    EXPECT_EQ(pops_, 0);
}

TEST_F(Machine, MotionMatchingCanBeLeftForAClipAndComeBack) {
    const Id matching = add(root_, "motion_matching");
    node(idle_).properties["loop"] = "once"s;
    set_default_state(project_.graph, matching);
    transition(matching, idle_, {{go_}}, {{"duration_s", 0.4F}});
    transition(idle_, matching, {}, {{"has_exit_time", true}, {"exit_time", 0.3F}, {"duration_s", 0.4F}});
    drive_.speed_m_s = 1.35F;
    tick(3 * kTickHz);
    fire(go_);
    tick(30);
    EXPECT_EQ(weight(idle_), 1);
    const std::int64_t searches = crowd().searches();
    tick(10);
    EXPECT_EQ(crowd().searches(), searches);
    ticks_until(matching);
    tick(2 * kTickHz);
    EXPECT_NEAR(mean_motion(240).position.z, 1.35F, 0.1F);
    EXPECT_EQ(pops_, 0);
}

TEST_F(Machine, ATickAllocatesNothing) {
    const Id layer = add_blend("layer", {{"layer", "Idle"}}, {{"mode", "additive"s}});
    const Id tree = node(layer).parent;
    const Id blend = add(tree, "blend");
    link(blend, layer, "base");
    link(add_clip(tree, "Jog"), blend, "a");
    link(add_clip(tree, "Walk"), blend, "b");
    const Id timer = control(blend, "weight", DataType::number);
    act(tree, "on_update", timer, "add");
    act(tree, "on_exit", timer, "reset");
    transition(walk_, tree, {}, {{"has_exit_time", true}, {"exit_time", 0.2F}});
    transition(tree, walk_, {{timer, {}, Is::above, 0.7F}}, {{"blend", "inertialise"s}});
    tick(5 * kTickHz);
    const std::size_t before = allocations();
    for (int done = 0; done < 5 * kTickHz; ++done) {
        crowd().tick();
    }
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(before, 0U);
}

}  // namespace
}  // namespace throng::test
