#include "engine/crowd/scene/scene_nodes.h"

#include "engine/crowd/crowd_settings.h"
#include "engine/crowd/physics/joint_node.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

constexpr float kLongestScene = 86400;  ///< Seconds.
constexpr float kSmallestSide = 0.001F;

PropertyType numbers_field(std::string key, std::string label, std::string help, int count,
                           Numbers initial = {}, float low = -kFarthestItem, float high = kFarthestItem) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .initial = initial,
            .low = low,
            .high = high,
            .numbers = count};
}

/// It has as many numbers as the property that its row names.
PropertyType value_field(std::string key, std::string label, std::string help) {
    return numbers_field(std::move(key), std::move(label), std::move(help), 0, {}, -kLargestValue,
                         kLargestValue);
}

PropertyType position_field(std::string help = "Where it is. Y is up.") {
    return numbers_field("position", "Position, m", std::move(help), 3);
}

PropertyType heading_field(std::string help = "0 faces +Z, and more turns it left.") {
    return {"heading", "Facing, degrees", std::move(help), 0.0F, -360, 360};
}

PropertyType time_field() {
    return {"time_s", "Time, s", "From the start of the scene.", 0.0F, 0, kLongestScene};
}

PropertyType parameter_field() {
    return reference_property("parameter", "Property", "Of the agent, or of the scene.", Picker::parameter);
}

PropertyType behaviour_field() {
    PropertyType field = reference_property("behaviour", "Behaviour",
                                            "What its agents do. With none they stand about.", Picker::node);
    field.node_type = node_key::kBehaviour;
    return field;
}

std::vector<PropertyType> footprint_fields(Vec2 size, std::vector<PropertyType> others = {}) {
    others.insert(others.end(), {position_field("Of its middle. Y is up."), heading_field(),
                                 numbers_field("size", "Size, m", "Its width and its depth.", 2,
                                               {size.x, size.z}, 0.1F, 2 * kFarthestItem)});
    return others;
}

TableType ranges_table() {
    return {"ranges",
            "Properties",
            "Each agent draws its own value from a range. The same seed draws the same values.",
            {parameter_field(), value_field("low", "From", "The least value."),
             value_field("high", "To", "The greatest value. For on or off, the share that has it on.")}};
}

TableType assignments_table(std::string key, std::string label, std::string help) {
    return {std::move(key),
            std::move(label),
            std::move(help),
            {parameter_field(), value_field("value", "Value", "What it is set to.")}};
}

NodeType scene_item(std::string key, std::string label, std::string help,
                    std::vector<PropertyType> properties, std::vector<TableType> tables = {}) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .properties = std::move(properties),
            .tables = std::move(tables),
            .category = "Scene",
            .allowed_in = {Contents::scene}};
}

NodeType scene_root_type() {
    return {.key = node_key::kScene,
            .label = "Scene",
            .help = "The place where the crowd is, and all that is in it.",
            .properties = {numbers_field("floor_size", "Floor, m",
                                         "The width and depth of the level floor. With 0, agents walk only "
                                         "on props, such as a level that you dropped.",
                                         2, {60, 60}, 0, 1000),
                           {"repeat_s", "Repeat after, s", "Cues and keys then start again. 0 is never.",
                            0.0F, 0, kLongestScene}},
            .contents = Contents::scene};
}

NodeType population_type() {
    return scene_item(
        scene_key::kPopulation, "Population", "Agents that are there from the start, spread over an area.",
        footprint_fields(
            {10, 10}, {{"count", "Agents", "Populations share the crowd's size in proportion to this.", 20, 0,
                        kMaxAgents},
                       behaviour_field()}),
        {ranges_table(),
         {"dabs",
          "Painted patches",
          "If there are any, agents start in these, and not in the rectangle.",
          {position_field("Of its middle."), {"radius", "Radius, m", "Of the patch.", 1.0F, 0.1F, 100}}}});
}

bool is_model_prop(const Properties& stored, const Graph& /*graph*/) {
    return stored_or<std::string>(stored, "shape", "") == "model";
}

bool is_built_in_prop(const Properties& stored, const Graph& graph) {
    return !is_model_prop(stored, graph);
}

