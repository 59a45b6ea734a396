#include "ui/graph/tree_boxes.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <map>

#include "engine/behaviour/behaviour_nodes.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

/// Empty for a switch or a number that is as it came.
QString setting_words(const Project& project, const Node& node, const PropertyType& property) {
    const Value value = property_value(node, property);
    if (const Id* id = std::get_if<Id>(&value)) {
        return to_text(name_of_item(project, *id));
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        const auto choice = std::find_if(property.choices.begin(), property.choices.end(),
                                         [&](const Choice& other) { return other.key == *text; });
        return choice != property.choices.end() ? translated(choice->label).toLower() : to_text(*text);
    }
    if (value == property.initial || std::holds_alternative<Numbers>(value)) {
        return {};
    }
    if (const bool* on = std::get_if<bool>(&value)) {
        const QString name = translated(property.label).toLower();
        return *on ? name : QCoreApplication::translate("GraphScene", "%1: off").arg(name);
    }
    const int* whole = std::get_if<int>(&value);
    const float number = whole != nullptr ? static_cast<float>(*whole) : std::get<float>(value);
    return with_unit(property.label, value_text({number}, DataType::number));
}

QString tree_summary(const Project& project, const Node& node, const NodeBox& box) {
    const NodeType& type = type_named(node.type);
    QStringList parts;
    for (const PropertyType& property : type.properties) {
        const bool has_port = std::any_of(box.ports.begin(), box.ports.end(), [&](const PortSpot& spot) {
            return !spot.is_output && spot.port.key == property.key;
        });
        if (!has_port && !is_overruled(project.graph, node, property) && !property.advanced &&
            property.key != type.titled_by &&
            (property.applies == nullptr || property.applies(node.properties, project.graph))) {
            parts.push_back(setting_words(project, node, property));
        }
    }
    parts.removeAll(QString());
    if (box.title != translated(type.label)) {
        parts.push_back(translated(type.label));
    }
    if (parts.isEmpty() && (node.type == behaviour_key::kSequence || node.type == behaviour_key::kSelector)) {
        return node.type == behaviour_key::kSequence
                   ? QCoreApplication::translate("GraphScene", "one after another")
                   : QCoreApplication::translate("GraphScene", "the first that works");
    }
    return parts.join(" · ");
}

}  // namespace

QString with_unit(const std::string& label, const QString& number) {
    static const QRegularExpression unit(R"(^(.*?)(?: \((.*)\)|, (.*))$)");
    const QRegularExpressionMatch parts = unit.match(translated(label));
    const QString name = parts.hasMatch() ? parts.captured(1) : translated(label);
    return QString(name.toLower() + " " + number + " " + parts.captured(2) + parts.captured(3)).trimmed();
}

bool is_overruled(const Graph& graph, const Node& node, const PropertyType& property) {
    const NodeType& type = type_named(node.type);
    const std::vector<Port> inputs = ports_of(type, node, graph).inputs;
    const bool is_fallback = std::holds_alternative<Id>(property.initial) && type.pack.empty() &&
                             !inputs.empty() && type.property(inputs.front().key) == nullptr;
    const std::string& input = is_fallback ? inputs.front().key : property.key;
    return std::any_of(graph.links.begin(), graph.links.end(),
                       [&](const Link& link) { return link.to == node.id && link.input == input; });
}

Id subtree_of(const Graph& graph, const Node& node) {
    const Id behaviour =
        node.type == behaviour_key::kSubtree ? stored_or(node.properties, "behaviour", Id()) : Id();
    return contents_of(graph, behaviour) == Contents::behaviour_tree ? behaviour : Id();
}

void shape_for_tree(NodeBox& box, const Project& project, const Node& node) {
    box.in_tree = true;
    box.takes_children = type_named(node.type).most_children > 0;
    box.takes_parent = is_ticked(node) && !is_fixed(node);
    box.subtitle = tree_summary(project, node, box);
    if (const Id subtree = subtree_of(project.graph, node)) {
        box.opens = true;
        box.title = node.name.empty() ? to_text(name_of_item(project, subtree)) : box.title;
        box.subtitle = node.name.empty() ? translated(type_named(node.type).label) : box.subtitle;
    }
    qreal row = kTreeHeader + 1.5 * kTreeRow + 1;
    for (PortSpot& spot : box.ports) {
        const bool is_in_title = spot.is_output && &spot == box.ports.data();
        spot.offset = {spot.is_output ? box.rect.width() : 0, is_in_title ? kTreeHeader / 2 : row};
        row += is_in_title ? 0 : kTreeRow;
    }
}

void number_children(GraphScene& scene) {
    std::map<int, std::vector<NodeBox*>> families;
    for (const LinkLine& link : scene.links) {
        if (link.is_branch) {
            families[link.from].push_back(&scene.boxes[link.to]);
        }
    }
    for (auto& [parent, children] : families) {
        std::sort(children.begin(), children.end(), [](const NodeBox* a, const NodeBox* b) {
            return std::pair(a->rect.left(), a->id) < std::pair(b->rect.left(), b->id);
        });
        for (int place = 0; place < std::ssize(children); ++place) {
            children[place]->order = children.size() > 1 ? place + 1 : 0;
        }
    }
}

}  // namespace throng
