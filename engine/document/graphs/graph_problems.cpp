#include "engine/document/graphs/graph_problems.h"

#include <fmt/core.h>

#include <set>

#include "engine/document/graphs/first_machine.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/packs/pack_loader.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/machine_states.h"
#include "engine/graph/nodes/transition.h"
#include "engine/graph/pack_names.h"
#include "engine/runtime/bundle.h"

namespace throng {
namespace {

struct Finding {
    Diagnostic problem;
    std::optional<GraphFix> fix;
    bool stops_it = false;  ///< Compiling fails on it, if the subject plays.
};

GraphFix deletion(std::string label, Id subject) {
    return {std::move(label),
            [subject](Project& project) { delete_from_graph(project.graph, std::span(&subject, 1)); }};
}

GraphFix row_removal(Id subject, Id named) {
    return {"Remove the row", [=](Project& project) {
                for_each_item(project.graph, [&](auto& item) {
                    if (item.id == subject) {
                        remove_rows_naming(item, named);
                    }
                });
            }};
}

/// A clip goes back to the default state when it has played. Other states have no end to wait for.
void play_on_a_trigger(Project& project, Id state) {
    Graph& graph = project.graph;
    const Node* found = find_by_id(graph.nodes, state);
    if (found == nullptr) {
        return;
    }
    const Node node = *found;
    const Id trigger = add_parameter(project, node_title(project, node), DataType::trigger);
    add_condition(graph, add_link(project, {fixture_of(graph, node.parent)}, {state}), trigger);
    if (node.type == node_key::kClip && std::none_of(graph.links.begin(), graph.links.end(),
                                                     [&](const Link& link) { return link.from == state; })) {
        set_property(graph, add_link(project, {state}, {default_state(graph, node.parent)}), "has_exit_time",
                     true);
    }
}

const char* noun_for(const PropertyType& property) {
    switch (property.picker) {
        case Picker::clip:
            return "clip";
        case Picker::model:
            return "model";
        case Picker::node:
            return property.node_type == node_key::kBehaviour ? "behaviour" : "scene item";
        default:
            return "parameter";
    }
}

class Inspection {
public:
    explicit Inspection(const Project& project) : project_(project), graph_(project.graph) {
        for (const Link& link : graph_.links) {
            fed_.emplace(link.to, link.input);
            if (link.type != node_key::kBranch) {
                feeding_.insert(link.from);
            }
        }
        if (!graph_.output) {
            add_fault({}, "The project has no graph. Make one from the clips.",
                      GraphFix{"Make the graph afresh", make_first_machine});
        }
        for (const Node& node : graph_.nodes) {
            look_at(node);
        }
        for (const Link& link : graph_.links) {
            look_at(link);
        }
    }

    std::vector<Finding> findings;

private:
    void add(Id subject, std::string message, std::optional<GraphFix> fix = {},
             Severity severity = Severity::warning) {
        Diagnostic problem{severity, std::move(message), subject};
        if (findings.empty() || findings.back().problem != problem) {
            findings.push_back({std::move(problem), std::move(fix)});
        }
    }

    void add_fault(Id subject, std::string message, std::optional<GraphFix> fix = {}) {
        add(subject, std::move(message), std::move(fix));
        findings.back().stops_it = true;
    }

    std::string title(Id node) const {
        return '"' + node_title(project_, *find_by_id(graph_.nodes, node)) + '"';
    }

    void look_at(const Node& node) {
        const NodeType type = type_in_place(graph_, node.id);
        const Contents place = contents_of(graph_, node.parent);
        const bool is_root =
            node.id == graph_.output ||
            (!node.parent && (node.type == node_key::kBehaviour || node.type == node_key::kScene));
        if (lacks_its_pack(node, built_in_nodes())) {
            add_fault(node.id, unknown_type_message(node.type), std::nullopt);
            return;
        }
        if (!is_root && !can_go_in(type, place)) {
            add_fault(node.id,
                      fmt::format("A node of the type \"{}\" cannot be used here. Delete it.", node.type),
                      is_fixed(node) ? std::nullopt : std::optional(deletion("Delete the node", node.id)));
            return;
        }
        look_at_references(node, type, title(node.id));
        if (type.contents == Contents::state_machine) {
            look_at_machine(node);
        }
        if (place == Contents::behaviour_tree && is_ticked(node)) {
            if (!is_fixed(node) && !fed_.contains({node.id, ""})) {
                add(node.id, title(node.id) + " never runs. Drag a branch to it from a parent.");
            }
        } else if (place == Contents::blend_tree || place == Contents::behaviour_tree) {
            look_at_ports(node);
        } else if (place == Contents::state_machine) {
            look_at_actions(node);
        }
    }

