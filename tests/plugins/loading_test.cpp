// Packs as real shared libraries, from the file to the running agent.
#include <gtest/gtest.h>

#include "engine/bake/baker.h"
#include "engine/core/files.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/packs/pack_loader.h"
#include "engine/document/project_file.h"
#include "engine/document/scene/scene_items.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/pack_names.h"
#include "engine/runtime/include/throng/plugin.h"
#include "engine/runtime/plugins/node_packs.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

std::filesystem::path test_library(const std::string& name) {
    return from_utf8(THRONG_TEST_PACKS "/" + name + THRONG_PACK_ENDING);
}

std::string refusal_of(const Result<>& result) {
    return result ? "accepted" : result.error().message();
}

class SamplePack : public testing::Test {
protected:
    SamplePack() {
        EXPECT_EQ(refusal_of(load_node_pack(test_library("sample"))), "accepted");
        project_.crowd.agents = 1;
    }

    Id add(Id container, const std::string& type, const Properties& properties = {}) {
        const Id id = add_node(project_, container, type, {});
        find_by_id(project_.graph.nodes, id)->properties = properties;
        return id;
    }
    Id empty_machine() {
        std::vector<Id> states;
        for (const Node& node : project_.graph.nodes) {
            states.push_back(node.id);
        }
        delete_from_graph(project_.graph, states);
        project_.crowd.animate = Animate::graph;
        return project_.graph.output;
    }
    Id clip(const std::string& name) { return clip_named(project_, name).id; }

    Project project_ = built_in_project({"Idle", "Walk", "Wave"});
};

TEST_F(SamplePack, ItsNodesAreOfferedWhereTheyBelongWithTheirSettings) {
    const auto offers = [&](Id container, const std::string& key) {
        const std::vector<const NodeType*> types = addable_types(project_.graph, container);
        return std::any_of(types.begin(), types.end(),
                           [&](const NodeType* type) { return type->key == key; });
    };
    const Id behaviour = add_behaviour(project_, "Counting");
    EXPECT_TRUE(offers(behaviour, "sample.count"));
    EXPECT_FALSE(offers(behaviour, "sample.lift"));
    EXPECT_TRUE(offers(project_.graph.output, "sample.relay"));
    const NodeType& type = type_named("sample.count");
    EXPECT_EQ(type.category, "Sample");
    EXPECT_EQ(type.property("tally")->picker, Picker::parameter);
    EXPECT_EQ(type.property("step")->high, 10);
    EXPECT_EQ(type.fixed_ports.inputs.at(0).key, "step");
}

TEST_F(SamplePack, ABehaviourNodeKeepsItsStateAndIsRewoundWithTheCrowd) {
    const Id tally = add_parameter(project_, "Tally", DataType::number);
    const Id behaviour = add_behaviour(project_, "Counting");
    add(behaviour, "sample.count", {{"tally", tally}, {"step", 2.0F}});
    project_.crowd.agents = 0;
    give_behaviour(project_.graph, place_agent(project_, {}, 0), behaviour);
    project_.crowd.agents = 1;
    Runtime runtime(bake(project_));
    run_for(runtime, 1);
    const auto saved = runtime.crowd().save();
    const float before = runtime.crowd().parameter(0, tally).value()[0];
    run_for(runtime, 1);
    runtime.crowd().restore(*saved);
    run_for(runtime, 1);
    EXPECT_EQ(runtime.crowd().parameter(0, tally).value()[0] - before, 20);
    EXPECT_EQ(packs_needed_by(project_.graph), std::vector<std::string>{"sample"});
}

TEST_F(SamplePack, AStateNodePlaysItsClipsAndSetsAProperty) {
    const Id machine = empty_machine();
    const Id done = add_parameter(project_, "Done", DataType::flag);
    add(machine, "sample.relay", {{"first", clip("Wave")}, {"second", clip("Walk")}, {"done", done}});
    Runtime runtime = driven_agent(*bake(project_), {});
    run_for(runtime, 1);
    EXPECT_EQ(runtime.crowd().parameter(0, done), Numbers{});
    EXPECT_LT(length(runtime.crowd().animation(0).step.position) * kTickHz, 0.2F);
    run_for(runtime, 5);
    EXPECT_EQ(runtime.crowd().parameter(0, done), Numbers{1});
    EXPECT_GT(length(runtime.crowd().animation(0).step.position) * kTickHz, 0.8F);
}

TEST_F(SamplePack, APoseNodeChangesThePose) {
    const Id tree = add(empty_machine(), node_key::kBlendTree);
    const Id lift = add(tree, "sample.lift", {{"joint", std::string(role_info(Role::hips).name)}});
    ASSERT_TRUE(
        add_link(project_, {add(tree, node_key::kClip, {{"clip", clip("Idle")}}), "pose"}, {lift, "pose"}));
    const auto highest_joint = [&](float height) {
        set_property(project_.graph, lift, "height", height);
        Runtime runtime = driven_agent(*bake(project_), {});
        run_for(runtime, 0.2F);
        float highest = 0;
        for (const Transform& joint : runtime.crowd().pose(0)) {
            highest = std::max(highest, joint.position.y);
        }
        return highest;
    };
    EXPECT_NEAR(highest_joint(-0.2F) - highest_joint(0), -0.2F, 0.03F);
}

