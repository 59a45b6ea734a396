// The edits of nodes and parameters. Those of links are in link_edits.cpp.
#include "engine/document/graphs/graph_edits.h"

#include <set>

#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/unused_name.h"
#include "engine/graph/data_types.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/transition.h"
#include "engine/runtime/bundle.h"

namespace throng {
namespace {

constexpr CanvasPoint kOutputPlace{560, 0};
constexpr CanvasPoint kOriginPlace{0, -140};

void add_fixtures(Project& project, Id container, Contents contents) {
    for (const NodeType& type : built_in_nodes().types()) {
        if ((type.form == Form::result || type.form == Form::origin) && can_go_in(type, contents)) {
            project.graph.nodes.push_back(
                {.id = project.new_id(),
                 .type = type.key,
                 .parent = container,
                 .position = type.form == Form::result ? kOutputPlace : kOriginPlace});
        }
    }
}

void link_to_empty_output(Project& project, const Node& node) {
    const Id output = fixture_of(project.graph, node.parent);
    const std::vector<Link>& links = project.graph.links;
    const Contents contents = contents_of(project.graph, node.parent);
    if (contents == Contents::behaviour_tree && children_of(project.graph, output).empty()) {
        add_link(project, {output}, {node.id});
    } else if (contents == Contents::blend_tree &&
               std::none_of(links.begin(), links.end(),
                            [&](const Link& link) { return link.to == output; })) {
        add_link(project, {node.id, "pose"}, {output, "pose"});
    }
}

/// The type of the node that stands for an item in a container, or null, and the key that names it there.
std::pair<const NodeType*, std::string> stand_in_for(const Project& project, Id container, Id item) {
    const Contents contents = contents_of(project.graph, container);
    const char* plain = find_by_id(project.clips, item) != nullptr              ? node_key::kClip
                        : find_by_id(project.graph.parameters, item) != nullptr ? node_key::kParameter
                                                                                : "";
    if (can_go_in(type_named(plain), contents)) {
        return {&type_named(plain), plain};
    }
    for (const NodeType* type : addable_types(project.graph, container)) {
        for (const PropertyType& property : type->properties) {
            const std::vector<Id> items = pickable_items(project, property);
            if (contents == Contents::behaviour_tree && std::count(items.begin(), items.end(), item) > 0) {
                return {type, property.key};
            }
        }
    }
    return {};
}

std::string parameter_name(const Graph& graph, const std::string& wanted, DataType type) {
    const std::size_t first = wanted.find_first_not_of(' ');
    return unused_name(graph.parameters,
                       first == std::string::npos
                           ? data_type_info(type).label
                           : wanted.substr(first, wanted.find_last_not_of(' ') + 1 - first));
}

std::vector<Id> nodes_reading(const Graph& graph, Id parameter) {
    std::vector<Id> nodes;
    for (const Node& node : graph.nodes) {
        if (node.type == node_key::kParameter && stored_or(node.properties, "parameter", Id()) == parameter) {
            nodes.push_back(node.id);
        }
    }
    return nodes;
}

}  // namespace

Id add_node(Project& project, Id container, const std::string& type, CanvasPoint position) {
    Graph& graph = project.graph;
    const NodeType& described = type_named(type);
    const std::size_t needed = described.contents == Contents::none ? 1 : 2;  // Nodes, and levels too.
    if (!can_be_added(described, contents_of(graph, container)) ||
        graph.nodes.size() + needed > kMaxGraphNodes ||
        path_to(graph, container).size() + needed > kMaxGraphNesting) {
        return {};
    }
    const Node node{.id = project.new_id(), .type = type, .parent = container, .position = position};
    graph.nodes.push_back(node);
    add_fixtures(project, node.id, described.contents);
    if (default_state(graph, container) == node.id) {
        set_default_state(graph, node.id);
    }
    link_to_empty_output(project, node);
    return node.id;
}

bool can_add_node_for(const Project& project, Id container, Id clip_or_parameter) {
    return clip_or_parameter != container &&
           stand_in_for(project, container, clip_or_parameter).first != nullptr;
}

Id add_node_for(Project& project, Id container, Id clip_or_parameter, CanvasPoint position) {
    if (!can_add_node_for(project, container, clip_or_parameter)) {
        return {};
    }
    const auto [type, key] = stand_in_for(project, container, clip_or_parameter);
    const Id node = add_node(project, container, type->key, position);
    set_property(project.graph, node, key, clip_or_parameter);
    return node;
}

void delete_from_graph(Graph& graph, std::span<const Id> nodes_and_links) {
    std::set<Id> gone(nodes_and_links.begin(), nodes_and_links.end());
    for (const Node& node : graph.nodes) {
        if (is_fixed(node)) {
            gone.erase(node.id);
        }
    }
    for (const Id inside : with_contents(graph, std::vector(gone.begin(), gone.end()))) {
        gone.insert(inside);
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return gone.contains(node.id); });
    std::erase_if(graph.links, [&](const Link& link) {
        return gone.contains(link.id) || gone.contains(link.from) || gone.contains(link.to);
    });
    for (Node& node : graph.nodes) {
        if (const Id chosen = stored_or(node.properties, "default_state", Id());
            chosen && gone.contains(chosen)) {
            node.properties["default_state"] = default_state(graph, node.id);
        }
    }
}

