#include "ui/behaviour/behaviour_debugger.h"

#include <QStringList>

#include "engine/behaviour/behaviour_report.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/workspace/workspace.h"
#include "ui/graph/tree_boxes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kTroubleLasts = 5;  ///< Seconds for which an action's failure counts before any condition's.

QString step_name(const Project& project, const Node& node) {
    const Id subtree = node.name.empty() ? subtree_of(project.graph, node) : Id();
    return to_text(name_of_item(project, subtree ? subtree : node.id));
}

/// Conditions fail all the time, so an action's failure says more.
const NodeReport* most_telling_failure(const Graph& graph, const BehaviourReport& report) {
    const NodeReport* best = nullptr;
    std::pair<bool, float> least;
    for (const NodeReport& entry : report.nodes) {
        const bool has_failed = entry.status == NodeStatus::failure && entry.age_s < kTroubleLasts;
        const Node* node =
            has_failed && !entry.reason.empty() ? find_by_id(graph.nodes, entry.node) : nullptr;
        if (node == nullptr) {
            continue;
        }
        const std::pair rank(type_named(node->type).most_children > 0 || subtree_of(graph, *node),
                             entry.age_s);
        if (best == nullptr || rank <= least) {
            best = &entry;
            least = rank;
        }
    }
    return best;
}

}  // namespace

void BehaviourDebugger::set_editor(GraphEditor* editor) {
    editor_ = editor;
    connect(editor, &GraphEditor::changed, this, &BehaviourDebugger::refresh);
    refresh();
}

void BehaviourDebugger::attach() {
    connect(studio(), &Studio::snapshotChanged, this, &BehaviourDebugger::follow_snapshot);
    connect(studio(), &Studio::pulsed, this, &BehaviourDebugger::report);
    connect(studio(), &Studio::selectedAgentChanged, this,
            [this] { awaits_tree_ = studio()->selected_agent() >= 0; });
}

Id BehaviourDebugger::selected_node() const {
    const std::set<Id>& selection = editor_->selection();
    const Node* node = find_by_id(project().graph.nodes, selection.size() == 1 ? *selection.begin() : Id());
    return node != nullptr && is_ticked(*node) ? node->id : Id();
}

void BehaviourDebugger::refresh() {
    if (studio() == nullptr || editor_ == nullptr) {
        return;
    }
    std::set<Id> kept = breakpoints_;
    std::erase_if(kept, [&](Id id) {
        const Node* node = find_by_id(project().graph.nodes, id);
        return node == nullptr || !is_ticked(*node);
    });
    set_breakpoints(std::move(kept));
}

void BehaviourDebugger::set_breakpoints(std::set<Id> nodes) {
    if (nodes != breakpoints_) {
        breakpoints_ = std::move(nodes);
        studio()->workspace().simulation().set_breakpoints({breakpoints_.begin(), breakpoints_.end()});
        editor_->show_breakpoints(breakpoints_);
    }
    can_break_ = static_cast<bool>(selected_node());
    breaks_ = breakpoints_.contains(selected_node());
    Q_EMIT changed();
}

void BehaviourDebugger::toggleBreakpoint() {
    std::set<Id> nodes = breakpoints_;
    if (const Id node = selected_node(); node && nodes.erase(node) == 0) {
        nodes.insert(node);
    }
    set_breakpoints(std::move(nodes));
}

void BehaviourDebugger::clearBreakpoints() {
    set_breakpoints({});
}

void BehaviourDebugger::follow_snapshot() {
    const std::shared_ptr<const Snapshot> snapshot = studio()->snapshot();
    if (!snapshot || editor_ == nullptr) {
        return;
    }
    const std::pair stop(snapshot->breakpoint, snapshot->tick);
    if (std::exchange(last_stop_, stop) != stop && snapshot->breakpoint) {
        Q_EMIT stopped();
        studio()->select_agent(snapshot->selected);
        awaits_tree_ = false;
        editor_->reveal(to_int(snapshot->breakpoint));
        Q_EMIT editor_->told(tr("Paused: agent %1 has reached “%2”. Press Play to go on.")
                                 .arg(snapshot->selected)
                                 .arg(to_text(name_of_item(project(), snapshot->breakpoint))));
    } else if (awaits_tree_ && snapshot->selected == studio()->selected_agent()) {
        awaits_tree_ = false;
        const BehaviourReport* tree = snapshot->behaviour.get();
        const bool is_open = tree != nullptr && editor_->shown() &&
                             tree->find(fixture_of(project().graph, editor_->behaviour())) != nullptr;
        if (opens_trees_ && tree != nullptr && tree->behaviour && !is_open &&
            !editor_->stays_on_animation()) {
            editor_->openBehaviour(to_int(tree->behaviour));
        }
    }
}

void BehaviourDebugger::report() {
    const Graph& graph = project().graph;
    const auto& snapshot = studio()->snapshot();
    const BehaviourReport* tree = snapshot && editor_ != nullptr && editor_->shown() && editor_->behaviour()
                                      ? snapshot->behaviour.get()
                                      : nullptr;
    QString doing;
    QString trouble;
    if (tree != nullptr && tree->find(fixture_of(graph, editor_->behaviour())) != nullptr) {
        QStringList steps;
        for (const NodeReport& entry : tree->nodes) {
            const Node* node =
                entry.status == NodeStatus::running ? find_by_id(graph.nodes, entry.node) : nullptr;
            if (node != nullptr && (!node->name.empty() || type_named(node->type).most_children == 0)) {
                steps.push_back(step_name(project(), *node));
            }
        }
        doing = tr("Agent %1: %2")
                    .arg(std::max(snapshot->selected, 0))
                    .arg(steps.isEmpty() ? tr("no action runs") : steps.join(" › "));
        if (const NodeReport* failed = most_telling_failure(graph, *tree)) {
            trouble =
                step_name(project(), *find_by_id(graph.nodes, failed->node)) + ": " + to_text(failed->reason);
        }
    }
    if (doing != doing_ || trouble != trouble_) {
        doing_ = doing;
        trouble_ = trouble;
        Q_EMIT reported();
    }
}

}  // namespace throng
