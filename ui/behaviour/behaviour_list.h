#pragma once

#include <QStringList>

#include "ui/graph/graph_editor.h"

namespace throng {

/// The project's behaviours, and who has the one that is open.
class BehaviourList : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::GraphEditor* editor READ editor WRITE set_editor NOTIFY changed)
    Q_PROPERTY(QStringList names MEMBER names_ NOTIFY changed)
    /// The open one's place in `names`, or -1.
    Q_PROPERTY(int current MEMBER current_ NOTIFY changed)
    /// The scene's populations, entrances and placed agents: `item`, `name`, and whether it is `given` the
    /// open behaviour.
    Q_PROPERTY(throng::Rows* groups MEMBER groups_ CONSTANT)
    Q_PROPERTY(QStringList groupNames MEMBER group_names_ NOTIFY changed)
    Q_PROPERTY(bool sceneRuns MEMBER scene_runs_ NOTIFY changed)
    /// How many in the running crowd have it, as their tree or as a subtree.
    Q_PROPERTY(int agents READ agent_count NOTIFY agentsChanged)

public:
    using ViewModel::ViewModel;

    GraphEditor* editor() const { return editor_; }
    void set_editor(GraphEditor* editor);
    int agent_count() const { return static_cast<int>(agents_.size()); }

    Q_INVOKABLE void open(int index);
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    /// Selects the root, which stands for the behaviour in the inspector.
    Q_INVOKABLE void inspect();

    Q_INVOKABLE void giveToEveryone();
    /// `row` is of `groups`.
    Q_INVOKABLE void give(int row, bool given);
    /// Selects the next of `agents`.
    Q_INVOKABLE void showNextAgent();

Q_SIGNALS:
    void changed();
    void agentsChanged();

protected:
    void attach() override;
    void refresh() override;

private:
    void find_agents();

    GraphEditor* editor_ = nullptr;
    Id open_;
    QStringList names_;
    int current_ = -1;
    Rows* groups_ = new Rows({"item", "name", "given"}, this);
    QStringList group_names_;
    bool scene_runs_ = false;
    std::set<Id> callers_;  ///< The open behaviour, and those that run it.
    std::vector<int> agents_;
};

/// Placed agents with a behaviour that no group has, such as a band, keep their parts while there is anyone
/// else. It runs the scene too, and makes one with a population if nobody is in it.
void give_to_everyone(Project& project, Id behaviour);

}  // namespace throng