TEST_F(SamplePack, AProjectWhosePackIsMissingOpensNamesItAndKeepsTheNodes) {
    const Id behaviour = add_behaviour(project_, "Counting");
    const Id count = add(behaviour, "sample.count", {{"step", 3.0F}});
    const Id random = add(behaviour, "random");
    const Id link = add_link(project_, {random, "value"}, {count, "step"});
    find_by_id(project_.graph.nodes, count)->type = "birds.flock";
    const ScratchFolder folder;
    ASSERT_TRUE(save_project(project_, folder / "first.throng"));

    Project opened = open_project(folder / "first.throng").value();
    EXPECT_TRUE(lacks_its_pack(*find_by_id(opened.graph.nodes, count), built_in_nodes()));
    int told = 0;
    for (const Diagnostic& problem : Baker().bake(opened).problems) {
        told +=
            problem.subject == count && problem.message.find("pack \"birds\"") != std::string::npos ? 1 : 0;
        EXPECT_NE(problem.subject, link) << problem.message;
    }
    EXPECT_EQ(told, 1);

    for (Project* project : {&project_, &opened}) {
        set_property(project->graph, random, "high", 5.0F);
    }
    ASSERT_TRUE(save_project(opened, folder / "second.throng"));
    EXPECT_EQ(open_project(folder / "second.throng")->graph, project_.graph);
    EXPECT_NE(find_by_id(opened.graph.links, link), nullptr);
}

TEST(PackLoader, RefusesWhatIsNoPackOfThisVersionAndNamesTheFile) {
    const ScratchFolder folder;
    const std::filesystem::path broken = folder / from_utf8("br\u00f6ken pack" THRONG_PACK_ENDING);
    ASSERT_TRUE(write_file_atomically(broken, "not a library"));
    for (const auto& [library, words] :
         {std::pair(test_library("newer"), "version 99"), std::pair(test_library("stranger"), "no node pack"),
          std::pair(broken, "cannot be loaded")}) {
        const std::string message = refusal_of(load_node_pack(library));
        EXPECT_NE(message.find(words), std::string::npos) << message;
        EXPECT_TRUE(message.starts_with(to_utf8(library))) << message;
    }
}

TEST(PackLoader, RefusesAFaultyDescriptionWhole) {
    std::array<ThrongSetting, 1> settings{{{"speed", "Speed", nullptr, THRONG_CHOICE}}};
    std::array<ThrongNodeType, 2> nodes{
        {{.key = "sound", .label = "Sound", .tick = [](const ThrongCall*) { return 0; }},
         {.key = "faulty", .label = "Faulty"}}};
    ThrongPack pack{THRONG_PLUGIN_VERSION, "faulty", "Faulty", nodes.data(), nodes.size()};
    const auto is_refused_for = [&](const char* words) {
        return refusal_of(add_node_pack(&pack)).find(words) != std::string::npos;
    };
    EXPECT_TRUE(is_refused_for("\"faulty\" has no `tick`"));
    nodes[1].settings = settings.data();
    nodes[1].setting_count = 1;
    EXPECT_TRUE(is_refused_for("a choice with no list"));
    nodes[1].key = "sound";
    EXPECT_TRUE(is_refused_for("a key of its own"));
    pack.name = "a.b";
    EXPECT_TRUE(is_refused_for("small letters"));
    EXPECT_EQ(built_in_nodes().find("faulty.sound"), nullptr);
}

#ifdef __linux__
TEST(PackLoader, LooksInTheInstallationAndTheUsersFolderAndGoesOnPastABadFile) {
    const ScratchFolder home;
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    ASSERT_EQ(user_plugin_folder(), home / "throng/plugins");
    std::filesystem::create_directories(user_plugin_folder());
    std::filesystem::copy(test_library("newer"), user_plugin_folder());
    std::filesystem::create_symlink(test_library("sample"), user_plugin_folder() / "sample.so");
    load_installed_packs();
    EXPECT_NE(built_in_nodes().find("groups.queue"), nullptr);
    EXPECT_NE(built_in_nodes().find("sample.count"), nullptr);
    ASSERT_FALSE(refused_packs().empty());
    EXPECT_EQ(refused_packs().back().file, to_utf8(user_plugin_folder() / "newer.so"));

    // A relative folder could be a project's.
    setenv("XDG_DATA_HOME", ".", 1);
    for (const std::filesystem::path& folder : plugin_folders()) {
        EXPECT_TRUE(folder.is_absolute()) << folder;
    }
    unsetenv("XDG_DATA_HOME");
}
#endif

}  // namespace
}  // namespace throng::test
