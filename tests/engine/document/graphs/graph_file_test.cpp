#include "engine/document/graphs/graph_file.h"

#include "engine/bake/baker.h"
#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/document/graphs/graph_layout.h"
#include "engine/document/graphs/graph_problems.h"
#include "engine/document/history.h"
#include "engine/document/project_file.h"
#include "engine/graph/graph_check.h"
#include "engine/runtime/runtime.h"
#include "tests/engine/document/graphs/graph_project.h"

namespace throng::test {
namespace {

namespace fs = std::filesystem;

/// Any edit that the canvas and the inspector can make, on anything.
class RandomEditor {
public:
    RandomEditor(Project& project, Random& random)
        : project_(project), graph_(project.graph), random_(random) {}

    void edit() {
        const Node node = any(graph_.nodes);
        const Id container = contents_of(graph_, node.id) != Contents::none ? node.id : node.parent;
        const Id parameter = graph_.parameters.empty() ? Id() : any(graph_.parameters).id;
        const Id link = graph_.links.empty() ? Id() : any(graph_.links).id;
        const auto type = static_cast<DataType>(random_.below(8));
        const CanvasPoint place{random_.uniform(-500, 500), random_.uniform(-500, 500)};
        const std::vector<std::function<void()>> edits{
            [&] { add_node(project_, container, any(addable_types(graph_, container))->key, place); },
            [&] { add_node(project_, container, node_key::kBlendTree, place); },
            [&] { add_node_for(project_, container, any(project_.clips).id, place); },
            [&] { add_node_for(project_, container, parameter, place); },
            [&] { link_within(node.parent); },
            [&] { link_within(container); },
            [&] { delete_from_graph(graph_, std::array{random_.below(2) == 0 ? node.id : link}); },
            [&] { move_nodes(graph_, std::array{node.id}, place); },
            [&] { set_any_property(node.id); },
            [&] { set_any_property(link); },
            [&] { set_default_state(graph_, node.id); },
            [&] { add_condition(graph_, link, parameter); },
            [&] { add_parameter(project_, "Größe \"1\"", type); },
            [&] { rename_parameter(graph_, parameter, ""); },
            [&] { retype_parameter(project_, parameter, type); },
            [&] { delete_parameter(graph_, random_.below(3) == 0 ? parameter : Id()); },
            [&] { duplicate_nodes(project_, std::array{node.id}); },
            [&] {
                paste_nodes(project_, any(graph_.nodes).parent, copy_nodes(project_, std::array{node.id}),
                            place);
            },
            [&] { lay_out_graph(graph_, container, size_for_layout); },
            [&] { fix_any_problem(); }};
        any(edits)();
    }

private:
    template <typename Item>
    Item any(const std::vector<Item>& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    void link_within(Id container) {
        std::vector<LinkEnd> outputs{{}};
        std::vector<LinkEnd> inputs{{}};
        for (const Node& node : graph_.nodes) {
            const Ports none{{{}}, {{}}};
            const bool is_tree = contents_of(graph_, container) == Contents::blend_tree;
            const Ports ports = node.parent != container ? Ports()
                                : is_tree                ? ports_in_place(graph_, node)
                                                         : none;
            for (const Port& port : ports.outputs) {
                outputs.push_back({node.id, port.key});
            }
            for (const Port& port : ports.inputs) {
                inputs.push_back({node.id, port.key});
            }
        }
        for (int attempt = 0; attempt < 4; ++attempt) {
            const LinkEnd from = any(outputs);
            add_link(project_, from, any(inputs));
        }
    }

    void set_any_property(Id subject) {
        const NodeType type = type_in_place(graph_, subject);
        if (type.properties.empty()) {
            return;
        }
        const PropertyType property = any(type.properties);
        const std::vector<Value> values{random_.below(2) == 0, random_.uniform(property.low, property.high),
                                        property.choices.empty() ? "tëxt\n" : any(property.choices).key,
                                        Numbers{random_.uniform(), 2}};
        for (const Value& value : values) {
            const Value fitted = property_value({{property.key, value}}, property);
            if (fitted != property.initial) {
                set_property(graph_, subject, property.key, fitted);
            }
        }
    }

    void fix_any_problem() {
        const std::vector<Diagnostic> problems = find_graph_problems(project_);
        if (const auto fix = problems.empty() ? std::nullopt : find_fix(project_, any(problems))) {
            fix->apply(project_);
        }
    }

    Project& project_;
    Graph& graph_;
    Random& random_;
};

class GraphFile : public GraphProject {
protected:
    std::string text_of(const Project& project) const {
        const Result<> saved = save_graph(project, path_);
        EXPECT_TRUE(saved) << saved.error().message();
        return read_file(path_, kMaxGraphFileBytes).value();
    }

