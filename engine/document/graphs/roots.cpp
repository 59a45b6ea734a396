#include "engine/document/graphs/roots.h"

#include <set>

#include "engine/document/graphs/graph_file.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/document/unused_name.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

bool is_behaviour(const Node& node) {
    return !node.parent && node.type == node_key::kBehaviour;
}

bool is_scene(const Node& node) {
    return !node.parent && node.type == node_key::kScene;
}

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

std::string behaviour_name(const Graph& graph, const std::string& wanted) {
    std::vector<Node> others;
    std::copy_if(graph.nodes.begin(), graph.nodes.end(), std::back_inserter(others), is_behaviour);
    return unused_name(others, trimmed(wanted).empty() ? "Behaviour" : trimmed(wanted));
}

/// Null for a node that is not a scene item with a behaviour.
const PropertyType* behaviour_property(const Node* node) {
    if (node != nullptr && can_go_in(type_named(node->type), Contents::scene)) {
        for (const PropertyType& property : type_named(node->type).properties) {
            if (property.picker == Picker::node && property.node_type == node_key::kBehaviour) {
                return &property;
            }
        }
    }
    return nullptr;
}

/// The nodes and links of the animation, and those of the other roots.
std::pair<Graph, Graph> split_at_roots(const Graph& graph) {
    std::vector<Id> roots = behaviours_of(graph);
    roots.push_back(scene_of(graph));
    const std::vector<Id> listed = with_contents(graph, roots);
    const std::set<Id> others(listed.begin(), listed.end());
    std::pair<Graph, Graph> parts;
    parts.first.output = graph.output;
    for (const Node& node : graph.nodes) {
        (others.contains(node.id) ? parts.second : parts.first).nodes.push_back(node);
    }
    for (const Link& link : graph.links) {
        (others.contains(link.from) ? parts.second : parts.first).links.push_back(link);
    }
    const std::set<Id> animated = references_in(parts.first);
    const std::set<Id> shared = references_in(parts.second);
    for (const Parameter& parameter : graph.parameters) {
        const bool is_animated = animated.contains(parameter.id) || parameter.source != ParameterSource::none;
        const bool is_shared = shared.contains(parameter.id) || parameter.scope == ParameterScope::scene;
        if (is_animated || !is_shared) {
            parts.first.parameters.push_back(parameter);
        }
        if (is_shared || !is_animated) {
            parts.second.parameters.push_back(parameter);
        }
    }
    return parts;
}

}  // namespace

std::vector<Id> behaviours_of(const Graph& graph) {
    std::vector<Id> found;
    for (const Node& node : graph.nodes) {
        if (is_behaviour(node)) {
            found.push_back(node.id);
        }
    }
    return found;
}

Id behaviour_named(const Graph& graph, const std::string& name) {
    const auto found = std::find_if(graph.nodes.begin(), graph.nodes.end(), [&](const Node& node) {
        return is_behaviour(node) && node.name == name;
    });
    return found == graph.nodes.end() ? Id() : found->id;
}

Id add_behaviour(Project& project, const std::string& name) {
    Graph& graph = project.graph;
    if (graph.nodes.size() + 2 > kMaxGraphNodes) {
        return {};
    }
    const Id id = project.new_id();
    graph.nodes.push_back({.id = id, .type = node_key::kBehaviour, .name = behaviour_name(graph, name)});
    graph.nodes.push_back({.id = project.new_id(), .type = node_key::kBehaviourRoot, .parent = id});
    return id;
}

void rename_behaviour(Graph& graph, Id behaviour, const std::string& name) {
    if (Node* node = find_by_id(graph.nodes, behaviour); node != nullptr && is_behaviour(*node)) {
        node->name.clear();
        node->name = behaviour_name(graph, name);
    }
}

Id duplicate_behaviour(Project& project, Id behaviour) {
    const Node* node = find_by_id(project.graph.nodes, behaviour);
    if (node == nullptr || !is_behaviour(*node)) {
        return {};
    }
    const Result<AddedRoot> added =
        add_root_from_text(project, root_to_text(project, behaviour), node_key::kBehaviour);
    return added ? added->root : Id();
}

void delete_root(Graph& graph, Id root) {
    const Node* node = find_by_id(graph.nodes, root);
    if (node == nullptr || (!is_behaviour(*node) && !is_scene(*node))) {
        return;
    }
    const std::vector<Id> listed = with_contents(graph, std::span(&root, 1));
    const std::set<Id> gone(listed.begin(), listed.end());
    std::erase_if(graph.nodes, [&](const Node& other) { return gone.contains(other.id); });
    std::erase_if(graph.links, [&](const Link& link) { return gone.contains(link.from); });
    for (const Id recruiter : recruiters_of(graph)) {
        if (behaviour_given_to(graph, recruiter) == root) {
            give_behaviour(graph, recruiter, {});
        }
    }
}

std::vector<std::string> split_tags(const std::string& text) {
    std::vector<std::string> tags;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        if (std::string tag = trimmed(text.substr(start, end - start)); !tag.empty()) {
            tags.push_back(std::move(tag));
        }
        start = end + 1;
    }
    return tags;
}

Id scene_of(const Graph& graph) {
    const auto found = std::find_if(graph.nodes.begin(), graph.nodes.end(), is_scene);
    return found == graph.nodes.end() ? Id() : found->id;
}

Id find_or_add_scene(Project& project) {
    if (!scene_of(project.graph) && project.graph.nodes.size() < kMaxGraphNodes) {
        project.graph.nodes.push_back({.id = project.new_id(), .type = node_key::kScene});
    }
    return scene_of(project.graph);
}

std::vector<Id> recruiters_of(const Graph& graph) {
    std::vector<Id> found;
    for (const Node& node : graph.nodes) {
        if (behaviour_property(&node) != nullptr) {
            found.push_back(node.id);
        }
    }
    return found;
}

Id behaviour_given_to(const Graph& graph, Id recruiter) {
    const Node* node = find_by_id(graph.nodes, recruiter);
    const PropertyType* property = behaviour_property(node);
    return property != nullptr ? stored_or(node->properties, property->key, Id()) : Id();
}

void give_behaviour(Graph& graph, Id recruiter, Id behaviour) {
    Node* node = find_by_id(graph.nodes, recruiter);
    if (const PropertyType* property = behaviour_property(node)) {
        node->properties[property->key] = behaviour;
    }
}

Id root_of(const Graph& graph, Id node_or_link) {
    const Link* link = find_by_id(graph.links, node_or_link);
    const std::vector<Id> path = path_to(graph, link != nullptr ? link->from : node_or_link);
    return path.empty() ? Id() : path.front();
}

Graph animation_of(const Graph& graph) {
    return split_at_roots(graph).first;
}

Graph without_animation(const Graph& graph) {
    return split_at_roots(graph).second;
}

std::vector<Id> children_of(const Graph& graph, Id node) {
    std::vector<std::pair<float, Id>> places;
    for (const Link& link : graph.links) {
        if (link.from == node && link.type == node_key::kBranch) {
            places.emplace_back(find_by_id(graph.nodes, link.to)->position.x, link.to);
        }
    }
    std::sort(places.begin(), places.end());
    std::vector<Id> children(places.size());
    std::transform(places.begin(), places.end(), children.begin(),
                   [](const auto& place) { return place.second; });
    return children;
}

bool is_ticked(const Node& node) {
    return node.type == node_key::kBehaviourRoot || type_named(node.type).compile_behaviour != nullptr;
}

}  // namespace throng