void move_nodes(Graph& graph, std::span<const Id> nodes, CanvasPoint by) {
    const std::set<Id> moved(nodes.begin(), nodes.end());
    for (Node& node : graph.nodes) {
        if (moved.contains(node.id) && std::isfinite(by.x + by.y)) {
            node.position = {node.position.x + by.x, node.position.y + by.y};
        }
    }
}

void set_property(Graph& graph, Id node_or_link, const std::string& key, Value value) {
    if (Link* link = find_by_id(graph.links, node_or_link)) {
        link->properties[key] = std::move(value);
    } else if (Node* node = find_by_id(graph.nodes, node_or_link)) {
        node->properties[key] = std::move(value);
        std::erase_if(graph.links, [&](const Link& other) {
            return (other.from == node_or_link || other.to == node_or_link) && other.type.empty() &&
                   !fits_its_ports(graph, other);
        });
    }
}

void set_default_state(Graph& graph, Id state) {
    if (const Node* node = find_by_id(graph.nodes, state); node != nullptr && is_state(graph, *node)) {
        set_property(graph, node->parent, "default_state", state);
    }
}

void add_condition(Graph& graph, Id transition, Id parameter) {
    Link* link = find_by_id(graph.links, transition);
    const Parameter* tested = find_by_id(graph.parameters, parameter);
    if (link == nullptr || link->type != node_key::kTransition || tested == nullptr) {
        return;
    }
    Condition condition{.parameter = parameter};
    if (tested->type == DataType::whole) {
        condition = {parameter, VectorPart::x, Condition::Test::equal, 1};
    } else if (tested->type != DataType::flag && tested->type != DataType::trigger) {
        condition = {parameter, tested->type == DataType::number ? VectorPart::x : VectorPart::length,
                     Condition::Test::above, 0.5F};
    }
    link->tables["conditions"].push_back(condition_row(condition));
}

Id add_parameter(Project& project, const std::string& name, DataType type) {
    Graph& graph = project.graph;
    if (type == DataType::pose || graph.parameters.size() >= kMaxGraphParameters) {
        return {};
    }
    graph.parameters.push_back({project.new_id(), parameter_name(graph, name, type), type});
    return graph.parameters.back().id;
}

void rename_parameter(Graph& graph, Id parameter, const std::string& name) {
    if (Parameter* renamed = find_by_id(graph.parameters, parameter)) {
        renamed->name.clear();
        renamed->name = parameter_name(graph, name, renamed->type);
    }
}

void retype_parameter(Project& project, Id parameter, DataType type) {
    Graph& graph = project.graph;
    Parameter* changed = find_by_id(graph.parameters, parameter);
    if (changed == nullptr || type == DataType::pose || type == changed->type) {
        return;
    }
    changed->initial =
        type == DataType::trigger ? Numbers{} : convert_value(changed->initial, changed->type, type);
    changed->type = type;
    changed->source = ParameterSource::none;

    const std::vector<Id> readers = nodes_reading(graph, parameter);
    for (const Link& link : std::vector(graph.links)) {
        if (std::find(readers.begin(), readers.end(), link.from) == readers.end()) {
            continue;
        }
        if (Node* next = find_by_id(graph.nodes, link.to); next->type == node_key::kConvert) {
            next->properties["from"] = std::string(data_type_info(type).key);
        } else {
            delete_from_graph(graph, std::span(&link.id, 1));
            add_link(project, {link.from, link.output}, {link.to, link.input});
        }
    }
}

void delete_parameter(Graph& graph, Id parameter) {
    if (std::erase_if(graph.parameters, [&](const Parameter& other) { return other.id == parameter; }) == 0) {
        return;
    }
    delete_from_graph(graph, nodes_reading(graph, parameter));
    for (Node& node : graph.nodes) {
        remove_rows_naming(node, parameter);
    }
}

void redirect_clip(Graph& graph, Id clip, Id replacement) {
    const Id scene = scene_of(graph);
    for (Node& node : graph.nodes) {
        if (replacement || (scene && node.parent == scene)) {
            for_each_reference(node, [&](Id& id) { id = id == clip ? replacement : id; });
        } else {
            remove_rows_naming(node, clip);
        }
    }
}

}  // namespace throng
