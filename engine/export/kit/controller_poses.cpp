#include "engine/export/kit/controller_poses.h"

#include "engine/document/graphs/graph_queries.h"
#include "engine/export/kit/cycle_grid.h"
#include "engine/graph/compiled_graph.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

PropertyReader reader_of(const Node& node) {
    return {node.properties, type_named(node.type).properties};
}

/// 0 where the node has no such number.
float number_of(const Node& node, const std::string& key) {
    const PropertyType* property = type_named(node.type).property(key);
    const auto as_number = [](const auto& value) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(value)>>) {
            return static_cast<float>(value);
        } else {
            return 0.0F;
        }
    };
    return property == nullptr ? 0 : std::visit(as_number, property_value(node, *property));
}

}  // namespace

ControllerPoses::ControllerPoses(KitClips& clips, ControllerParameters& parameters, Controller& controller,
                                 Export& made)
    : clips_(clips),
      project_(clips.job().project),
      parameters_(parameters),
      poses_(controller.poses),
      made_(made) {}

std::optional<int> ControllerPoses::add(const Node& node, int depth) {
    const Graph& graph = project_.graph;
    if (depth > kMaxGraphDepth || clips_.job().cancellation.requested()) {
        return std::nullopt;
    }
    if (node.type == node_key::kClip) {
        return add_clip(node);
    }
    if (node.type == node_key::kBlendSpace) {
        return add_grid(node);
    }
    if (node.type == node_key::kBlendTree) {
        const Node* output = find_by_id(graph.nodes, fixture_of(graph, node.id));
        return output != nullptr ? add_input(*output, "pose", depth) : std::nullopt;
    }
    if (node.type == "blend") {
        return add_mix(node, {"a", "b"}, "weight", number_of(node, "smoothing_s"), depth);
    }
    if (node.type == "switch") {
        return add_switch(node, depth);
    }
    if (node.type == node_key::kStateMachine) {
        report(node, "lies in a blend tree, and plays only its default state.");
        const Node* state = find_by_id(graph.nodes, default_state(graph, node.id));
        return state != nullptr ? add(*state, depth + 1) : std::nullopt;
    }
    for (const Port& port : ports_of(type_named(node.type), node, graph).inputs) {
        if (port.type == DataType::pose) {
            report(node,
                   "has no match in the controller, which plays only its input \"" + port.label + "\".");
            return add_input(node, port.key, depth);
        }
    }
    report(node, "has no match in the controller, which plays a blend of the locomotion instead.");
    return locomotion();
}

std::optional<int> ControllerPoses::locomotion() {
    if (!locomotion_) {
        locomotion_ = add_grid({.type = node_key::kBlendSpace, .name = "Locomotion"});
    }
    return locomotion_;
}

const Node* ControllerPoses::linked(const Node& node, const std::string& input) const {
    for (const Link& link : project_.graph.links) {
        if (link.type.empty() && link.to == node.id && link.input == input) {
            return find_by_id(project_.graph.nodes, link.from);
        }
    }
    return nullptr;
}

std::optional<int> ControllerPoses::add_input(const Node& node, const std::string& input, int depth) {
    const Node* source = linked(node, input);
    return source != nullptr ? add(*source, depth + 1) : std::nullopt;
}

std::optional<int> ControllerPoses::add_clip(const Node& node) {
    const PropertyReader reader = reader_of(node);
    const auto loop = reader.get<std::string>("loop");
    const Result<int> clip =
        clips_.find_or_add({reader.get<Id>("clip"), reader.get<bool>("mirror"),
                            loop == "as_clip" ? std::nullopt : std::optional(loop == "loop")},
                           reader.get<bool>("root_motion"));
    if (!clip) {
        return std::nullopt;
    }
    if (linked(node, "speed") != nullptr) {
        report(node, "plays at a fixed speed: the link into its speed is not exported.");
    }
    return store(node, {.clip = *clip, .speed = reader.get<float>("speed")});
}

