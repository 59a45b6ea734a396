#pragma once

#include "ui/graph/graph_editor.h"

namespace throng {

/// Why the shown agent does what it does: it opens the agent's tree, puts its state in words, and keeps
/// the breakpoints. Those are no part of the project.
class BehaviourDebugger : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::GraphEditor* editor READ editor WRITE set_editor NOTIFY changed)
    /// Whether selecting an agent opens its tree.
    Q_PROPERTY(bool opensTrees MEMBER opens_trees_ NOTIFY changed)
    /// "Agent 12: Selector › Move to"; empty while nobody who is shown runs the open tree.
    Q_PROPERTY(QString doing MEMBER doing_ NOTIFY reported)
    /// The latest failure of an action or a condition, with its reason.
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY reported)
    /// Of the selected node.
    Q_PROPERTY(bool canBreak MEMBER can_break_ NOTIFY changed)
    Q_PROPERTY(bool breaks MEMBER breaks_ NOTIFY changed)
    Q_PROPERTY(bool hasBreakpoints READ has_breakpoints NOTIFY changed)

public:
    using ViewModel::ViewModel;

    GraphEditor* editor() const { return editor_; }
    void set_editor(GraphEditor* editor);
    bool has_breakpoints() const { return !breakpoints_.empty(); }

    Q_INVOKABLE void toggleBreakpoint();
    Q_INVOKABLE void clearBreakpoints();

Q_SIGNALS:
    void changed();
    void reported();
    /// A breakpoint has paused the crowd.
    void stopped();

protected:
    void attach() override;
    void refresh() override;

private:
    Id selected_node() const;
    void set_breakpoints(std::set<Id> nodes);
    void follow_snapshot();
    void report();

    GraphEditor* editor_ = nullptr;
    std::set<Id> breakpoints_;
    std::pair<Id, std::int64_t> last_stop_;  ///< The node and the tick.
    bool awaits_tree_ = false;               ///< Of an agent that was just selected.
    bool opens_trees_ = true;
    QString doing_;
    QString trouble_;
    bool can_break_ = false;
    bool breaks_ = false;
};

}  // namespace throng
