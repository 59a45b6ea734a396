#include "tests/engine/soak/random_edits.h"

#include <array>

#include "engine/animation/style/built_in_styles.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/physics/joint_edits.h"
#include "engine/document/scene/scene_edits.h"
#include "engine/document/scene/scene_items.h"
#include "engine/document/styles/style_edits.h"
#include "tests/engine/scene/test_set.h"

namespace throng::test {
namespace {

auto& any_of(auto& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

Vec3 any_spot(Random& random) {
    return {random.uniform(-28, 28), 0, random.uniform(-20, 22)};
}

/// Never the population, without which there would be nobody to watch.
Id any_node(const Project& project, bool of_the_scene, Random& random) {
    const Id scene = scene_of(project.graph);
    std::vector<Id> nodes;
    for (const Node& node : project.graph.nodes) {
        if (node.parent && (node.parent == scene) == of_the_scene && node.type != scene_key::kPopulation) {
            nodes.push_back(node.id);
        }
    }
    return any_of(nodes, random);
}

Value any_value(const Project& project, const PropertyType& property, Value now, Random& random) {
    if (const bool* flag = std::get_if<bool>(&now)) {
        return !*flag;
    }
    if (Numbers* numbers = std::get_if<Numbers>(&now)) {
        any_of(*numbers, random) += random.uniform(-2, 2);
        return now;
    }
    if (std::holds_alternative<Id>(now)) {
        std::vector<Id> items = pickable_items(project, property);
        items.emplace_back();
        return any_of(items, random);
    }
    if (std::holds_alternative<std::string>(now)) {
        return property.choices.empty() ? now : any_of(property.choices, random).key;
    }
    const std::array numbers{property.low, property.high, random.uniform(property.low, property.high)};
    return property_value(Properties{{property.key, any_of(numbers, random)}}, property);
}

void change_a_property(Project& project, Random& random) {
    const Node& node = *find_by_id(project.graph.nodes, any_node(project, random.below(3) == 0, random));
    if (const NodeType& type = type_named(node.type); !type.properties.empty()) {
        const PropertyType& property = any_of(type.properties, random);
        set_property(project.graph, node.id, property.key,
                     any_value(project, property, property_value(node, property), random));
    }
}

void move_an_item(Project& project, Random& random) {
    const Id item = any_node(project, true, random);
    move_items(project.graph, std::span(&item, 1), {.by = any_spot(random) * 0.1F});
}

void add_an_item(Project& project, Random& random) {
    constexpr std::array kShapes{Shape::box,    Shape::cylinder, Shape::ramp,
                                 Shape::stairs, Shape::bench,    Shape::shelter};
    const Vec3 spot = any_spot(random);
    const float heading = random.uniform(-kPi, kPi);
    switch (random.below(5)) {
        case 0:
            place_wall(project, {spot, heading, {random.uniform(1, 12), random.uniform(0.2F, 5)}}, 2);
            break;
        case 1:
            place_preset(project, static_cast<JointPreset>(random.below(3)), spot, heading);
            break;
        case 2:
            place_footprint(project, random.below(2) == 0 ? scene_key::kEntrance : scene_key::kExit,
                            {spot, heading});
            break;
        default:
            place_prop(project, any_of(kShapes, random), spot, heading);
    }
}

void delete_a_node(Project& project, Random& random) {
    const Id node = any_node(project, random.below(3) != 0, random);
    delete_from_graph(project.graph, std::span(&node, 1));
}

void add_a_node(Project& project, Random& random) {
    const Node beside = *find_by_id(project.graph.nodes, any_node(project, false, random));
    const std::vector<const NodeType*> types = addable_types(project.graph, beside.parent);
    add_link(project, {beside.id},
             {add_node(project, beside.parent, any_of(types, random)->key, beside.position)});
}

void correct_a_clip(Project& project, Random& random) {
    ClipEntry& clip = any_of(project.clips, random);
    const float seconds = take_of(project, clip).clip.duration_s();
    clip.corrections.mirror = random.below(2) == 0;
    clip.corrections.trim = Interval{random.uniform(0, 0.3F) * seconds, random.uniform(0.7F, 1) * seconds};
}

void change_the_crowd(Project& project, Random& random) {
    CrowdSettings& crowd = project.crowd;
    crowd.animate = random.below(3) == 0 ? Animate::graph : Animate::matching;
    crowd.manner = {.emotion = {random.uniform(-0.7F, 0.7F), random.uniform(-0.7F, 0.7F)},
                    .energy = random.uniform(-1, 1),
                    .variation = random.uniform(0, 1)};
    set_crowd_style(crowd.manner, std::string(any_of(kBuiltInStyleNames, random)), random.uniform(0, 2));
}

}  // namespace

Project plaza_of(int agents) {
    Project project = from_template("plaza");
    project.crowd.agents = agents;
    return project;
}

void edit_at_random(Project& project, int agents, Random& random) {
    constexpr std::array kEdits{change_a_property, change_a_property, move_an_item,   add_an_item,
                                delete_a_node,     add_a_node,        correct_a_clip, change_the_crowd};
    edit_in_step(project, [&](Project& edited) { any_of(kEdits, random)(edited, random); });
    if (random.below(4) == 0) {
        project.crowd.agents = agents - agents / 10 + random.below(agents / 5 + 1);
    }
}

}  // namespace throng::test
