#include "engine/export/kit/flat_machine.h"

#include "engine/document/graphs/graph_queries.h"
#include "engine/export/kit/controller_poses.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/nodes/machine_states.h"

namespace throng {
namespace {

constexpr std::size_t kMostFlatTransitions = 5000;

struct MachineWay {
    Id to;
    TransitionSettings settings;
    std::vector<Clause> clauses;
};

bool implies(const Clause& clause, const Clause& weaker) {
    return std::all_of(weaker.begin(), weaker.end(), [&](const ControllerCondition& condition) {
        return std::find(clause.begin(), clause.end(), condition) != clause.end();
    });
}

class MachineFlattener {
public:
    MachineFlattener(KitClips& clips, Export& made)
        : project_(clips.job().project),
          graph_(project_.graph),
          character_(*clips.kit().character),
          made_(made),
          parameters_(graph_, controller_),
          poses_(clips, parameters_, controller_, made) {
        state_names_.claim("Start");  // Godot 4 has states of these names.
        state_names_.claim("End");
    }

    Controller flatten() {
        if (const Node* root = find_by_id(graph_.nodes, graph_.output)) {
            add_states(*root);
            add_transitions(*root);
        }
        if (controller_.states.empty()) {
            if (const std::optional<int> pose = poses_.locomotion()) {
                controller_.states.push_back({"Locomotion", "Locomotion", *pose});
            }
        }
        if (unplayable_ > 0) {
            made_.report('"' + character_.name + "\" goes without " + std::to_string(unplayable_) +
                         " of the states, which have nothing that it can play.");
        }
        return std::move(controller_);
    }

private:
    void add_states(const Node& node) {
        const std::string title = node_title(project_, node);
        ControllerState state{.label = title,
                              .on_enter = parameters_.actions_of(node, action_tables()[0]),
                              .on_update = parameters_.actions_of(node, action_tables()[1]),
                              .on_exit = parameters_.actions_of(node, action_tables()[2])};
        if (node.type == node_key::kStateMachine) {
            if (state.on_enter.size() + state.on_update.size() + state.on_exit.size() > 0) {
                made_.report("The actions of the nested machine \"" + title + "\" are not exported.");
            }
            for (const Id child : children_[node.id] = reachable_states(graph_, built_in_nodes(), node)) {
                add_states(*find_by_id(graph_.nodes, child));
                leaves_[node.id].insert(leaves_[node.id].end(), leaves_[child].begin(), leaves_[child].end());
            }
            if (children_[node.id].size() < states_of(graph_, built_in_nodes(), node.id).size()) {
                made_.report("The states of \"" + title + "\" that nothing leads to are not exported.");
            }
        } else if (const std::optional<int> pose = poses_.add(node)) {
            state.name = state_names_.claim(ascii_stem(title, "State"), node.id);
            state.pose = *pose;
            leaves_[node.id] = {static_cast<int>(controller_.states.size())};
            controller_.states.push_back(std::move(state));
        } else {
            ++unplayable_;
        }
    }

    /// The transitions out of a state or an Any State, in the order in which they are tried.
    const std::vector<MachineWay>& ways_from(Id node) {
        const auto [known, is_new] = ways_.try_emplace(node);
        std::vector<MachineWay>& ways = known->second;
        for (const Link& link : is_new ? std::span(graph_.links) : std::span<const Link>()) {
            if (link.from != node || link.type != node_key::kTransition || leaves_[link.to].empty()) {
                continue;
            }
            const TransitionSettings settings = read_transition(link, graph_);
            if (std::optional<std::vector<Clause>> clauses = parameters_.clauses_of(settings); !clauses) {
                made_.report(
                    "The transition on \"" + transition_summary(graph_, link) +
                    "\" is not exported: engines cannot test a vector's length or a deleted parameter.");
            } else if (settings.has_exit_time || !settings.conditions.empty()) {
                ways.push_back({link.to, settings, std::move(*clauses)});
            }
        }
        if (is_new) {
            std::stable_sort(ways.begin(), ways.end(), [](const MachineWay& a, const MachineWay& b) {
                return a.settings.priority > b.settings.priority;
            });
        }
        return ways;
    }

