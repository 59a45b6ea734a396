#include <fmt/core.h>

#include <set>

#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/data_types.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/pack_names.h"
#include "engine/runtime/bundle.h"

namespace throng {
namespace {

using Answer = LinkVerdict::Answer;

LinkVerdict no(std::string reason) {
    return {Answer::no, std::move(reason)};
}

/// None where the node has no such port.
std::optional<DataType> port_type(const Graph& graph, const LinkEnd& end, std::vector<Port> Ports::*side) {
    if (const Node* node = find_by_id(graph.nodes, end.node)) {
        const Ports ports = ports_in_place(graph, *node);
        for (const Port& port : ports.*side) {
            if (port.key == end.port) {
                return port.type;
            }
        }
    }
    return std::nullopt;
}

/// Along the links of one type.
bool feeds(const Graph& graph, Id from, Id to, std::string_view type = {}) {
    std::multimap<Id, Id> onward;
    for (const Link& link : graph.links) {
        if (link.type == type) {
            onward.emplace(link.from, link.to);
        }
    }
    std::set<Id> reached{from};
    for (std::vector<Id> open{from}; !open.empty();) {
        auto [step, end] = onward.equal_range(open.back());
        for (open.pop_back(); step != end; ++step) {
            if (reached.insert(step->second).second) {
                open.push_back(step->second);
            }
        }
    }
    return reached.contains(to);
}

const Link* link_from(const Graph& graph, const LinkEnd& from) {
    const auto found = std::find_if(graph.links.begin(), graph.links.end(), [&](const Link& link) {
        return link.from == from.node && link.output == from.port;
    });
    return found == graph.links.end() ? nullptr : &*found;
}

LinkVerdict can_add_transition(const Graph& graph, const Node& from, const Node& to) {
    if (type_named(to.type).form == Form::origin) {
        return no("Any State stands for whichever state plays, so no transition can lead into it.");
    }
    if (!is_state(graph, to) || (!is_state(graph, from) && type_named(from.type).form != Form::origin)) {
        return no("A transition leads from a state, or from Any State, to a state.");
    }
    return {Answer::yes};
}

LinkVerdict can_add_branch(const Graph& graph, const Node& parent, const Node& child) {
    const NodeType& type = type_named(parent.type);
    if (!is_ticked(parent) || !is_ticked(child)) {
        return no("A value has no branches. Link its output to an input instead.");
    }
    if (is_fixed(child)) {
        return no("The root is the top of the tree, and has no parent.");
    }
    if (type.most_children == 0) {
        return no(fmt::format("\"{}\" takes no children. Put a Sequence above it.", type.label));
    }
    if (feeds(graph, child.id, parent.id, node_key::kBranch)) {
        return no("That would make a circle, in which a node is its own parent.");
    }
    std::vector<Id> others = children_of(graph, parent.id);
    std::erase(others, child.id);
    if (type.most_children > 1 && std::ssize(others) >= type.most_children) {
        return no(fmt::format("\"{}\" takes at most {} children.", type.label, type.most_children));
    }
    return {Answer::yes};
}

bool is_branch(const Graph& graph, const LinkEnd& from, const LinkEnd& to) {
    return from.port.empty() && to.port.empty() &&
           contents_of(graph, find_by_id(graph.nodes, from.node)->parent) == Contents::behaviour_tree;
}

Id add_branch(Project& project, Id parent, Id child) {
    std::vector<Link>& links = project.graph.links;
    for (const Link& link : links) {
        if (link.type == node_key::kBranch && link.from == parent && link.to == child) {
            return link.id;
        }
    }
    const bool takes_one = type_named(find_by_id(project.graph.nodes, parent)->type).most_children == 1;
    std::erase_if(links, [&](const Link& link) {
        return link.type == node_key::kBranch && (link.to == child || (takes_one && link.from == parent));
    });
    links.push_back({.id = project.new_id(), .from = parent, .to = child, .type = node_key::kBranch});
    return links.back().id;
}

LinkVerdict can_join_ports(const Graph& graph, const LinkEnd& from, const LinkEnd& to, Id container) {
    const std::optional<DataType> given = port_type(graph, from, &Ports::outputs);
    const std::optional<DataType> taken = port_type(graph, to, &Ports::inputs);
    if (!given || !taken) {
        return no("A link leads from an output to an input.");
    }
    const char* given_label = data_type_info(*given).label;
    const char* taken_label = data_type_info(*taken).label;
    if (given != taken &&
        (!can_convert(*given, *taken) || given == DataType::place || taken == DataType::place)) {
        return no(fmt::format("This input takes \"{}\", and \"{}\" cannot be turned into that.", taken_label,
                              given_label));
    }
    if (feeds(graph, to.node, from.node)) {
        return no("That would make a circle, in which a node feeds itself.");
    }
    const Link* taken_by = given == DataType::pose ? link_from(graph, from) : nullptr;
    if (taken_by != nullptr && taken_by->to != fixture_of(graph, container) &&
        (taken_by->to != to.node || taken_by->input != to.port)) {
        return no("A pose can go to only one place. Remove its other link, or duplicate the node.");
    }
    if (given == taken) {
        return {Answer::yes};
    }
    return {Answer::converted,
            fmt::format("A node that turns \"{}\" into \"{}\" is put in between.", given_label, taken_label)};
}

Id join(Project& project, const LinkEnd& from, const LinkEnd& to) {
    std::vector<Link>& links = project.graph.links;
    for (const Link& link : links) {
        if (link.from == from.node && link.output == from.port && link.to == to.node &&
            link.input == to.port) {
            return link.id;
        }
    }
    std::erase_if(links, [&](const Link& link) { return link.to == to.node && link.input == to.port; });
    links.push_back({project.new_id(), from.node, from.port, to.node, to.port});
    return links.back().id;
}

Id join_through_conversion(Project& project, const LinkEnd& from, const LinkEnd& to) {
    Graph& graph = project.graph;
    const Node source = *find_by_id(graph.nodes, from.node);
    const CanvasPoint end = find_by_id(graph.nodes, to.node)->position;
    // Below the line between the two, where it hides neither.
    const CanvasPoint place{(source.position.x + end.x) / 2, std::max(source.position.y, end.y + 60) + 100};
    const Id convert = add_node(project, source.parent, node_key::kConvert, place);
    find_by_id(graph.nodes, convert)->properties = {
        {"from", std::string(data_type_info(*port_type(graph, from, &Ports::outputs)).key)},
        {"to", std::string(data_type_info(*port_type(graph, to, &Ports::inputs)).key)}};
    join(project, from, {convert, "value"});
    return join(project, {convert, "result"}, to);
}

}  // namespace

bool fits_its_ports(const Graph& graph, const Link& link) {
    // The ports of a node whose pack is missing are not known, and its links must outlast that.
    for (const Id end : {link.from, link.to}) {
        if (const Node* node = find_by_id(graph.nodes, end);
            node != nullptr && lacks_its_pack(*node, built_in_nodes())) {
            return true;
        }
    }
    const std::optional<DataType> given = port_type(graph, {link.from, link.output}, &Ports::outputs);
    return given && given == port_type(graph, {link.to, link.input}, &Ports::inputs);
}

LinkVerdict can_link(const Graph& graph, const LinkEnd& from, const LinkEnd& to) {
    const Node* source = find_by_id(graph.nodes, from.node);
    const Node* target = find_by_id(graph.nodes, to.node);
    if (source == nullptr || target == nullptr || source->parent != target->parent) {
        return no("A link joins two nodes of the same graph.");
    }
    if (graph.links.size() + 2 > kMaxGraphLinks || graph.nodes.size() >= kMaxGraphNodes) {
        return no(fmt::format("The graph is full: it may have {} nodes and {} links.", kMaxGraphNodes,
                              kMaxGraphLinks));
    }
    if (is_branch(graph, from, to)) {
        return can_add_branch(graph, *source, *target);
    }
    return contents_of(graph, source->parent) == Contents::state_machine
               ? can_add_transition(graph, *source, *target)
               : can_join_ports(graph, from, to, source->parent);
}

Id add_link(Project& project, const LinkEnd& from, const LinkEnd& to) {
    Graph& graph = project.graph;
    const Answer answer = can_link(graph, from, to).answer;
    if (answer != Answer::yes) {
        return answer == Answer::converted ? join_through_conversion(project, from, to) : Id();
    }
    if (is_branch(graph, from, to)) {
        return add_branch(project, from.node, to.node);
    }
    const Id container = find_by_id(graph.nodes, from.node)->parent;
    if (contents_of(graph, container) == Contents::state_machine) {
        graph.links.push_back(
            {.id = project.new_id(), .from = from.node, .to = to.node, .type = node_key::kTransition});
        return graph.links.back().id;
    }
    // A pose that went to the output is taken from there, and the node that it now feeds takes its place.
    const Link* old =
        port_type(graph, from, &Ports::outputs) == DataType::pose ? link_from(graph, from) : nullptr;
    if (old != nullptr && old->to != to.node) {
        const Link replaced = *old;
        delete_from_graph(graph, std::span(&replaced.id, 1));
        add_link(project, {to.node, "pose"}, {replaced.to, replaced.input});
    }
    return join(project, from, to);
}

}  // namespace throng
