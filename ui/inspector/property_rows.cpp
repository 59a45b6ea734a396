#include "ui/inspector/property_rows.h"

#include <QColor>

#include <cmath>
#include <set>

#include "engine/crowd/scene/scene.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/styles/style_edits.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "ui/graph/graph_parameters.h"
#include "ui/graph/tree_boxes.h"
#include "ui/inspector/node_properties.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kDisplayGamma = 2.2F;

/// What a property that holds Numbers stands for: its description says, or its parameter, or its port.
DataType numbers_type(const ShownProperty& shown) {
    constexpr std::array kByCount{DataType::number, DataType::vector2, DataType::vector3, DataType::vector4};
    if (shown.property.numbers > 0) {
        return kByCount[std::min(shown.property.numbers, 4) - 1];
    }
    const Graph& graph = shown.project.graph;
    for (const auto& [key, value] : shown.values) {
        const Id* id = std::get_if<Id>(&value);
        if (const Parameter* parameter = id != nullptr ? find_by_id(graph.parameters, *id) : nullptr) {
            return parameter->type;
        }
    }
    if (const Node* node = find_by_id(graph.nodes, shown.item)) {
        const Ports ports = ports_of(type_named(node->type), *node, graph);
        for (const Port& port : ports.inputs) {
            if (port.key == shown.property.key) {
                return port.type;
            }
        }
        return ports.outputs.size() == 1 ? ports.outputs.front().type : DataType::number;
    }
    return DataType::vector4;
}

bool is_linked_in_a_tree(const ShownProperty& shown) {
    const Graph& graph = shown.project.graph;
    const Node* node = find_by_id(graph.nodes, shown.item);
    return node != nullptr && &node->properties == &shown.values &&
           contents_of(graph, node->parent) == Contents::behaviour_tree &&
           is_overruled(graph, *node, shown.property);
}

bool may_name_nothing(const ShownProperty& shown) {
    const Node* node = find_by_id(shown.project.graph.nodes, shown.item);
    const NodeType& type = type_named(node != nullptr ? node->type : "");
    return shown.property.picker == Picker::node ||
           (shown.property.picker == Picker::clip && can_go_in(type, Contents::scene)) ||
           (shown.property.picker == Picker::parameter && type.compile_value != nullptr &&
            type.key != node_key::kParameter);
}

std::vector<Choice> style_choices(const Project& project) {
    std::vector<Choice> choices;
    for (const std::string& name : style_names(project)) {
        choices.push_back({name, name});
    }
    return choices;
}

std::vector<Choice> interest_point_types(const Graph& graph) {
    std::set<std::string> types;
    for (const Node& node : graph.nodes) {
        if (node.type == scene_key::kInterestPoint) {
            types.insert(
                PropertyReader{node.properties, type_named(node.type).properties}.get<std::string>("type"));
        } else if (node.type == scene_key::kExit) {
            types.insert("exit");
        }
    }
    std::vector<Choice> choices(types.size());
    std::transform(types.begin(), types.end(), choices.begin(), [](const std::string& type) {
        return Choice{type, type};
    });
    return choices;
}

std::vector<Choice> text_choices(const Project& project, const PropertyType& property) {
    if (property.picker == Picker::none) {
        const bool is_point_type =
            property.key == "type" && std::holds_alternative<std::string>(property.initial);
        return is_point_type ? interest_point_types(project.graph) : std::vector<Choice>();
    }
    return property.picker == Picker::joint   ? joint_choices(project)
           : property.picker == Picker::style ? style_choices(project)
                                              : property.choices;
}

QVariant plain_variant(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return to_text(*text);
    }
    if (const auto* real = std::get_if<float>(&value)) {
        return *real;
    }
    if (const auto* whole = std::get_if<int>(&value)) {
        return *whole;
    }
    return value == Value(true);
}

QString colour_name(Numbers linear) {
    for (float& part : linear) {
        part = std::pow(saturate(part), 1 / kDisplayGamma);
    }
    return QColor::fromRgbF(linear[0], linear[1], linear[2]).name();
}

struct Control {
    int type;
    QVariant value;
    float low;
    float high;
};