    /// An outer machine's transitions are tried before those inside it.
    void add_transitions(const Node& machine) {
        if (!children_.contains(machine.id)) {
            return;
        }
        const std::vector<int> everywhere =
            machine.id == graph_.output ? std::vector{kFromAnyState} : leaves_[machine.id];
        for (const MachineWay& way : ways_from(fixture_of(graph_, machine.id))) {
            add_way(everywhere, way);
        }
        for (const Id child : children_[machine.id]) {
            for (const MachineWay& way : ways_from(child)) {
                add_way(way.settings.has_exit_time ? last_leaves(child) : leaves_[child], way);
            }
            add_transitions(*find_by_id(graph_.nodes, child));
        }
    }

    /// A nested machine's exit time is that of a state with no way out.
    std::vector<int> last_leaves(Id state) {
        if (!children_.contains(state)) {
            return leaves_[state];
        }
        std::vector<int> leaves;
        for (const Id child : children_[state]) {
            const std::vector<int> own = ways_from(child).empty() ? last_leaves(child) : std::vector<int>();
            leaves.insert(leaves.end(), own.begin(), own.end());
        }
        return leaves;
    }

    void add_way(const std::vector<int>& sources, const MachineWay& way) {
        const TransitionSettings& settings = way.settings;
        for (const int from : sources) {
            for (const Clause& clause : way.clauses) {
                enter(way.to, {from, 0, clause,
                               settings.has_exit_time ? std::optional(settings.exit_time) : std::nullopt,
                               settings.fade.duration_s, settings.fade.offset});
            }
        }
    }

    /// A nested machine starts where its Any State leads. A second trigger waits for a later frame.
    void enter(Id state, ControllerTransition transition) {
        if (is_forestalled(transition)) {
            return;
        }
        if (controller_.transitions.size() >= kMostFlatTransitions) {
            made_.report("Only the first " + std::to_string(kMostFlatTransitions) +
                         " transitions are exported.");
            return;
        }
        if (!children_.contains(state)) {
            transition.to = leaves_[state].front();
            controller_.transitions.push_back(std::move(transition));
            return;
        }
        const bool is_triggered = parameters_.has_trigger(transition.conditions);
        for (const MachineWay& way : ways_from(fixture_of(graph_, state))) {
            for (const Clause& clause :
                 way.settings.has_exit_time ? std::span<const Clause>() : way.clauses) {
                if (implies(transition.conditions, clause)) {
                    enter(way.to, transition);
                    return;
                }
                if (!is_triggered || !parameters_.has_trigger(clause)) {
                    ControllerTransition further = transition;
                    further.conditions = joined(further.conditions, clause);
                    enter(way.to, std::move(further));
                }
            }
        }
        const std::vector<Id>& children = children_[state];
        enter(*std::find_if(children.begin(), children.end(),
                            [this](Id child) { return !leaves_[child].empty(); }),
              std::move(transition));
    }

    bool is_forestalled(const ControllerTransition& transition) const {
        return std::any_of(controller_.transitions.begin(), controller_.transitions.end(),
                           [&](const ControllerTransition& earlier) {
                               return (earlier.from == kFromAnyState || earlier.from == transition.from) &&
                                      (!earlier.exit_time || earlier.exit_time == transition.exit_time) &&
                                      implies(transition.conditions, earlier.conditions);
                           });
    }

    const Project& project_;
    const Graph& graph_;
    const Character& character_;
    Export& made_;
    Controller controller_;
    ControllerParameters parameters_;
    ControllerPoses poses_;
    ExportNames state_names_;
    std::map<Id, std::vector<Id>> children_;  ///< Of each machine, its default state first.
    std::map<Id, std::vector<int>> leaves_;   ///< The controller's states within each of the graph's.
    std::map<Id, std::vector<MachineWay>> ways_;
    int unplayable_ = 0;
};

}  // namespace

Controller make_controller(KitClips& clips, Export& made) {
    return MachineFlattener(clips, made).flatten();
}

}  // namespace throng
