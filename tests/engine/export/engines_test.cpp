// The controller that engines get, and the exports in the engines that can be run here.
#include "engine/core/files.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"
#include "engine/import/text.h"
#include "tests/engine/export/exporting.h"

namespace throng::test {
namespace {

class Engines : public Exporting {
protected:
    Id add(Id container, const std::string& type, const std::string& name = {}, const char* clip = nullptr) {
        const Id id = add_node(project_, container, type, {});
        find_by_id(project_.graph.nodes, id)->name = name;
        if (clip != nullptr) {
            set_property(project_.graph, id, "clip", clip_named(project_, clip).id);
        }
        return id;
    }

    void lead(Id from, Id to, const std::vector<Condition>& conditions, Properties properties = {}) {
        const Id id = add_link(project_, {from}, {to});
        Link& link = *find_by_id(project_.graph.links, id);
        link.properties = std::move(properties);
        link.tables["conditions"].clear();
        for (const Condition& condition : conditions) {
            link.tables["conditions"].push_back(condition_row(condition));
        }
    }

    Id state_named(const std::string& name) const {
        const auto& nodes = project_.graph.nodes;
        return std::find_if(nodes.begin(), nodes.end(), [&](const Node& node) { return node.name == name; })
            ->id;
    }

    /// A wave in a nested machine, on a trigger; and a timed state that mixes an idle with a walk.
    void add_states() {
        const Id root = project_.graph.output;
        const Id greet = add_parameter(project_, kHostileName, DataType::trigger);
        const Id group = add(root, node_key::kStateMachine, "Group");
        add(group, node_key::kClip, "Never", "Idle");
        const Id wave = add(group, node_key::kClip, "Wave \"hello\"/..", "Wave");
        set_property(project_.graph, wave, "loop", std::string("once"));
        lead(fixture_of(project_.graph, root), group, {{greet}});
        lead(fixture_of(project_.graph, group), wave, {{greet}});
        lead(group, state_named("Idle"), {}, {{"has_exit_time", true}, {"exit_time", 0.9F}});

        const Id share = add_parameter(project_, "Share", DataType::number);
        const Id timer = add_parameter(project_, "Timer", DataType::number);
        const Id tree = add(root, node_key::kBlendTree, "Mixed");
        const Id blend = add(tree, "blend");
        add_link(project_, {add(tree, node_key::kClip, "", "Idle"), "pose"}, {blend, "a"});
        add_link(project_, {add(tree, node_key::kClip, "", "Walk"), "pose"}, {blend, "b"});
        add_link(project_, {add_node_for(project_, tree, share, {}), "value"}, {blend, "weight"});
        find_by_id(project_.graph.nodes, tree)->tables["on_update"] = {
            {{"parameter", timer}, {"action", std::string("add")}}};
        lead(state_named("Idle"), tree,
             {{share, {}, Condition::Test::on}, {timer, {}, Condition::Test::equal, 0}});
        lead(tree, state_named("Idle"), {{timer, {}, Condition::Test::above, 4}});
    }

    /// Imports the export as the editor does on first opening it, then drives its character.
    Json run_godot3(const Json& trials) {
        EXPECT_TRUE(write_file_atomically(out() / "trials.json", trials.dump()));
        shell("timeout 120 godot3-server --path out -e -q");
        const ShellResult run = shell("timeout 120 godot3-server --path out -s " +
                                      in_quotes(tests_folder() / "engine/export/drive_godot3.gd"));
        const std::size_t start = run.output.find("RESULTS ");
        if (start == std::string::npos || run.output.find("SCRIPT ERROR") != std::string::npos) {
            throw std::runtime_error(run.output.substr(0, 3000));
        }
        return Json::parse(run.output.substr(start + 8, run.output.find('\n', start) - start - 8));
    }