Control numbers_control(const ShownProperty& shown, const Numbers& numbers) {
    const PropertyType& property = shown.property;
    const bool is_bounded = property.low < property.high;
    Control control{NodeProperties::Real, numbers[0], is_bounded ? property.low : -kLargestValue,
                    is_bounded ? property.high : kLargestValue};
    const DataType type = numbers_type(shown);
    if (property.picker == Picker::colour) {
        return {NodeProperties::Colour, colour_name(numbers), 0, 1};
    }
    if (type == DataType::flag || type == DataType::trigger) {
        // The top of a range of flags is the share that has it on.
        return property.key == "high" ? Control{NodeProperties::Real, numbers[0], 0, 1}
                                      : Control{NodeProperties::Switch, numbers[0] != 0, 0, 1};
    }
    if (const int count = data_type_info(type).numbers; count > 1) {
        control.type = NodeProperties::Vector;
        control.value = QVariant(to_list(numbers).mid(0, type == DataType::place ? 3 : count));
    } else if (type == DataType::whole) {
        control.type = NodeProperties::Whole;
    }
    return control;
}

}  // namespace

QStringList option_labels(const std::vector<ShownProperty::Option>& options) {
    QStringList labels;
    for (const ShownProperty::Option& option : options) {
        labels.push_back(option.label);
    }
    return labels;
}

std::vector<ShownProperty::Option> ShownProperty::options(bool with_none) const {
    std::vector<Option> found;
    const Node* own = find_by_id(project.graph.nodes, item);
    for (const Id id : pickable_items(project, property)) {
        if (id != item && (own == nullptr || id != own->parent)) {
            found.push_back({id, to_text(name_of_item(project, id))});
        }
    }
    if (property.picker == Picker::clip) {
        std::sort(found.begin(), found.end(), [](const Option& a, const Option& b) {
            return a.label.compare(b.label, Qt::CaseInsensitive) < 0;
        });
    }
    for (const Node& node : project.graph.nodes) {
        if (property.picker == Picker::child && node.parent == item && is_state(project.graph, node)) {
            found.push_back({node.id, node_text(project, node)});
        }
    }
    for (const Choice& choice : text_choices(project, property)) {
        found.push_back({choice.key, translated(choice.label)});
    }
    if (with_none && may_name_nothing(*this)) {
        found.insert(found.begin(), {Id(), NodeProperties::tr("None")});
    }
    return found;
}

QVariantList ShownProperty::row() const {
    if ((property.applies != nullptr && !property.applies(values, project.graph)) ||
        is_linked_in_a_tree(*this)) {
        return {};
    }
    const Value value = property_value(values, property);
    const std::vector<Option> offered = options(true);
    QString label = translated(property.label);
    Control control{static_cast<int>(value.index()), plain_variant(value), property.low, property.high};
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        control = numbers_control(*this, *numbers);
        if (numbers_type(*this) == DataType::flag && property.key == "low") {
            return {};
        }
        if (numbers_type(*this) == DataType::flag && property.key == "high") {
            label = NodeProperties::tr("Share that has it on");
        }
    } else if (property.picker != Picker::none) {
        const auto chosen = std::find_if(offered.begin(), offered.end(),
                                         [&](const Option& option) { return option.value == value; });
        control.type = NodeProperties::Pick;
        control.value = chosen == offered.end() ? -1 : static_cast<int>(chosen - offered.begin());
    }
    return {to_text(property.key), label,        translated(property.help), control.type, control.value,
            control.low,           control.high, option_labels(offered)};
}

std::optional<Value> ShownProperty::value_of(const QVariant& given) const {
    if (property.picker == Picker::colour) {
        const QColor colour(given.toString());
        return Numbers{std::pow(colour.redF(), kDisplayGamma), std::pow(colour.greenF(), kDisplayGamma),
                       std::pow(colour.blueF(), kDisplayGamma)};
    }
    if (property.picker != Picker::none) {
        const std::vector<Option> offered = options(true);
        const int index = given.toInt();
        return index >= 0 && index < std::ssize(offered) ? std::optional(offered[index].value) : std::nullopt;
    }
    switch (property.initial.index()) {
        case NodeProperties::Switch:
            return given.toBool();
        case NodeProperties::Whole:
            return given.toInt();
        case NodeProperties::Real:
            return given.toFloat();
        case NodeProperties::Vector: {
            const auto list = given.value<QVariantList>();
            return list.isEmpty() ? Numbers{given.toFloat()} : to_numbers(list);
        }
        default:
            return given.toString().toStdString();
    }
}

}  // namespace throng
