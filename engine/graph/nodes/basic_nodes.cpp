#include "engine/graph/ik/ik_nodes.h"
#include "engine/graph/nodes/node_types.h"
#include "engine/graph/nodes/transition.h"

namespace throng {
namespace {

constexpr const char* kOptional = " (optional)";

NodeType comment_type() {
    return {.key = node_key::kComment,
            .label = "Comment",
            .help = "A frame with a note, to explain or to group nodes. It changes nothing.",
            .properties = {{"text", "Text", "What the frame says.", std::string()},
                           {"width", "Width", "On the canvas.", 320.0F, 80, 100000, true},
                           {"height", "Height", "On the canvas.", 180.0F, 40, 100000, true}},
            .category = "Notes",
            .allowed_in = {Contents::blend_tree, Contents::state_machine, Contents::behaviour_tree},
            .form = Form::frame};
}

}  // namespace

void add_basic_nodes(NodeRegistry& registry) {
    for (const auto describe : {clip_type, blend_tree_type, state_machine_type, blend_type, direct_blend_type,
                                style_blend_type, switch_type, layer_type, reach_type, look_at_type}) {
        registry.add(describe());
    }
    for (NodeType& type : value_types()) {
        registry.add(std::move(type));
    }
    registry.add(comment_type());
    registry.add(output_type());
    registry.add(any_state_type());
    registry.add(transition_type());
}

Port optional_pose(std::string key, const std::string& label) {
    return {std::move(key), label + kOptional};
}

bool is_optional(const Port& port) {
    return port.label.ends_with(kOptional);
}

PropertyType choice_property(std::string key, std::string label, std::string help,
                             std::vector<Choice> choices) {
    Value initial = choices.front().key;
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .initial = std::move(initial),
            .picker = Picker::choice,
            .choices = std::move(choices)};
}

PropertyType reference_property(std::string key, std::string label, std::string help, Picker picker) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .initial = Id(),
            .picker = picker};
}

PropertyType only_where(bool (*applies)(const Properties&, const Graph&), PropertyType property) {
    property.applies = applies;
    return property;
}

const Parameter* parameter_in(const Properties& stored, const Graph& graph) {
    const Id id = stored_or(stored, "parameter", Id());
    const auto found = std::find_if(graph.parameters.begin(), graph.parameters.end(),
                                    [id](const Parameter& parameter) { return parameter.id == id; });
    return found == graph.parameters.end() ? nullptr : &*found;
}

PropertyType pose_count_property() {
    return {"count", "Poses", "How many poses it takes.", 2, 2, kMostPoseInputs};
}

int pose_count(const Properties& stored) {
    return std::get<int>(property_value(stored, pose_count_property()));
}

std::string numbered(const std::string& stem, int index) {
    return stem + "_" + std::to_string(index + 1);
}

}  // namespace throng