    void look_at_references(const auto& item, const NodeType& type, const std::string& name) {
        // In a behaviour or the scene, to name nothing often has a meaning.
        const bool may_be_empty =
            type.key != node_key::kParameter &&
            (can_go_in(type, Contents::scene) || can_go_in(type, Contents::behaviour_tree));
        for_each_picked(
            item, type,
            [&](const PropertyType& property, const Properties& stored, Id id, const TableType* table) {
                if (property.picker == Picker::child ||
                    (id ? !name_of_item(project_, id).empty() : may_be_empty) ||
                    (property.applies != nullptr && !property.applies(stored, graph_))) {
                    return;
                }
                const std::string place =
                    table == nullptr ? name : fmt::format("{}, under \"{}\",", name, table->label);
                if (!id) {
                    add(item.id, fmt::format("{} has no {}. Choose one.", place, noun_for(property)));
                } else {
                    add(item.id,
                        fmt::format("{} uses a {} that was deleted. Choose another.", place,
                                    noun_for(property)),
                        table == nullptr ? deletion("Delete the node", item.id) : row_removal(item.id, id));
                }
                findings.back().stops_it = table == nullptr;
            });
    }

    void look_at_machine(const Node& machine) {
        const std::vector<Id> reached = reachable_states(graph_, built_in_nodes(), machine);
        if (reached.empty()) {
            add_fault(machine.id, title(machine.id) + " has no state. Drop a clip into it.");
        }
        for (const Id state : states_of(graph_, built_in_nodes(), machine.id)) {
            if (std::find(reached.begin(), reached.end(), state) == reached.end()) {
                add(state, title(state) + " never plays. Draw a transition to it from a state that does.",
                    GraphFix{"Play it on a trigger",
                             [state](Project& project) { play_on_a_trigger(project, state); }});
            }
        }
    }

    /// Links the one pose of a tree that goes nowhere, if there is just one.
    std::optional<GraphFix> link_loose_pose(const Node& target, const Port& port) const {
        std::vector<LinkEnd> loose;
        for (const Node& node : graph_.nodes) {
            if (node.parent == target.parent && !feeding_.contains(node.id) &&
                type_named(node.type).compile_pose != nullptr && node.id != target.id && !is_fixed(node)) {
                loose.push_back({node.id, "pose"});
            }
        }
        const LinkEnd input{target.id, port.key};
        if (loose.size() != 1 || !can_link(graph_, loose.front(), input)) {
            return std::nullopt;
        }
        return GraphFix{"Link " + title(loose.front().node),
                        [from = loose.front(), input](Project& project) { add_link(project, from, input); }};
    }

    void look_at_ports(const Node& node) {
        const Ports ports = ports_in_place(graph_, node);
        for (const Port& port : ports.inputs) {
            if (port.type == DataType::pose && !is_optional(port) && !fed_.contains({node.id, port.key})) {
                add_fault(node.id,
                          fmt::format("{} has nothing linked to \"{}\". Link a clip or a blend to it.",
                                      title(node.id), port.label),
                          link_loose_pose(node, port));
            }
        }
        if (!ports.outputs.empty() && !feeding_.contains(node.id)) {
            add(node.id, title(node.id) + " is linked to nothing, and so has no effect.", {}, Severity::note);
        }
    }

    void look_at_part(Id subject, Id parameter_id, VectorPart part) {
        const Parameter* parameter = find_by_id(graph_.parameters, parameter_id);
        const int numbers = parameter != nullptr ? data_type_info(parameter->type).numbers : 4;
        if (part != VectorPart::length && static_cast<int>(part) >= numbers) {
            add(subject, fmt::format("\"{}\" has only {} numbers. Choose a part that it has.",
                                     parameter->name, numbers));
        }
    }