std::optional<int> ControllerPoses::add_grid(const Node& node) {
    const Result<std::shared_ptr<const BlendSpace>> found = clips_.resources().blend_space(node);
    if (!found) {
        return std::nullopt;
    }
    const BlendSpace& space = **found;
    ControllerPose pose{.kind = ControllerPose::Kind::grid,
                        .smoothing_s = space.options().smoothing_s,
                        .follows_steering = space.options().warp && space.axis(AxisKind::speed) >= 0};
    std::vector<GridAxis> axes = rank_axes(space);
    BlendPoint held{};
    for (; axes.size() > kMostGridAxes; axes.pop_back()) {
        const BlendAxis& axis = space.axes()[axes.back().index];
        held[axes.back().index] = number_of(node, axis.key);
        report(node, "has four axes, and is exported without \"" + axis.label + "\".");
    }
    for (const auto& [kind, index] : axes) {
        constexpr std::array kLabels{"Speed", "Turn", "Direction"};
        constexpr std::array kSources{ParameterSource::speed, ParameterSource::turn,
                                      ParameterSource::direction};
        const BlendAxis* axis = index >= 0 ? &space.axes()[index] : nullptr;
        if (axis != nullptr && (kind == AxisKind::free || linked(node, axis->key) != nullptr)) {
            pose.axes.push_back({kind, axis->label, number_input(node, axis->key, axis->label)});
        } else {
            const auto place = static_cast<std::size_t>(kind);
            pose.axes.push_back({kind, kLabels[place], parameters_.steered(kSources[place])});
        }
    }
    const int index = store(node, std::move(pose));
    poses_[index].layers = record_grid(space, axes, held, poses_[index].name, node.id, clips_);
    return index;
}

std::optional<int> ControllerPoses::add_mix(const Node& node, const std::vector<std::string>& inputs,
                                            const std::string& by, float smoothing_s, int depth) {
    ControllerPose pose{.kind = ControllerPose::Kind::mix, .smoothing_s = smoothing_s};
    for (const std::string& input : inputs) {
        const std::optional<int> child = add_input(node, input, depth);
        if (!child) {
            report(node, "has an input that cannot be played, and plays only its first.");
            return pose.poses.empty() ? std::nullopt : std::optional(pose.poses.front());
        }
        pose.poses.push_back(*child);
    }
    pose.axes = {{AxisKind::free, by, number_input(node, by, by)}};
    return store(node, std::move(pose));
}

std::optional<int> ControllerPoses::add_switch(const Node& node, int depth) {
    std::vector<std::string> inputs;
    std::string by;
    for (const Port& port : ports_of(type_named(node.type), node, project_.graph).inputs) {
        (port.type == DataType::pose ? inputs.emplace_back() : by) = port.key;
    }
    if (inputs.size() > 2) {
        report(node, "blends through the poses that lie between the old one and the new.");
    }
    return add_mix(node, inputs, by, number_of(node, "duration_s"), depth);
}

int ControllerPoses::number_input(const Node& node, const std::string& input, const std::string& label) {
    const Node* source = linked(node, input);
    if (source != nullptr && source->type == node_key::kConvert) {
        const Node* converted = linked(*source, "value");
        source = converted != nullptr && !reader_of(*source).get<std::string>("from").starts_with("vector")
                     ? converted
                     : source;
    }
    if (source != nullptr && source->type == node_key::kParameter) {
        if (const std::optional<int> index = parameters_.find(reader_of(*source).get<Id>("parameter"))) {
            parameters_.make_number(*index);
            return *index;
        }
    }
    const std::string name = node_title(project_, node) + ' ' + label;
    const bool is_constant = source != nullptr && source->type == "constant";
    if (source != nullptr && !is_constant) {
        report(node, "takes its " + label + " from nodes that are not exported. Set the parameter \"" + name +
                         "\" instead.");
    }
    const bool is_flag = is_constant && reader_of(*source).get<std::string>("type") == "bool";
    return parameters_.add_number(
        name, is_constant ? number_of(*source, is_flag ? "on" : "number") : number_of(node, input));
}

int ControllerPoses::store(const Node& node, ControllerPose pose) {
    pose.name = names_.claim(file_stem(node_title(project_, node), "Pose"), node.id);
    poses_.push_back(std::move(pose));
    return static_cast<int>(poses_.size()) - 1;
}

void ControllerPoses::report(const Node& node, const std::string& predicate) {
    made_.report("The node \"" + node_title(project_, node) + "\" " + predicate);
}

}  // namespace throng
