#include "tests/fuzz/seeds.h"

#include "engine/animation/style/built_in_styles.h"
#include "engine/bake/baker.h"
#include "engine/behaviour/behaviour_nodes.h"
#include "engine/core/files.h"
#include "engine/document/file/project_archive.h"
#include "engine/document/file/project_json.h"
#include "engine/document/file/zip_archive.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/library.h"
#include "engine/document/physics/joint_edits.h"
#include "engine/document/scene/scene_file.h"
#include "engine/document/scene/scene_items.h"
#include "engine/document/styles/style_edits.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/import/bvh/bvh_reader.h"
#include "engine/runtime/file/stored_bundle.h"
#include "plugins/shipped_packs.h"
#include "tests/support/bvh_text.h"
#include "tests/support/folders.h"

namespace throng::fuzz {
namespace {

constexpr int kSeedAgents = 3;

/// A built-in clip at a quarter of its rate.
std::string sparse_bvh(const std::string& name) {
    const AnalysedAsset& data = *built_in_asset();
    const Clip& whole = data.asset->clips.at(data.find_take(name));
    Clip clip{name, whole.fps / 4, whole.joint_count, {}};
    for (int frame = 0; frame < std::min(whole.frame_count(), 100); frame += 4) {
        clip.keys.insert(clip.keys.end(), whole.frame(frame).begin(), whole.frame(frame).end());
    }
    return test::bvh_text(data.asset->skeleton, clip);
}

/// Stores each value that was left to its default, since only what is in a file can be mutated.
void spell_out(const Project& project, Properties& stored, const std::vector<PropertyType>& types) {
    for (const PropertyType& property : types) {
        Value value = property_value(stored, property);
        if (value == Value(Id()) && property.key != "on_prop") {
            const std::vector<Id> items = pickable_items(project, property);
            value = items.empty() ? Id() : items.front();
        }
        stored[property.key] = value;
    }
}

void spell_out(Project& project, auto& item) {
    const NodeType type = type_in_place(project.graph, item.id);
    spell_out(project, item.properties, type.properties);
    for (const TableType& table : type.tables) {
        std::vector<Properties>& rows = item.tables[table.key];
        rows.resize(std::max<std::size_t>(rows.size(), 1));
        for (Properties& row : rows) {
            spell_out(project, row, table.columns);
        }
    }
}

Id add_spelt_out(Project& project, Id container, const std::string& type) {
    const Id id = add_node(project, container, type, {});
    spell_out(project, *find_by_id(project.graph.nodes, id));
    return id;
}

Ports ports_of_node(const Project& project, Id node) {
    return ports_in_place(project.graph, *find_by_id(project.graph.nodes, node));
}

/// A project whose animation plays a node of this type, or a blend whose weight it gives.
Project playing(const NodeType& type) {
    Project project = host_project();
    project.crowd.animate = Animate::graph;
    const Id tree = add_node(project, project.graph.output, node_key::kBlendTree, {});
    set_default_state(project.graph, tree);
    const Id player = add_spelt_out(project, tree, type.compile_pose != nullptr ? type.key : "blend");
    if (type.contents != Contents::none) {
        add_spelt_out(project, player, node_key::kClip);
    }
    for (const Port& input : ports_of_node(project, player).inputs) {
        const bool is_pose = input.type == DataType::pose;
        if (is_pose || type.compile_pose == nullptr) {
            const Id from = add_spelt_out(project, tree, is_pose ? node_key::kClip : type.key);
            add_link(project, {from, ports_of_node(project, from).outputs.at(0).key}, {player, input.key});
        }
    }
    return project;
}

/// A behaviour that runs a node of this type, or a wait whose time it gives.
Id add_behaviour_with(Project& project, const NodeType& type) {
    const Id tree = add_behaviour(project, "With " + type.key);
    const bool is_action = type.compile_behaviour != nullptr;
    const Id action = add_spelt_out(project, tree, is_action ? type.key : "move_to");
    for (int child = 0; child < std::min(type.most_children, 2); ++child) {
        add_link(project, {action}, {add_spelt_out(project, tree, "wait")});
    }
    for (const Port& input : ports_of_node(project, action).inputs) {
        if (!is_action || input.type == DataType::place) {
            const Id from = add_spelt_out(project, tree, is_action ? "nearest_interest_point" : type.key);
            add_link(project, {from, ports_of_node(project, from).outputs.at(0).key}, {action, input.key});
        }
    }
    return tree;
}

std::vector<const NodeType*> working_types(Contents contents) {
    add_shipped_packs();
    std::vector<const NodeType*> types;
    for (const NodeType& type : built_in_nodes().types()) {
        if (can_be_added(type, contents) && type.form == Form::node) {
            types.push_back(&type);
        }
    }
    return types;
}

Project furnished_project() {
    Project project = host_project();
    place_preset(project, JointPreset::swing_door, {0, 0, -3}, 0);
    for (const NodeType* type : working_types(Contents::scene)) {
        if (type->key != scene_key::kJoint) {
            add_spelt_out(project, scene_of(project.graph), type->key);
        }
    }
    for (Node& node : project.graph.nodes) {
        if (node.type == scene_key::kJoint) {
            spell_out(project, node.properties, type_named(node.type).properties);
        }
    }
    return project;
}

std::string saved_with(const Project& project,
                       Result<> (*save)(const Project&, const std::filesystem::path&)) {
    const test::ScratchFolder folder;
    return save(project, folder / "seed")
        .and_then([&] { return read_file(folder / "seed", 1 << 24); })
        .value();
}

}  // namespace

const Project& host_project() {
    static const Project host = [] {
        add_shipped_packs();
        Project project = new_project();
        std::erase_if(project.clips, [](const ClipEntry& clip) {
            return clip.name != "Walk" && clip.name != "Jog" && clip.name != "Wave";
        });
        make_first_machine(project);
        add_parameter(project, "Flag", DataType::flag);
        const Id scene = find_or_add_scene(project);
        set_property(project.graph, scene, "floor_size", Numbers{10, 10});
        project.crowd.scenario = Scenario::scene;
        place_footprint(project, scene_key::kPopulation, {});
        place_interest_point(project, {2, 0, 2}, 0);
        insert_path_point(project.graph, start_path(project, {-2, 0, 0}), 1, {-2, 0, 3});
        project.crowd.agents = kSeedAgents;
        return project;
    }();
    return host;
}

const std::string& seed_archive() {
    static const std::string bytes = [] {
        Project project = host_project();
        const Id built_in = project.sources.front().id;
        for (const char* name : {"Walk", "Jog"}) {
            const auto data =
                std::make_shared<const AnalysedAsset>(analyse(read_bvh(sparse_bvh(name), name).value()));
            add_source(project, {.path = std::string("/made-up/") + name, .data = data});
        }
        remove_items(project, std::span(&built_in, 1));
        make_first_machine(project);
        ClipCorrections& corrections = project.clips.back().corrections;
        corrections.contacts = Contacts{{{0.1F, 0.3F}}, {{0.4F, 0.6F}}};
        corrections.trim = Interval{0, 0.6F};
        corrections.loop = corrections.locomotion = corrections.mirror = corrections.straighten = true;
        corrections.speed_curve = {{0.2F, 2}, {0.4F, 3}};
        corrections.events = {{"Step", 0.1F}};
        corrections.tags = {{"quick", Interval{0, 0.3F}}};
        corrections.exclusions = {{0.2F, 0.25F}};
        project.characters.front().retarget = {0.1F, {{"leftLowerLeg.bend", {-0.1F, 2}}}};
        spell_out(project, project.matching.nodes.front().properties,
                  type_named(project.matching.nodes.front().type).properties);
        put_style(project, "own", *built_in_style("sad"));
        project.crowd.manner = {{{"own", 0.5F}}, {0.2F, 0.3F}, 0.1F, 0.5F};
        return project_file::pack_project(project, "/made-up").value();
    }();
    return bytes;
}

std::string seed_entry(const std::string& name) {
    return project_file::ZipReader(seed_archive()).read(name, 1 << 24).value();
}

std::string seed_asset_name() {
    return project_file::asset_entry(Id{host_project().last_id + 1});
}

std::vector<std::string> bvh_seeds() {
    const std::string stick =
        "HIERARCHY\nROOT a\n{\nOFFSET 0 90 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation "
        "Yrotation\n"
        "JOINT b # one\n{\nOFFSET 10 -40 0\nCHANNELS 2 Xrotation Xscale\nEnd Site\n{\nOFFSET 0 -50 0\n}\n}\n"
        "JOINT c /* two */\n{\nOFFSET -10 -40 0\nCHANNELS 1 Xrotation\nEnd Site\n{\nOFFSET 0 -50 0\n}\n}\n}\n"
        "MOTION\nFrames: 3\nFrame Time: 0.1\n0 90 0 0 0 0 20 1 -20\n0 90 9 0 0 5 0 1 0\n0 90 18 0 0 9 -20 1 "
        "20\n";
    return {stick, sparse_bvh("Walk"), sparse_bvh("Jog")};
}

std::vector<std::string> graph_seeds() {
    Project first = host_project();
    const Id machine = first.graph.output;
    const Id walking = default_state(first.graph, machine);
    const Id waving = add_spelt_out(first, machine, node_key::kClip);
    for (const auto& [from, to] :
         {std::pair{walking, waving}, {waving, walking}, {fixture_of(first.graph, machine), waving}}) {
        add_condition(first.graph, add_link(first, {from}, {to}), first.graph.parameters.front().id);
    }
    for (Link& link : first.graph.links) {
        spell_out(first, link);
    }
    std::vector<std::string> seeds{saved_with(first, save_graph)};
    for (const NodeType* type : working_types(Contents::blend_tree)) {
        seeds.push_back(saved_with(playing(*type), save_graph));
    }
    return seeds;
}

std::vector<std::string> behaviour_seeds() {
    std::vector<std::string> seeds;
    for (const BehaviourEntry& entry : shipped_behaviours()) {
        seeds.push_back(entry.text);
    }
    for (const NodeType* type : working_types(Contents::behaviour_tree)) {
        Project project = host_project();
        seeds.push_back(behaviour_to_text(project, add_behaviour_with(project, *type)));
    }
    return seeds;
}

std::vector<std::string> scene_seeds() {
    return {saved_with(host_project(), save_scene), saved_with(furnished_project(), save_scene)};
}

std::vector<std::string> style_seeds() {
    std::vector<std::string> seeds;
    for (const char* name : {"sad", "drunk", "injured"}) {
        seeds.push_back(project_file::write_style_json({name, *built_in_style(name)}));
    }
    return seeds;
}

std::vector<std::string> bundle_seeds() {
    Project styled = playing(type_named("layer"));
    styled.crowd.manner.styles = {{"sad"}};
    Baker baker;
    std::vector<std::string> seeds;
    for (const Project& project : {furnished_project(), styled}) {
        const Baked baked = baker.bake(project);
        if (!baked.bundle) {
            throw std::logic_error(baked.problems.back().message);
        }
        // The mannequin's vertices would draw most of the mutations.
        Bundle bundle = *baked.bundle;
        Model model = *bundle.cast.members.front().character.model;
        model.meshes.resize(1);
        model.meshes.front().vertices.resize(3);
        model.meshes.front().levels = {{0, 1, 2}};
        bundle.cast.members.front().character.model = std::make_shared<const Model>(model);
        seeds.push_back(write_bundle(bundle).substr(sizeof(bundle_file::Header)));
    }
    return seeds;
}

}  // namespace throng::fuzz
