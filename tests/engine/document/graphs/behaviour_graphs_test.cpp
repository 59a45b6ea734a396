#include <fstream>

#include "engine/behaviour/behaviour_nodes.h"
#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/crowd/scene/scene.h"
#include "engine/document/graphs/behaviour_library.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_problems.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/graphs/tree_layout.h"
#include "engine/graph/graph_check.h"
#include "plugins/shipped_packs.h"
#include "tests/engine/document/graphs/graph_project.h"

namespace throng::test {
namespace {

class BehaviourGraphs : public GraphProject {
protected:
    static std::string sample() {
        return read_file(tests_folder() / "engine/document/samples/version-1.throng-behaviour.json", 1 << 20)
            .value();
    }
    static std::string with_tree(const std::string& tree) {
        return R"({"format": "throng-behaviour", "version": 1, "name": "T", "tree": )" + tree + "}";
    }
    Id add_item(const char* type, const std::string& name) {
        const Id item = add(find_or_add_scene(project_), type);
        node(item).name = name;
        return item;
    }
    Id add_sample() { return add_behaviour_from_text(project_, sample()).value().root; }
    Id named_by(Id id, const char* key) { return stored_or(node(id).properties, key, Id()); }
    bool has_problem(Id subject, std::string_view words) {
        const std::vector<Diagnostic> problems = find_graph_problems(project_);
        return std::any_of(problems.begin(), problems.end(), [&](const Diagnostic& problem) {
            return problem.subject == subject && says(problem.message, words);
        });
    }
};

TEST_F(BehaviourGraphs, AChildHasOneParentAndNoBranchMakesACircle) {
    const Id tree = add_behaviour(project_, "Tree");
    const Id top = fixture_of(graph_, tree);
    const Id sequence = add(tree, behaviour_key::kSequence);
    const Id invert = add(tree, behaviour_key::kInvert);
    const Id wait = add(tree, behaviour_key::kWait);
    const Id other = add(tree, behaviour_key::kWait);
    EXPECT_EQ(children_of(graph_, top), std::vector{sequence}) << "The first node hangs from the root.";
    EXPECT_TRUE(has_problem(wait, "never runs"));

    add_link(project_, {sequence}, {invert});
    add_link(project_, {sequence}, {wait});
    node(invert).position.x = 10;
    EXPECT_EQ(children_of(graph_, sequence), (std::vector{wait, invert}));
    EXPECT_FALSE(has_problem(wait, "never runs"));
    add_link(project_, {invert}, {wait});
    EXPECT_EQ(children_of(graph_, sequence), std::vector{invert});
    add_link(project_, {invert}, {other});
    EXPECT_EQ(children_of(graph_, invert), std::vector{other}) << "It takes one child.";

    EXPECT_TRUE(says(can_link(graph_, {invert}, {sequence}).reason, "circle"));
    EXPECT_TRUE(says(can_link(graph_, {sequence}, {sequence}).reason, "circle"));
    EXPECT_TRUE(says(can_link(graph_, {wait}, {other}).reason, "takes no children"));
    EXPECT_TRUE(says(can_link(graph_, {sequence}, {top}).reason, "no parent"));
    const Id place = add(tree, behaviour_key::kOwnPlace);
    EXPECT_TRUE(says(can_link(graph_, {sequence}, {place}).reason, "A value"));
    EXPECT_FALSE(can_link(graph_, {place, "place"}, {wait, "seconds"}));
    while (std::ssize(children_of(graph_, sequence)) < kMostBranches) {
        ASSERT_TRUE(add_link(project_, {sequence}, {add(tree, behaviour_key::kWait)}));
    }
    EXPECT_TRUE(says(can_link(graph_, {sequence}, {wait}).reason, "at most"));
}

TEST_F(BehaviourGraphs, TheVersion1SampleOpensAndFindsWhatItNames) {
    const Id path = add_item(scene_key::kPath, "Promenade");
    const AddedRoot added = add_behaviour_from_text(project_, "\xEF\xBB\xBF" + sample()).value();
    EXPECT_TRUE(added.missing.empty());
    EXPECT_EQ(node(added.root).name, "Keep dry");
    EXPECT_EQ(named_by(node_titled("Follow path"), "path"), path);
    EXPECT_EQ(named_by(node_titled("Animate"), "clip"), clip_named("Idle"));
    EXPECT_EQ(named_by(node_titled("Subtree"), "behaviour"), behaviour_named(graph_, "Rest a while"));
    EXPECT_EQ(source_of(node_titled("Run for cover"), "goal"), node_titled("Nearest interest point"));
    EXPECT_EQ(source_of(node_titled("Look at"), "target"), node_titled("Nearest interest point"));
    EXPECT_EQ(children_of(graph_, node_titled("Selector")),
              (std::vector{node_titled("Bool condition"), node_titled("Subtree")}));
    const Parameter& rain = *find_by_id(graph_.parameters, named_by(node_titled("Rain"), "parameter"));
    EXPECT_EQ(rain.scope, ParameterScope::scene);
    EXPECT_EQ(graph_.parameters.back().initial[0], 4);
    EXPECT_TRUE(find_graph_problems(project_).empty());

    Project bare;
    EXPECT_EQ(add_behaviour_from_text(bare, sample()).value().missing,
              (std::vector<std::string>{"Idle", "Promenade"}));
}

TEST_F(BehaviourGraphs, EveryShippedBehaviourAndTheSampleComeBackFromTheirText) {
    add_shipped_packs();
    add_item(scene_key::kPath, "Promenade");
    std::vector<BehaviourEntry> entries = shipped_behaviours();
    entries.push_back(read_behaviour_entry(sample()).value());
    for (const BehaviourEntry& entry : entries) {
        SCOPED_TRACE(entry.name);
        Project first = project_;
        const Result<AddedRoot> added = add_behaviour_from_text(first, entry.text);
        ASSERT_TRUE(added) << added.error().message();
        const std::string text = behaviour_to_text(first, added->root);
        Project second = project_;
        const Id again = add_behaviour_from_text(second, text).value().root;
        EXPECT_EQ(behaviour_to_text(second, again), text);
        EXPECT_EQ(second.graph.nodes.size(), first.graph.nodes.size());
        EXPECT_EQ(second.graph.links.size(), first.graph.links.size());
        EXPECT_EQ(find_or_add_behaviour(second, entry).value().root, again);
    }
}

TEST_F(BehaviourGraphs, TheOrderInTheTextCountsAndNotThePlaces) {
    ASSERT_TRUE(
        add_behaviour_from_text(project_, with_tree(R"([{"node": "wait", "name": "A", "at": [300, 90]},
                                                               {"node": "wait", "name": "B", "at": [0, 90]}])")));
    EXPECT_LT(node(node_titled("A")).position.x, node(node_titled("B")).position.x);
}

TEST_F(BehaviourGraphs, ABadFileSaysWhatIsWrongAndWhereAndChangesNothing) {
    const Project before = project_;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not valid JSON"},
        {"{\n\n,", "line 3"},
        {"[1]", "not a Throng behaviour"},
        {std::string(200, '['), "nested more than"},
        {std::string(kMaxBehaviourFileBytes + 1, ' '), "larger than 2 MiB"},
        {R"({"format": "throng-behaviour", "version": 2})", "A newer Throng"},
        {R"({"format": "throng-behaviour", "version": 1, "tree": []})", R"(lacks "name")"},
        {with_tree("7"), R"("tree" should be an object)"},
        {with_tree(R"({"node": "wiat"})"), "misspelt"},
        {with_tree(R"({"node": "blend_space"})"), "no node of a behaviour tree"},
        {with_tree(R"({"node": "wait", "childs": []})"), "can have only node, name"},
        {with_tree(R"({"node": "wait", "settings": {"secs": 1}})"), "only seconds"},
        {with_tree(R"({"node": "wait", "settings": {"seconds": -1}})"),
         R"("tree/settings/seconds" should be a number from 0)"},
        {with_tree(R"({"node": "wait", "settings": {"seconds": 1e99}})"), "too large"},
        {with_tree(R"({"node": "parallel", "settings": {"ends": "never"}})"), "one of all, any"},
        {with_tree(R"({"node": "wait", "children": [{"node": "wait"}]})"), "takes no children"},
        {with_tree(R"({"node": "invert", "children": [{"node": "wait"}, {"node": "wait"}]})"), "only one"},
        {with_tree(R"({"node": "wait", "inputs": {"seconds": {"property": "Age"}}})"),
         R"(file's "properties")"},
        {with_tree(R"({"node": "wait", "inputs": {"seconds": {"from": "x"}}})"), R"("id" of a node)"},
        {with_tree(R"({"node": "wait", "inputs": {"seconds": {"node": "wait"}}})"), "gives a value"},
        {with_tree(R"({"node": "wait", "inputs": {"seconds": {"node": "own_place"}}})"), "cannot be linked"},
        {with_tree(
             R"({"node": "wait", "inputs": {"seconds": {"node": "random", "id": "r", "inputs": {"low": {"from": "r"}}}}})"),
         "circle"},
    };
    for (const auto& [text, words] : cases) {
        const Result<AddedRoot> added = add_behaviour_from_text(project_, text);
        ASSERT_FALSE(added) << words;
        EXPECT_TRUE(says(added.error().cause, words)) << added.error().cause;
    }
    EXPECT_TRUE(project_ == before);
}

TEST_F(BehaviourGraphs, ADamagedFileIsRefusedOrGivesASoundGraph) {
    Random random(5);
    const std::string whole = sample();
    for (int round = 0; round < 200; ++round) {
        std::string text = whole;
        const std::size_t start = random.next() % text.size();
        text.erase(start, random.next() % 40);
        Project project;
        if (add_behaviour_from_text(project, text)) {
            EXPECT_FALSE(find_graph_fault(project.graph)) << text;
        } else {
            EXPECT_TRUE(project.graph.nodes.empty());
        }
    }
}

TEST_F(BehaviourGraphs, TheAnimationIsRemadeSavedAndLoadedWithoutTouchingTheRest) {
    give_behaviour(graph_, add_item(scene_key::kPopulation, "Crowd"), add_sample());
    add_parameter(project_, "Unused", DataType::flag);
    const Graph rest = without_animation(graph_);
    EXPECT_TRUE(has_first_machine(project_));
    EXPECT_EQ(clips_named_by(graph_), clips_named_by(new_project().graph));

    ASSERT_TRUE(save_graph(project_, folder_ / "a.json"));
    EXPECT_FALSE(says(read_file(folder_ / "a.json", 1 << 20).value(), "Rain"));
    delete_from_graph(graph_, std::vector{node_titled("Locomotion")});
    EXPECT_FALSE(has_first_machine(project_));
    make_first_machine(project_);
    EXPECT_TRUE(without_animation(graph_) == rest);
    ASSERT_TRUE(load_graph(project_, folder_ / "a.json"));
    EXPECT_TRUE(without_animation(graph_) == rest);
    EXPECT_TRUE(node_titled("Locomotion"));
}

TEST_F(BehaviourGraphs, WhatIsDeletedLeavesNoHiddenReference) {
    const Id path = add_item(scene_key::kPath, "Promenade");
    const Id crowd = add_item(scene_key::kPopulation, "Crowd");
    const Id bench = add_item(scene_key::kInterestPoint, "Bench");
    add_sample();
    const Id rest = behaviour_named(graph_, "Rest a while");
    const Id idle = clip_named("Idle");
    give_behaviour(graph_, crowd, rest);
    node(bench).tables["slots"] = {{{"loop", idle}}};

    remove_items(project_, std::span(&idle, 1));
    EXPECT_EQ(node(bench).tables["slots"], (std::vector<Properties>{{{"loop", Id()}}})) << "The slot stays.";
    delete_from_graph(graph_, std::span(&path, 1));
    EXPECT_TRUE(has_problem(node_titled("Follow path"), "scene item that was deleted"));
    delete_root(graph_, rest);
    EXPECT_FALSE(behaviour_given_to(graph_, crowd));
    EXPECT_TRUE(has_problem(node_titled("Subtree"), "behaviour that was deleted"));
    EXPECT_FALSE(find_graph_fault(graph_));
}

TEST_F(BehaviourGraphs, CopiesKeepWhatTheyNameAndASceneBringsItsBehaviours) {
    add_item(scene_key::kPath, "Promenade");
    const Id second_path = add_item(scene_key::kPath, "Promenade");
    const Id tree = add_sample();
    give_behaviour(graph_, add_item(scene_key::kPopulation, "Crowd"), tree);
    const Id follow = node_titled("Follow path");
    set_property(graph_, follow, "path", second_path);
    const Id pasted =
        paste_nodes(project_, tree, copy_nodes(project_, std::span(&follow, 1)), {}).value().at(0);
    EXPECT_EQ(named_by(pasted, "path"), second_path);
    EXPECT_EQ(named_by(duplicate_nodes(project_, std::span(&follow, 1)).at(0), "path"), second_path);

    const Id twin = duplicate_behaviour(project_, tree);
    EXPECT_EQ(node(twin).name, "Keep dry 2");
    EXPECT_EQ(behaviours_of(graph_).size(), 3U) << "The subtree is shared.";

    Project other = new_project();
    const std::string text = root_to_text(project_, scene_of(graph_));
    ASSERT_TRUE(add_root_from_text(other, text, node_key::kScene));
    ASSERT_TRUE(add_root_from_text(other, text, node_key::kScene));
    EXPECT_EQ(behaviours_of(other.graph).size(), 2U);
    ASSERT_EQ(recruiters_of(other.graph).size(), 1U);
    EXPECT_EQ(behaviour_given_to(other.graph, recruiters_of(other.graph)[0]),
              behaviour_named(other.graph, "Keep dry"));
    for (const Diagnostic& problem : find_graph_problems(other)) {
        EXPECT_FALSE(says(problem.message, "deleted")) << problem.message;
    }
    EXPECT_FALSE(add_root_from_text(other, text, node_key::kBehaviour));
}

TEST_F(BehaviourGraphs, LayoutKeepsTheOrderOfChildrenAndOverlapsNothing) {
    Random random(3);
    graph_ = {};
    const Id tree = add_behaviour(project_, "Tree");
    std::vector<Id> parents{fixture_of(graph_, tree)};
    for (int count = 0; count < 60; ++count) {
        const bool is_leaf = random.next() % 3 != 0;
        const Id child = add(tree, is_leaf ? behaviour_key::kWait : behaviour_key::kSequence);
        node(child).position.x = static_cast<float>(random.next() % 1000);
        if (count % 10 != 9) {
            add_link(project_, {parents[random.next() % parents.size()]}, {child});
        }
        if (!is_leaf) {
            parents.push_back(child);
        } else if (count % 2 == 0) {
            add_link(project_, {add(tree, behaviour_key::kRandom), "value"}, {child, "seconds"});
        }
    }
    const Graph before = graph_;
    lay_out_graph(graph_, tree, size_for_layout);
    EXPECT_FALSE(has_overlap(graph_, size_for_layout));
    for (const Id parent : parents) {
        EXPECT_EQ(children_of(graph_, parent), children_of(before, parent));
        for (const Id child : children_of(graph_, parent)) {
            EXPECT_GT(node(child).position.y, node(parent).position.y + size_for_layout(node(parent)).y);
        }
    }
}

TEST_F(BehaviourGraphs, ALibraryListsItsBehavioursAndItsBadFilesAndNoOtherJson) {
    const Id tree = add_sample();
    rename_behaviour(graph_, tree, "../雨: \"dry\"?");
    const std::filesystem::path library = folder_ / "team";
    std::filesystem::create_directories(library / "outdoors");
    std::filesystem::create_directories(library / ".git");
    EXPECT_EQ(behaviour_file_name(node(tree).name), "___雨_ _dry__.throng-behaviour.json");
    ASSERT_TRUE(save_behaviour(project_, tree,
                               library / "outdoors" / from_utf8(behaviour_file_name(node(tree).name))));
    std::ofstream(library / "plain.json") << sample();
    std::ofstream(library / ".git" / "old.json") << sample();
    std::ofstream(library / "package.json") << "{}";
    std::ofstream(library / "cut.json") << sample().substr(0, 300);

    const std::vector<Result<BehaviourEntry>> found = read_behaviour_library(library);
    ASSERT_EQ(found.size(), 3U);
    EXPECT_EQ(found[0].value().name, node(tree).name);
    EXPECT_EQ(found[1].value().tags, (std::vector<std::string>{"weather", "outdoors"}));
    ASSERT_FALSE(found[2]);
    EXPECT_TRUE(says(found[2].error().message(), "cut.json"));
    EXPECT_FALSE(read_behaviour_library(folder_ / "gone").at(0));
}

}  // namespace
}  // namespace throng::test