    void look_at_actions(const Node& state) {
        for (const TableType& table : action_tables()) {
            for (const StateAction& action : read_actions(state, table, graph_)) {
                look_at_part(state.id, action.parameter, action.part);
                const Parameter* parameter = find_by_id(graph_.parameters, action.parameter);
                if (parameter != nullptr && parameter->source != ParameterSource::none) {
                    add(state.id,
                        fmt::format("{} changes \"{}\", but steering sets that again on every tick. Use a "
                                    "parameter of your own.",
                                    title(state.id), parameter->name),
                        row_removal(state.id, parameter->id));
                }
            }
        }
    }

    void look_at(const Link& link) {
        const bool is_transition = link.type == node_key::kTransition;
        const std::string name = fmt::format("The {} from {} to {}", is_transition ? "transition" : "link",
                                             title(link.from), title(link.to));
        const bool is_in_machine =
            contents_of(graph_, find_by_id(graph_.nodes, link.from)->parent) == Contents::state_machine;
        if (link.type == node_key::kBranch &&
            contents_of(graph_, find_by_id(graph_.nodes, link.from)->parent) == Contents::behaviour_tree) {
            return;
        }
        if (lacks_its_pack(*find_by_id(graph_.nodes, link.to), built_in_nodes())) {
            return;
        }
        if (is_transition ? !is_in_machine || !is_state(graph_, *find_by_id(graph_.nodes, link.to))
                          : !link.type.empty() || !fits_its_ports(graph_, link)) {
            add(link.id, name + " does not fit what it joins. Delete it.",
                deletion("Delete the link", link.id));
        } else if (is_transition) {
            look_at_references(link, transition_type(), name);
            const TransitionSettings settings = read_transition(link, graph_);
            for (const Condition& condition : settings.conditions) {
                look_at_part(link.id, condition.parameter, condition.part);
            }
            if (settings.conditions.empty() && !settings.has_exit_time) {
                add(link.id, name + " is never taken. Give it a condition or an exit time.",
                    GraphFix{"Give it an exit time", [id = link.id](Project& project) {
                                 set_property(project.graph, id, "has_exit_time", true);
                             }});
            }
        }
    }

    const Project& project_;
    const Graph& graph_;
    std::set<std::pair<Id, std::string>> fed_;
    std::set<Id> feeding_;
};

}  // namespace

std::vector<Diagnostic> find_graph_problems(const Project& project) {
    std::vector<Diagnostic> problems;
    for (Inspection inspection(project); Finding & finding : inspection.findings) {
        problems.push_back(std::move(finding.problem));
    }
    return problems;
}

std::vector<std::optional<GraphFix>> find_fixes(const Project& project,
                                                std::span<const Diagnostic> problems) {
    const Inspection inspection(project);
    std::vector<std::optional<GraphFix>> fixes(problems.size());
    for (std::size_t index = 0; index < problems.size(); ++index) {
        for (const Finding& finding : inspection.findings) {
            if (finding.problem.subject == problems[index].subject &&
                finding.problem.message == problems[index].message) {
                fixes[index] = finding.fix;
            }
        }
    }
    return fixes;
}

std::optional<GraphFix> find_fix(const Project& project, const Diagnostic& problem) {
    return find_fixes(project, std::span(&problem, 1)).front();
}

void add_graph_problems(const Project& project, std::vector<Diagnostic>& problems) {
    const std::vector<Finding> findings = Inspection(project).findings;
    const auto told_as = [&](const Diagnostic& problem) {
        return std::find_if(findings.begin(), findings.end(), [&](const Finding& finding) {
            return finding.stops_it && finding.problem.subject == problem.subject;
        });
    };
    std::set<Id> stopped;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        const bool is_told = problem.severity == Severity::error && told_as(problem) != findings.end();
        if (is_told) {
            stopped.insert(problem.subject);
        }
        return is_told;
    });
    for (const Finding& finding : findings) {
        problems.push_back(finding.problem);
        if (finding.stops_it && stopped.contains(finding.problem.subject)) {
            problems.back().severity = Severity::error;
        }
    }
    for (const Error& refusal : refused_packs()) {
        problems.push_back({Severity::warning, refusal.message()});
    }
}

}  // namespace throng