    Project project_ = small_project();
};

Json godot_trial(const Json& parameters, double seconds) {
    return {{"set", parameters}, {"seconds", seconds}, {"foot", "left_foot"}};
}

TEST_F(Engines, Godot3ChangesStateAndMovesAsAsked) {
    add_states();
    project_.characters[0].name = kHostileName;
    export_to(project_, {"godot3"});
    const std::vector<Json> motions{{{"Speed", 0.5}, {"Turn", 0}, {"Direction", 0}},
                                    {{"Speed", 1.3}, {"Turn", 0}, {"Direction", 0}},
                                    {{"Speed", 1.2}, {"Turn", 40}, {"Direction", 0}},
                                    {{"Speed", 3.2}, {"Turn", 0}, {"Direction", 0}},
                                    {{"Speed", 0.8}, {"Turn", 0}, {"Direction", 70}}};
    Json trials;
    for (const Json& motion : motions) {
        trials.push_back(godot_trial(motion, 4));
    }
    trials.push_back(godot_trial({{"Speed", 0}, {"Direction", 0}}, 1));
    trials.push_back(godot_trial({{printable(kHostileName), 1}}, 6));
    trials.push_back(godot_trial({{"Share", 1}}, 2));
    trials.push_back(godot_trial(Json::object(), 1));
    const Json results = run_godot3(trials);
    for (std::size_t index = 0; index < motions.size(); ++index) {
        const Json& result = results[index];
        const double speed = motions[index]["Speed"];
        SCOPED_TRACE(result.dump());
        EXPECT_EQ(result["state"], "Locomotion");
        EXPECT_NEAR(result["speed"], speed, 0.05 * speed);
        EXPECT_NEAR(result["turn"], motions[index]["Turn"], 2);
        EXPECT_NEAR(result["direction"], motions[index]["Direction"], 8);
        EXPECT_GE(result["left_steps"], 2);
        // Cycles that were out of phase, or out of step with the root, would leave no foot planted.
        EXPECT_TRUE(index > 2 || result["planted_foot_speed"] < 0.12 * speed);
    }
    EXPECT_EQ(results[5]["state"], "Idle");
    EXPECT_LT(results[5]["speed"], 0.02);
    EXPECT_EQ(results[6]["states"], (Json{"Wave_hello", "Idle"}));
    EXPECT_EQ(results[7]["state"], "Mixed");
    EXPECT_NEAR(results[7]["speed"],
                take_of(project_, clip_named(project_, "Walk")).measures.travel.speed_m_s, 0.1);
    EXPECT_EQ(results[8]["state"], "Idle");
    EXPECT_NO_THROW(export_to(project_, {"godot3"})) << "Opening the project is no edit of it.";
}

TEST_F(Engines, Godot3MovesARealCharacterOnRealCaptureAsAsked) {
    THRONG_NEEDS_REAL_DATA();
    export_to(real_project({"characters/CesiumMan.glb", "locomotion/accad"}), {"godot3"});
    const Json results = run_godot3({godot_trial({{"Speed", 1.1}}, 4), godot_trial({{"Speed", 2.5}}, 4)});
    EXPECT_NEAR(results[0]["speed"], 1.1, 0.05 * 1.1);
    EXPECT_NEAR(results[1]["speed"], 2.5, 0.05 * 2.5);
}

TEST_F(Engines, EveryStrideOfAGodotBlendHasOneLengthAndOneFootPhase) {
    export_to(project_, {"godot4"});
    const Json character = Json::parse(text_of("characters/manifest.json"))["characters"][0];
    const std::string scene = text_of("characters/Mannequin.tscn");
    int strides = 0;
    for (const Json& layer : character["controller"]["poses"].back()["layers"]) {
        for (const Json& cycle : layer["cycles"]) {
            const Json& clip = character["clips"][cycle["clip"].get<int>()];
            EXPECT_NE(scene.find("animation = &" + clip["name"].dump()), std::string::npos);
            for (const Json& marker : cycle["steps"] == true ? clip["markers"] : Json::array()) {
                const double time = marker["time_s"];
                if (marker["name"] == "left_down" || marker["name"] == "right_down") {
                    EXPECT_NEAR(std::remainder(time - (marker["name"] == "left_down" ? 0 : 0.5), 1), 0, 0.06)
                        << clip["name"];
                    EXPECT_EQ(clip["duration_s"], 1);
                    ++strides;
                }
            }
        }
    }
    EXPECT_GT(strides, 60);
    EXPECT_NE(scene.find("\"Start\", \"Idle\""), std::string::npos);
}

TEST_F(Engines, WhatAControllerCannotHoldIsReported) {
    const Id root = project_.graph.output;
    const Id tree = add(root, node_key::kBlendTree);
    const Id layer = add(tree, "layer", "Waving arm");
    add_link(project_, {add(tree, "motion_matching"), "pose"}, {layer, "base"});
    add_link(project_, {add(tree, node_key::kClip, "", "Wave"), "pose"}, {layer, "layer"});
    const Id aim = add_parameter(project_, "Aim", DataType::vector2);
    lead(state_named("Idle"), tree, {{aim, VectorPart::length, Condition::Test::above, 1}});
    const Export made = export_to(project_, {"unreal"});
    for (const char* words : {"\"Waving arm\" has no match", "\"Motion matching\" has no match",
                              "a vector's length", "no state machines", "three axes"}) {
        EXPECT_TRUE(is_reported(made, words)) << words;
    }
}

TEST_F(Engines, TheUnityPackagesBindingsRunTheBundleUnderMono) {
#ifdef THRONG_SANITIZED
    GTEST_SKIP() << "Mono cannot load a library that needs a sanitizer.";
#endif
    project_ = new_project();
    project_.crowd.agents = 4;
    project_.characters[0].name = kHostileName;
    ASSERT_TRUE(save_project(project_, scratch_ / "p.throng"));
    const ShellResult exported = shell("\"" THRONG_PROGRAM "\" export p.throng --to unity --out out");
    ASSERT_EQ(exported.status, 0) << exported.output;
    EXPECT_TRUE(Json::parse(text_of("package.json"))["dependencies"].contains("com.unity.cloud.gltfast"));
    const ShellResult run = shell(
        "mcs -warnaserror -nowarn:649 -out:out/Plugins/run.exe out/Runtime/Native.cs out/Runtime/Bundle.cs "
        "out/Runtime/Crowd.cs " +
        in_quotes(tests_folder() / "engine/export/RunBundle.cs") +
        " && mono out/Plugins/run.exe out/Data/crowd.bytes");
    Runtime runtime(bake(project_));
    run_for(runtime, 2);
    const Crowd& crowd = runtime.crowd();
    EXPECT_EQ(run.output, "character 0\nhash " + crowd.state_hash() + '\n' +
                              crowd.cast().members[0].character.rig.skeleton.names.back() + ' ' +
                              std::to_string(static_cast<int>(1000 * crowd.pose(3).back().position.y)) +
                              "\nfootfalls True\narrived True\npresent False\nrefused True\n");
}

}  // namespace
}  // namespace throng::test
