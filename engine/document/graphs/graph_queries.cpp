#include "engine/document/graphs/graph_queries.h"

#include <fmt/format.h>

#include <set>

#include "engine/document/graphs/references.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/machine_states.h"
#include "engine/graph/nodes/transition.h"
#include "engine/graph/pack_names.h"
#include "engine/runtime/bundle.h"

namespace throng {
namespace {

constexpr std::size_t kConditionsInSummary = 3;

std::string condition_summary(const Graph& graph, const Condition& condition) {
    const Parameter* parameter = find_by_id(graph.parameters, condition.parameter);
    if (parameter == nullptr) {
        return "?";
    }
    constexpr std::array kParts{".x", ".y", ".z", ".w", ".length"};
    constexpr std::array kTests{"{0}",         "not {0}",      "{0} > {1:g}",   "{0} < {1:g}",
                                "{0} = {1:g}", "{0} != {1:g}", "|{0}| > {1:g}", "|{0}| < {1:g}"};
    const bool is_vector = data_type_info(parameter->type).numbers > 1;
    return fmt::format(fmt::runtime(kTests[static_cast<std::size_t>(condition.test)]),
                       parameter->name + (is_vector ? kParts[static_cast<std::size_t>(condition.part)] : ""),
                       condition.value);
}

}  // namespace

const NodeType& type_named(const std::string& key) {
    static const NodeType unknown{.label = "Unknown node",
                                  .help = "Its node pack is missing, or another version of Throng made it."};
    const NodeType* type = built_in_nodes().find(key);
    return type != nullptr ? *type : unknown;
}

bool can_go_in(const NodeType& type, Contents contents) {
    return std::find(type.allowed_in.begin(), type.allowed_in.end(), contents) != type.allowed_in.end();
}

bool can_be_added(const NodeType& type, Contents contents) {
    return can_go_in(type, contents) && (!type.category.empty() || contents == Contents::scene);
}

bool is_fixed(const Node& node) {
    const Form form = type_named(node.type).form;
    return !node.parent || form == Form::result || form == Form::origin ||
           node.type == node_key::kBehaviourRoot;
}

Contents contents_of(const Graph& graph, Id container) {
    const Node* node = find_by_id(graph.nodes, container);
    return node != nullptr ? type_named(node->type).contents : Contents::none;
}

std::vector<const NodeType*> addable_types(const Graph& graph, Id container) {
    const Contents contents = contents_of(graph, container);
    std::vector<const NodeType*> types;
    for (const NodeType& type : built_in_nodes().types()) {
        if (!type.category.empty() && can_go_in(type, contents)) {
            types.push_back(&type);
        }
    }
    return types;
}

bool is_state(const Graph& graph, const Node& node) {
    return type_named(node.type).compile_pose != nullptr &&
           contents_of(graph, node.parent) == Contents::state_machine;
}

Id default_state(const Graph& graph, Id machine) {
    if (contents_of(graph, machine) != Contents::state_machine) {
        return {};
    }
    const std::vector<Id> states = states_of(graph, built_in_nodes(), machine);
    const Id chosen = stored_or(find_by_id(graph.nodes, machine)->properties, "default_state", Id());
    return states.empty() ? Id() : std::count(states.begin(), states.end(), chosen) > 0 ? chosen : states[0];
}

Id fixture_of(const Graph& graph, Id container) {
    const auto found = std::find_if(graph.nodes.begin(), graph.nodes.end(), [&](const Node& node) {
        return container && node.parent == container && is_fixed(node);
    });
    return found == graph.nodes.end() ? Id() : found->id;
}

NodeType type_in_place(const Graph& graph, Id node_or_link) {
    const Node* node = find_by_id(graph.nodes, node_or_link);
    const Link* link = find_by_id(graph.links, node_or_link);
    NodeType type = type_named(node != nullptr ? node->type : link != nullptr ? link->type : "");
    if (node != nullptr && is_state(graph, *node)) {
        type.tables.insert(type.tables.end(), action_tables().begin(), action_tables().end());
    }
    return type;
}

Ports ports_in_place(const Graph& graph, const Node& node) {
    const Contents place = contents_of(graph, node.parent);
    const bool has_ports = place == Contents::blend_tree || place == Contents::behaviour_tree;
    return has_ports ? ports_of(type_named(node.type), node, graph) : Ports();
}

std::string node_title(const Project& project, const Node& node) {
    if (!node.name.empty()) {
        return node.name;
    }
    if (lacks_its_pack(node, built_in_nodes())) {
        return node.type;
    }
    const NodeType& type = type_named(node.type);
    // What an action, a sensor or a scene's item does says more than what it names.
    const bool is_titled_by_reference = can_go_in(type, Contents::blend_tree) || type.compile_pose != nullptr;
    for (const PropertyType& property : type.properties) {
        const Id id = is_titled_by_reference ? stored_or(node.properties, property.key, Id()) : Id();
        if (const ClipEntry* clip = id ? find_by_id(project.clips, id) : nullptr) {
            return clip->name + (stored_or(node.properties, "mirror", false) ? ", mirrored" : "");
        }
        if (const Parameter* parameter = id ? find_by_id(project.graph.parameters, id) : nullptr) {
            return parameter->name;
        }
        for (const Choice& choice : property.choices) {
            if (property.key == type.titled_by && property_value(node, property) == Value(choice.key)) {
                return choice.label;
            }
        }
    }
    return type.label;
}

std::string transition_summary(const Graph& graph, const Link& link) {
    const TransitionSettings settings = read_transition(link, graph);
    std::vector<std::string> parts(settings.conditions.size());
    std::transform(settings.conditions.begin(), settings.conditions.end(), parts.begin(),
                   [&](const Condition& condition) { return condition_summary(graph, condition); });
    if (parts.size() > kConditionsInSummary) {
        parts = {parts.front(), fmt::format("{} more", parts.size() - 1)};
    }
    const std::string conditions = fmt::to_string(fmt::join(parts, settings.needs_all ? " and " : " or "));
    if (!settings.has_exit_time) {
        return parts.empty() ? "never" : conditions;
    }
    return fmt::format("{}{}at {:.0f}%", conditions, parts.empty() ? "" : ", ", 100 * settings.exit_time);
}

std::vector<Id> with_contents(const Graph& graph, std::span<const Id> nodes) {
    std::set<Id> inside(nodes.begin(), nodes.end());
    inside.erase(Id());
    std::vector<Id> ordered;
    for (std::size_t known = 0; known != inside.size();) {
        known = inside.size();
        ordered.clear();
        for (const Node& node : graph.nodes) {
            if (inside.contains(node.parent) || inside.contains(node.id)) {
                inside.insert(node.id);
                ordered.push_back(node.id);
            }
        }
    }
    return ordered;
}

std::vector<Id> path_to(const Graph& graph, Id node) {
    std::vector<Id> path;
    for (const Node* step = find_by_id(graph.nodes, node);
         step != nullptr && path.size() < graph.nodes.size(); step = find_by_id(graph.nodes, step->parent)) {
        path.insert(path.begin(), step->id);
    }
    return path;
}

std::vector<Id> users_of(const Graph& graph, Id clip_or_parameter) {
    std::vector<Id> users;
    for_each_item(graph, [&](const auto& item) {
        bool names_it = false;
        for_each_reference(item, [&](Id id) { names_it = names_it || (id && id == clip_or_parameter); });
        if (names_it) {
            users.push_back(item.id);
        }
    });
    return users;
}

std::vector<Id> clips_named_by(const Graph& graph) {
    return all_clips_named_by(animation_of(graph));
}

std::vector<Id> all_clips_named_by(const Graph& graph) {
    std::set<Id> clips;
    for (const Node& node : graph.nodes) {
        for_each_picked(node, type_named(node.type),
                        [&](const PropertyType& property, const Properties&, Id id, const TableType*) {
                            if (property.picker == Picker::clip && id) {
                                clips.insert(id);
                            }
                        });
    }
    return {clips.begin(), clips.end()};
}

std::string name_of_item(const Project& project, Id item) {
    if (const ClipEntry* clip = find_by_id(project.clips, item)) {
        return clip->name;
    }
    if (const Parameter* parameter = find_by_id(project.graph.parameters, item)) {
        return parameter->name;
    }
    if (const Source* source = find_by_id(project.sources, item)) {
        return source->data->asset->name;
    }
    const Node* node = find_by_id(project.graph.nodes, item);
    return node != nullptr ? node_title(project, *node) : std::string();
}

std::vector<Id> pickable_items(const Project& project, const PropertyType& property) {
    std::vector<Id> ids;
    const auto take = [&](const auto& items, const auto& suits) {
        for (const auto& item : items) {
            if (suits(item)) {
                ids.push_back(item.id);
            }
        }
    };
    const auto any = [](const auto& /*item*/) { return true; };
    if (property.picker == Picker::clip) {
        take(project.clips, any);
    } else if (property.picker == Picker::parameter) {
        take(project.graph.parameters, any);
    } else if (property.picker == Picker::model) {
        take(project.sources, [](const Source& source) { return source.data->is_prop(); });
    } else if (property.picker == Picker::node) {
        const Id scene = scene_of(project.graph);
        take(project.graph.nodes, [&](const Node& node) {
            if (!property.node_type.empty()) {
                return node.type == property.node_type;
            }
            return scene && node.parent == scene && type_named(node.type).property("position") != nullptr;
        });
    }
    return ids;
}

Id item_named(const Project& project, const PropertyType& property, const std::string& name) {
    const std::vector<Id> items = pickable_items(project, property);
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&](Id item) { return name_of_item(project, item) == name; });
    return found == items.end() ? Id() : *found;
}

std::vector<Choice> joint_choices(const Project& project) {
    std::vector<Choice> choices(kRoleCount);
    for (int role = 0; role < kRoleCount; ++role) {
        choices[role] = {role_info(role_at(role)).name, role_info(role_at(role)).label};
    }
    for (const CharacterEntry& character : project.characters) {
        const Source* source = find_by_id(project.sources, character.source);
        if (source != nullptr && !source->data->body.rig.humanoid) {
            for (const std::string& joint : source->data->asset->skeleton.names) {
                choices.push_back({joint, joint + " (" + character.name + ")"});
            }
        }
    }
    return choices;
}

}  // namespace throng
