#include "engine/bake/baker.h"
#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/document/graphs/graph_layout.h"
#include "engine/document/graphs/graph_problems.h"
#include "engine/document/graphs/node_reference.h"
#include "engine/graph/graph_check.h"
#include "plugins/shipped_packs.h"
#include "tests/engine/document/graphs/graph_project.h"

namespace throng::test {
namespace {

using namespace std::string_literals;
using Answer = LinkVerdict::Answer;

class GraphEdits : public GraphProject {
protected:
    /// Applies the fix of the problem that says these words, and checks that it is then gone.
    void fix(std::string_view words, Id subject) {
        const auto find = [&]() -> std::optional<Diagnostic> {
            for (const Diagnostic& problem : find_graph_problems(project_)) {
                if (problem.subject == subject && says(problem.message, words)) {
                    return problem;
                }
            }
            return std::nullopt;
        };
        ASSERT_TRUE(find()) << words;
        const std::optional<GraphFix> found = find_fix(project_, *find());
        ASSERT_TRUE(found) << words;
        found->apply(project_);
        EXPECT_FALSE(find()) << words;
    }

    Id tree_ = add(root_, node_key::kBlendTree);
    Id output_ = fixture_of(graph_, tree_);
    Id walk_ = add_node_for(project_, tree_, clip_named("Walk"), {});
};

TEST_F(GraphEdits, EachContainerTakesItsOwnKindsOfNode) {
    const auto offers = [&](Id container, const char* key) {
        const std::vector<const NodeType*> types = addable_types(graph_, container);
        return std::count(types.begin(), types.end(), &type_named(key)) == 1;
    };
    EXPECT_TRUE(offers(root_, "motion_matching") && offers(tree_, "blend") && offers(tree_, "state_machine"));
    EXPECT_FALSE(offers(root_, "blend") || offers(tree_, "output") || offers(root_, "transition"));
    EXPECT_FALSE(add(root_, "blend") || add(walk_, "clip") || add(tree_, "no such type"));
    EXPECT_TRUE(can_add_node_for(project_, tree_, graph_.parameters[0].id));
    EXPECT_FALSE(can_add_node_for(project_, root_, graph_.parameters[0].id));
    EXPECT_NE(type_in_place(graph_, tree_).table("on_enter"), nullptr);
    EXPECT_EQ(type_in_place(graph_, walk_).table("on_enter"), nullptr);
}

TEST_F(GraphEdits, ATreeComesWithAnOutputThatItsFirstPoseIsLinkedTo) {
    EXPECT_EQ(source_of(output_, "pose"), walk_);
    const Id blend = add(tree_, "blend");
    add_link(project_, {walk_, "pose"}, {blend, "a"});
    EXPECT_EQ(source_of(blend, "a"), walk_);
    EXPECT_EQ(source_of(output_, "pose"), blend);
}

TEST_F(GraphEdits, TitlesAndSummariesUseTheUsersNames) {
    EXPECT_EQ(node_title(project_, node(walk_)), "Walk");
    EXPECT_EQ(node_title(project_, node(add(tree_, "arithmetic"))), "A + B");
    EXPECT_EQ(transition_summary(graph_, graph_.links.front()), "Speed > 0.06 or |Turn| > 4");
    EXPECT_EQ(users_of(graph_, clip_named("Walk")), std::vector{walk_});
    EXPECT_EQ(path_to(graph_, walk_), (std::vector{root_, tree_, walk_}));
}

TEST_F(GraphEdits, DeletingTakesContentsAndLinksButSparesWhatMustStay) {
    const Graph first = new_project().graph;
    add_link(project_, {tree_}, {node_titled("Idle")});
    set_default_state(graph_, tree_);
    delete_from_graph(graph_, std::array{root_, fixture_of(graph_, root_), tree_});
    EXPECT_EQ(graph_, first);
}

TEST_F(GraphEdits, ARefusedLinkSaysWhy) {
    const Id a = add(tree_, "blend");
    const Id b = add(tree_, "blend");
    const Id sum = add(tree_, "arithmetic");
    add_link(project_, {a, "pose"}, {b, "a"});
    const auto refusal = [&](const LinkEnd& from, const LinkEnd& to) {
        const Graph before = graph_;
        EXPECT_FALSE(add_link(project_, from, to));
        EXPECT_EQ(graph_, before);
        return can_link(graph_, from, to).reason;
    };
    EXPECT_PRED2(says, refusal({sum, "value"}, {a, "a"}), "cannot be turned");
    EXPECT_PRED2(says, refusal({b, "pose"}, {a, "a"}), "circle");
    EXPECT_PRED2(says, refusal({sum, "value"}, {sum, "a"}), "circle");
    EXPECT_PRED2(says, refusal({a, "pose"}, {b, "b"}), "only one place");
    EXPECT_PRED2(says, refusal({tree_}, {fixture_of(graph_, root_)}), "Any State");
    EXPECT_PRED2(says, refusal({tree_}, {add(root_, "comment")}), "to a state");
    EXPECT_PRED2(says, refusal({tree_}, {walk_}), "same graph");
}

TEST_F(GraphEdits, AConversionIsPutInAndFollowsTheParametersType) {
    const Id flag = add_parameter(project_, "Speed", DataType::flag);
    EXPECT_EQ(graph_.parameters.back().name, "Speed 2");
    const Id reader = add_node_for(project_, tree_, flag, {});
    EXPECT_EQ(can_link(graph_, {reader, "value"}, {walk_, "speed"}).answer, Answer::converted);
    add_link(project_, {reader, "value"}, {walk_, "speed"});
    EXPECT_EQ(source_of(source_of(walk_, "speed"), "value"), reader);

    const Id logic = add(tree_, "logic");
    add_link(project_, {reader, "value"}, {logic, "a"});
    retype_parameter(project_, flag, DataType::vector3);
    EXPECT_EQ(source_of(source_of(logic, "a"), "value"), reader);
    for (const Link& link : graph_.links) {
        EXPECT_TRUE(!link.type.empty() || fits_its_ports(graph_, link));
    }
    delete_parameter(graph_, flag);
    EXPECT_EQ(find_by_id(graph_.nodes, reader), nullptr);
}

TEST_F(GraphEdits, APortThatGoesTakesItsLinkWithIt) {
    const Id blend = add(tree_, "direct_blend");
    set_property(graph_, blend, "count", 3);
    ASSERT_TRUE(add_link(project_, {walk_, "pose"}, {blend, "pose_3"}));
    set_property(graph_, blend, "count", 2);
    EXPECT_FALSE(source_of(blend, "pose_3"));
}

TEST_F(GraphEdits, NestingStopsAtItsLimit) {
    for (Id container = root_; container;) {
        container = add(container, node_key::kStateMachine);
    }
    EXPECT_EQ(path_to(graph_, graph_.nodes.back().id).size(), kMaxGraphNesting);
    EXPECT_FALSE(find_graph_fault(graph_));
}

TEST_F(GraphEdits, EvidentFixesMendTheirProblems) {
    const Id way_back = add_link(project_, {tree_}, {node_titled("Idle")});
    fix("never taken", way_back);
    fix("never plays", tree_);
    delete_from_graph(graph_, std::array{graph_.links[2].id});
    fix("nothing linked", output_);
    EXPECT_TRUE(find_graph_problems(project_).empty());

    delete_parameter(graph_, graph_.parameters.back().id);
    fix("parameter that was deleted", graph_.links[3].id);
    remove_items(project_, std::array{clip_named("Walk")});
    fix("clip that was deleted", walk_);
    graph_ = {};
    fix("no graph", {});
}

TEST_F(GraphEdits, OnlyAProblemInWhatPlaysStopsTheBake) {
    remove_items(project_, std::array{clip_named("Walk")});
    Baker baker;
    const auto severities = [&](bool runs) {
        const Baked baked = baker.bake(project_);
        EXPECT_EQ(baked.bundle != nullptr, runs);
        std::vector<Severity> found;
        for (const Diagnostic& problem : baked.problems) {
            if (problem.subject == walk_ && find_fix(project_, problem)) {
                found.push_back(problem.severity);
            }
        }
        return found;
    };
    project_.crowd.animate = Animate::graph;
    EXPECT_EQ(severities(true), std::vector{Severity::warning});
    set_default_state(graph_, tree_);
    EXPECT_EQ(severities(false), std::vector{Severity::error});
    project_.crowd.animate = Animate::matching;
    EXPECT_EQ(severities(true), std::vector{Severity::warning});
}

TEST_F(GraphEdits, LayoutLeavesNoOverlapsAndTreesFlowToTheRight) {
    Random random(1);
    std::vector<Id> states{tree_};
    std::vector<Id> sums;
    for (int count = 0; count < 250; ++count) {
        states.push_back(add(root_, "clip"));
        sums.push_back(add(tree_, "arithmetic"));
    }
    for (int count = 0; count < 300; ++count) {
        add_link(project_, {states[random.below(251)]}, {states[random.below(251)]});
        add_link(project_, {sums[random.below(250)], "value"},
                 {sums[random.below(250)], count % 2 == 0 ? "a" : "b"});
    }
    lay_out_graph(graph_, root_, size_for_layout);
    lay_out_graph(graph_, tree_, size_for_layout);
    EXPECT_FALSE(has_overlap(graph_, size_for_layout));
    for (const Link& link : graph_.links) {
        const Node& from = node(link.from);
        EXPECT_TRUE(!link.type.empty() ||
                    from.position.x + size_for_layout(from).x < node(link.to).position.x);
    }
}

TEST_F(GraphEdits, LayoutKeepsACommentRoundItsNodes) {
    const Id comment = add(tree_, "comment");
    lay_out_graph(graph_, tree_, [&](const Node& node) {
        return node.id == comment ? CanvasPoint{320, 180} : size_for_layout(node);
    });
    EXPECT_LT(node(comment).position.x, node(walk_).position.x);
    EXPECT_GT(node(comment).position.x + stored_or(node(comment).properties, "width", 0.0F),
              node(walk_).position.x + size_for_layout(node(walk_)).x);
}

TEST(NodeReference, ThePageIsUpToDate) {
    add_shipped_packs();
    EXPECT_TRUE(read_file(tests_folder() / "../docs/node-reference.md", 1 << 20) ==
                node_reference(built_in_nodes()))
        << "Run: throng nodes > docs/node-reference.md";
}

}  // namespace
}  // namespace throng::test
