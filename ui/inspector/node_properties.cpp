#include "ui/inspector/node_properties.h"

#include "engine/document/project.h"
#include "engine/runtime/bundle.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

const NodeType* type_of_output(const Graph& graph) {
    const Node* node = find_by_id(graph.nodes, graph.output);
    return node != nullptr ? built_in_nodes().find(node->type) : nullptr;
}

QVariant to_variant(const Value& value) {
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

Value to_value(const QVariant& given, const PropertyType& property) {
    switch (property.initial.index()) {
        case NodeProperties::Switch:
            return given.toBool();
        case NodeProperties::Whole:
            return given.toInt();
        case NodeProperties::Real:
            return given.toFloat();
        default:
            return given.toString().toStdString();
    }
}

}  // namespace

void NodeProperties::refresh() {
    const Graph& graph = project().matching;
    std::vector<QVariantList> basic;
    std::vector<QVariantList> advanced;
    if (const NodeType* type = type_of_output(graph)) {
        const Node& node = *find_by_id(graph.nodes, graph.output);
        title_ = to_text(type->label);
        help_ = to_text(type->help);
        customised_ = !node.properties.empty();
        for (const PropertyType& property : type->properties) {
            (property.advanced ? advanced : basic)
                .push_back({to_text(property.key), to_text(property.label), to_text(property.help),
                            static_cast<int>(property.initial.index()),
                            to_variant(property_value(node, property)), property.low, property.high});
        }
    }
    basic_->set(std::move(basic));
    advanced_->set(std::move(advanced));
    Q_EMIT changed();
}

void NodeProperties::set(const QString& key, const QVariant& value) {
    const PropertyType& property = *type_of_output(project().matching)->property(key.toStdString());
    const auto change = [&](Project& edited) {
        auto& properties = find_by_id(edited.matching.nodes, edited.matching.output)->properties;
        if (const Value wanted = to_value(value, property); wanted == property.initial) {
            properties.erase(property.key);
        } else {
            properties[property.key] = wanted;
        }
    };
    studio()->edit("Change " + to_text(property.label).section(',', 0, 0).toLower(), change, key);
}

void NodeProperties::reset() {
    studio()->edit("Reset " + title_.toLower(), [](Project& edited) {
        find_by_id(edited.matching.nodes, edited.matching.output)->properties.clear();
    });
}

}  // namespace throng
