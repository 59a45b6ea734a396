#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "engine/graph/nodes/basic_nodes.h"
#include "tests/engine/behaviour/reference_tree.h"
#include "tests/engine/behaviour/tree_bench.h"

namespace throng::test {
namespace {

constexpr int kSharedProperties = 3;

int draw(int count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

ReferenceNode draw_tree(int depth) {
    const bool is_leaf = depth == 0 || draw(5) == 0;
    const int kind = is_leaf ? draw(ReferenceNode::guard)
                             : ReferenceNode::guard + draw(ReferenceNode::kinds - ReferenceNode::guard);
    ReferenceNode node{static_cast<ReferenceNode::Kind>(kind), draw(9), draw(kSharedProperties), draw(3) > 0};
    for (int count = is_leaf ? 0 : kind < ReferenceNode::sequence ? 1 : 2 + draw(3); count > 0; --count) {
        node.children.push_back(draw_tree(depth - 1));
    }
    return node;
}

/// The type and the properties of the node that means the same.
std::pair<std::string, Properties> stored_form(const ReferenceNode& node, Id property) {
    constexpr std::array kEnds{"all", "any", "first"};
    const float seconds = static_cast<float>(node.number) * kTickSeconds;
    const std::array<std::pair<std::string, Properties>, ReferenceNode::kinds> forms{
        {{"wait", {{"seconds", seconds}}},
         {"set_property", {{"parameter", property}}},
         {"set_property", {{"parameter", property}, {"number", node.number % 2}}},
         {"move_to", {{"point", TreeBench::kSomeItem}}},
         {"bool_condition", {{"parameter", property}}},
         {"condition", {{"limit", node.number}}},
         {"bool_condition", {{"parameter", property}, {"keeps_checking", node.option}}},
         {"invert", {}},
         {"repeat", {{"times", node.number}, {"despite_failure", node.option}}},
         {"cooldown", {{"seconds", seconds}}},
         {"subtree", {}},
         {"sequence", {}},
         {"selector", {{"interrupts", node.option}}},
         {"random_selector", {}},
         {"parallel", {{"ends", std::string(kEnds[node.number % kEnds.size()])}}}}};
    return forms[node.kind];
}

void build(TreeBench& bench, Id parent, ReferenceNode& node) {
    const auto property = [&](int index) { return bench.graph.parameters[index].id; };
    const auto [type, properties] = stored_form(node, property(node.property));
    Id below = node.id = bench.add(parent, type, properties);
    if (node.kind == ReferenceNode::count) {
        const Id sum = bench.feed(node.id, "number", "arithmetic", "value", {{"b", 1.0F}});
        bench.feed(sum, "a", "parameter", "value", {{"parameter", property(node.property)}});
    } else if (node.kind == ReferenceNode::test_sum) {
        const Id sum = bench.feed(node.id, "value", "arithmetic", "value");
        bench.feed(sum, "a", "parameter", "value", {{"parameter", property(0)}});
        bench.feed(sum, "b", "parameter", "value", {{"parameter", property(1)}});
    } else if (node.kind == ReferenceNode::subtree) {
        below = bench.add_behaviour();
        bench.node(node.id).properties["behaviour"] = bench.node(below).parent;
    }
    for (ReferenceNode& child : node.children) {
        build(bench, below, child);
    }
}

bool has_statuses_of(const BehaviourReport& report, const ReferenceNode& node) {
    return report.find(node.id)->status == node.status &&
           std::all_of(node.children.begin(), node.children.end(),
                       [&](const ReferenceNode& child) { return has_statuses_of(report, child); });
}

/// Changes properties and answers move orders at random, the same for both.
void stir(Random& events, TreeBench& bench, ReferenceAgent& agent) {
    if (events.below(6) == 0) {
        const int index = events.below(kSharedProperties);
        agent.properties[index] = events.below(2);
        bench.property(bench.graph.parameters[index].id) = {static_cast<float>(agent.properties[index])};
    }
    constexpr std::array kEndings{MoveProgress::State::arrived, MoveProgress::State::no_way_there};
    const auto state = events.below(5) == 0 ? kEndings[events.below(2)] : MoveProgress::State::moving;
    bench.world.progress = agent.progress = {agent.mover, state};
}

void runs_as_the_reference() {
    TreeBench bench;
    bench.think_every = draw(2) == 0 ? 1 : kThinkEveryTicks;
    bench.world.point = {Place::Kind::interest_point};
    ReferenceAgent agent;
    agent.seed = Random(TreeBench::kSeed).next() | 1U;
    agent.think_every = bench.think_every;
    for (int index = 0; index < kSharedProperties; ++index) {
        bench.add_property(DataType::number);
        agent.properties.push_back(0);
    }
    ReferenceNode root{.children = {draw_tree(3), draw_tree(4)}, .id = bench.root};
    for (ReferenceNode& child : root.children) {
        build(bench, bench.root, child);
    }
    RC_ASSERT(bench.bake().empty());

    Random events(draw(1 << 20));
    for (int now = 0; now < 240; ++now) {
        stir(events, bench, agent);
        if (now == 100) {
            bench.bake();  // Which must change nothing.
        }
        agent.tick(root, now);
        const Orders& orders = bench.tick();
        RC_ASSERT((orders.move ? orders.move->by : Id()).value == agent.mover.value);
        RC_ASSERT(has_statuses_of(bench.report(), root));
        for (int index = 0; index < kSharedProperties; ++index) {
            RC_ASSERT(bench.property(bench.graph.parameters[index].id)[0] ==
                      static_cast<float>(agent.properties[index]));
        }
    }
}

TEST(CompiledTrees, RunAsAPlainRecursiveReferenceDoes) {
    EXPECT_TRUE(rc::check([] {
        for (int tree = 0; tree < 5; ++tree) {
            runs_as_the_reference();
        }
    }));
}

}  // namespace
}  // namespace throng::test