    void edit_at_random(int seed, int count) {
        Random random(seed);
        for (int done = 0; done < count; ++done) {
            RandomEditor(project_, random).edit();
        }
    }

    fs::path path_ = folder_ / "a.throng-graph.json";
    fs::path sample_ = tests_folder() / "engine/document/samples/version-1.throng-graph.json";
};

TEST_F(GraphFile, AnyRunOfEditsKeepsTheGraphSoundAndIsUndoneToTheSameDocument) {
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        History history(project_);
        for (int done = 0; done < 150; ++done) {
            history.edit("Edit", [&](Project& project) { RandomEditor(project, random).edit(); });
            ASSERT_EQ(find_graph_fault(history.project().graph), std::nullopt) << seed;
        }
        const Project edited = history.project();
        for (const Diagnostic& problem : find_graph_problems(edited)) {
            EXPECT_FALSE(says(problem.message, "does not fit")) << seed;
        }
        ASSERT_NE(edited.graph, graph_);
        while (history.undo()) {
        }
        EXPECT_TRUE(history.project() == project_) << seed;
        while (history.redo()) {
        }
        EXPECT_TRUE(history.project() == edited) << seed;
    }
}

TEST_F(GraphFile, SavingAndOpeningLoseNothing) {
    const auto outline = [](const Project& project) {
        std::vector<std::string> lines;
        for (const Node& node : project.graph.nodes) {
            lines.push_back(node_title(project, node) +
                            std::to_string(path_to(project.graph, node.id).size()));
        }
        for (const Link& link : project.graph.links) {
            lines.push_back(transition_summary(project.graph, link));
        }
        return lines;
    };
    for (int seed = 0; seed < 6; ++seed) {
        edit_at_random(seed, 80);
        ASSERT_TRUE(save_project(project_, folder_ / "a.throng"));
        EXPECT_EQ(open_project(folder_ / "a.throng").value().graph, graph_) << seed;

        const std::string text = text_of(project_);
        Project other = new_project();
        std::reverse(other.clips.begin(), other.clips.end());
        for (ClipEntry& clip : other.clips) {
            clip.id = other.new_id();
        }
        EXPECT_TRUE(load_graph(other, path_).value().empty());
        EXPECT_EQ(text_of(other), text) << seed;
        EXPECT_EQ(outline(other), outline(project_)) << seed;
    }
}

TEST_F(GraphFile, AnyGraphThatBakesPlaysWithFinitePoses) {
    project_.crowd = {.agents = 2, .animate = Animate::graph};
    Baker baker;
    const Baked first = baker.bake(project_);
    ASSERT_TRUE(first.bundle);
    Runtime runtime(first.bundle);
    Random random(1);
    int played = 0;
    for (int done = 0; done < 400; ++done) {
        Project edited = project_;
        RandomEditor(edited, random).edit();
        if (const Baked baked = baker.bake(edited); baked.bundle) {
            project_ = edited;
            runtime.swap(baked.bundle);
            for (const Parameter& parameter : graph_.parameters) {
                runtime.crowd().set_parameter(0, parameter.id, {static_cast<float>(random.below(2))});
            }
            runtime.tick();
            runtime.tick();
            const PoseView joints = runtime.crowd().joints();
            ASSERT_TRUE(std::all_of(joints.begin(), joints.end(),
                                    [](const Transform& joint) { return is_finite(joint.position); }));
            ++played;
        }
    }
    EXPECT_GT(played, 200);
}

TEST_F(GraphFile, PastingFindsClipsAndParametersByName) {
    const Id tree = add_node(project_, root_, node_key::kBlendTree, {70, 90});
    const Id walk = add_node_for(project_, tree, clip_named("Walk"), {});
    add_node_for(project_, tree, clip_named("Jog"), {});
    add_node_for(project_, tree, graph_.parameters[0].id, {});
    add_link(project_,
             {add_node_for(project_, tree, add_parameter(project_, "Haste", DataType::number), {}), "value"},
             {walk, "speed"});
    const std::string copied = copy_nodes(project_, std::array{tree, fixture_of(graph_, root_)});
    EXPECT_PRED2(says,
                 paste_nodes(project_, root_, copy_nodes(project_, std::array{source_of(walk, "speed")}), {})
                     .error()
                     .cause,
                 "can go here");
    EXPECT_FALSE(paste_nodes(project_, root_, "a shopping list", {}));

    project_ = new_project();
    find_by_id(project_.clips, clip_named("Walk"))->id = project_.new_id();
    remove_items(project_, std::array{clip_named("Jog")});
    const std::vector<Id> pasted = paste_nodes(project_, root_, copied, {5, 6}).value();
    ASSERT_EQ(pasted.size(), 1U);
    EXPECT_EQ(node(pasted[0]).position, (CanvasPoint{5, 6}));
    EXPECT_EQ(users_of(graph_, clip_named("Walk")),
              std::vector{source_of(fixture_of(graph_, pasted[0]), "pose")});
    EXPECT_EQ(stored_or(node(node_titled("Jog")).properties, "clip", root_), Id());
    ASSERT_EQ(graph_.parameters.size(), 4U);
    EXPECT_EQ(source_of(node_titled("Walk"), "speed"), node_titled("Haste"));
}

TEST_F(GraphFile, AFileOfVersion1StillLoadsAndPlays) {
    EXPECT_TRUE(load_graph(project_, sample_).value().empty());
    EXPECT_EQ(transition_summary(graph_, graph_.links.back()), "Aim.y > 0.5, at 80%");
    EXPECT_EQ(graph_.parameters.back().initial, (Numbers{0, 1}));
    EXPECT_EQ(node(node_titled("Hurry")).tables.at("on_exit").size(), 1U);
    project_.crowd = {.agents = 1, .animate = Animate::graph};
    const Baked baked = Baker().bake(project_);
    ASSERT_TRUE(baked.problems.empty()) << baked.problems.front().message;
    Runtime runtime(baked.bundle);
    for (int tick = 0; tick < 5 * kTickHz && !runtime.crowd().probe(0, node_titled("Jog")); ++tick) {
        runtime.tick();
    }
    EXPECT_TRUE(runtime.crowd().probe(0, node_titled("Jog")));

    remove_items(project_, std::array{clip_named("Jog")});
    EXPECT_EQ(load_graph(project_, sample_).value(), std::vector<std::string>{"Jog"});
}

TEST_F(GraphFile, ABadFileIsRefusedWithItsCauseAndChangesNothing) {
    const std::string sample = read_file(sample_, kMaxGraphFileBytes).value();
    const auto cause_with = [&](const std::string& from, const std::string& to) {
        EXPECT_TRUE(
            write_file_atomically(path_, std::string(sample).replace(sample.find(from), from.size(), to)));
        const Project before = project_;
        const auto loaded = load_graph(project_, path_);
        EXPECT_TRUE(project_ == before);
        return loaded ? "loaded" : loaded.error().message();
    };
    EXPECT_PRED2(says, cause_with(sample, ""), to_utf8(path_));
    EXPECT_PRED2(says, cause_with("\"nodes\": [", "\"nodes\": [,"), "line 5");
    EXPECT_PRED2(says, cause_with("throng-graph", "gltf"), "format");
    EXPECT_PRED2(says, cause_with("\"version\": 1", "\"version\": 2"), "newer Throng");
    EXPECT_PRED2(says, cause_with("\"id\": 2,", "\"id\": 3,"), "used twice");
    EXPECT_PRED2(says, cause_with("\"parent\": 1,", "\"parent\": 99,"), "missing");
    EXPECT_PRED2(says, cause_with("\"parent\": 0,", "\"parent\": 4,"), "inside itself");
    EXPECT_PRED2(says, cause_with("\"from\": 3,", "\"from\": 6,"), "one container");
    EXPECT_PRED2(says, cause_with("\"output\": 1,", "\"output\": 0,"), "not a state machine");
    EXPECT_PRED2(says, cause_with("\"vector2\"", "\"matrix\""), "parameters/1/type");
    EXPECT_PRED2(says, cause_with("\"nodes\": [", "\"nodes\": " + std::string(1000, '[')), "nested");
}

TEST_F(GraphFile, AProjectWithABrokenGraphIsNotWritten) {
    graph_.nodes.front().parent = graph_.nodes.back().id;
    EXPECT_PRED2(says, save_project(project_, folder_ / "a.throng").error().cause, "inside itself");
    project_ = new_project();
    graph_.parameters.front().id = project_.clips.front().id;
    EXPECT_PRED2(says, save_project(project_, folder_ / "a.throng").error().cause, "used twice");
}

}  // namespace
}  // namespace throng::test