NodeType prop_type() {
    const PropertyType position = position_field("Of the middle of its base, or of a model's origin.");
    const PropertyType rotation =
        numbers_field("rotation", "Rotation, degrees", "About X, Y and Z.", 3, {}, -3600, 3600);
    const PropertyType size = numbers_field("size", "Size", "Metres along X, Y and Z; for a model, times.", 3,
                                            {1, 1, 1}, kSmallestSide, kFarthestItem);
    PropertyType colour =
        numbers_field("colour", "Colour", "Of its surface.", 3, {0.45F, 0.45F, 0.47F}, 0, 1);
    colour.picker = Picker::colour;
    NodeType type = scene_item(
        scene_key::kProp, "Prop", "An obstacle, a piece of furniture or a whole level.",
        {choice_property("shape", "Shape", "What it is.",
                         {{"box", "Box"},
                          {"cylinder", "Cylinder"},
                          {"sphere", "Ball"},
                          {"ramp", "Ramp"},
                          {"stairs", "Stairs"},
                          {"bench", "Bench"},
                          {"shelter", "Shelter"},
                          {"tree", "Tree"},
                          {"model", "Model"}}),
         only_where(is_model_prop, reference_property("model", "Model", "An imported file with no skeleton.",
                                                      Picker::model)),
         position,
         rotation,
         size,
         only_where(is_built_in_prop, colour),
         {"solid", "Solid", "It blocks walking and sight, and is walked on where it is flat enough.", true},
         {"mass_kg", "Mass, kg", "Above 0 it is a rigid body, which falls and can be pushed.", 0.0F, 0,
          100000}},
        {{"keys",
          "Keys",
          "It moves from each key to the next, and agents steer round it.",
          {time_field(), position, rotation, size}}});
    type.titled_by = "shape";
    return type;
}

NodeType interest_point_type() {
    const auto clip = [](const char* key, const char* label, const char* help) {
        return reference_property(key, label, help, Picker::clip);
    };
    PropertyType on_prop =
        reference_property("on_prop", "Belongs to", "It is moved and deleted with this prop.", Picker::node);
    on_prop.node_type = scene_key::kProp;
    on_prop.advanced = true;
    return scene_item(
        scene_key::kInterestPoint, "Interest point", "Somewhere that behaviours can find and go to.",
        {{"type", "Type", "Your word for it, by which behaviours find it: bench, shelter.",
          std::string("point")},
         position_field(),
         heading_field(),
         {"radius", "Radius, m", "With no slots, any number of agents gather within this.", 2.0F, 0.1F, 100},
         on_prop},
        {{"slots",
          "Slots",
          "Each has room for one agent.",
          {position_field("Where the feet are, from the point: X to its left, Z ahead of it."),
           heading_field("From the way that the point faces."),
           clip("enter", "Enter", "Played once on arriving, such as sitting down. It may be none."),
           clip("loop", "Loop", "Played while the agent stays. It may be none."),
           clip("exit", "Exit", "Played once before leaving. It may be none.")}},
         assignments_table("on_reach", "On reaching", "Set when an agent that was sent here arrives.")});
}

NodeType entrance_type() {
    return scene_item(
        scene_key::kEntrance, "Entrance", "Adds agents at a steady rate.",
        footprint_fields({3, 1.5F},
                         {{"per_minute", "Agents a minute", "While there is room for them.", 20.0F, 0, 3600},
                          {"most", "At most", "Of its agents in the scene at once.", 50, 0, kMaxAgents},
                          behaviour_field()}),
        {ranges_table()});
}

}  // namespace

void add_scene_nodes(NodeRegistry& registry) {
    registry.add(scene_root_type());
    registry.add(scene_item(scene_key::kAgent, "Agent", "One agent that is there from the start.",
                            {behaviour_field(), position_field(), heading_field()}, {ranges_table()}));
    registry.add(population_type());
    registry.add(scene_item(scene_key::kPath, "Path", "A line that behaviours can follow.",
                            {{"closed", "Closed", "Its last point leads back to its first.", false}},
                            {{"points", "Points", "In the order of walking.", {position_field()}}}));
    registry.add(prop_type());
    registry.add(joint_node_type());
    registry.add(scene_item(scene_key::kArea, "Smart area", "Sets properties on those who cross its edge.",
                            footprint_fields({4, 4}),
                            {assignments_table("on_enter", "On entering", "Set when an agent comes in."),
                             assignments_table("on_leave", "On leaving", "Set when an agent goes out.")}));
    registry.add(interest_point_type());
    registry.add(entrance_type());
    registry.add(scene_item(scene_key::kExit, "Exit",
                            "Removes agents that are sent to it. Behaviours find it as an interest point of "
                            "the type \"exit\".",
                            footprint_fields({3, 1.5F})));
    registry.add(
        scene_item(scene_key::kCue, "Cue", "Sets a property at a time: the scene's, or every agent's.",
                   {time_field(), parameter_field(), value_field("value", "Value", "What it is set to.")}));
    registry.add(scene_item(scene_key::kCamera, "Camera", "A saved view.",
                            {numbers_field("position", "Position, m", "Of the eye.", 3, {0, 10, 20}),
                             numbers_field("target", "Looks at, m", "The middle of the view.", 3)}));
}

}  // namespace throng
