#pragma once

#include <QtQml/qqmlregistration.h>

#include <QList>
#include <QObject>
#include <QUrl>

#include <functional>
#include <memory>
#include <vector>

#include "engine/core/id.h"

namespace throng {

class Workspace;
struct Project;
struct Snapshot;

/// The root view model: the workspace, polled once a tick, and what is selected in it.
/// QML knows an `Id` as an int.
class Studio : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its studio.")
    Q_PROPERTY(Subject subject READ subject NOTIFY selectionChanged)
    Q_PROPERTY(int selectedAgent READ selected_agent WRITE select_agent NOTIFY selectedAgentChanged)

public:
    /// What the selection is. `Skeleton` is a source whose rig is being edited.
    enum Subject { Nothing, OneClip, OneCharacter, OneProp, Skeleton, Several };
    Q_ENUM(Subject)

    Studio();
    ~Studio() override;

    Workspace& workspace() { return *workspace_; }
    const Project& project() const;
    /// Null until the crowd runs.
    const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }

    /// `Workspace::edit`, after which the views are up to date.
    void edit(const QString& label, const std::function<void(Project&)>& change, const QString& gesture = {});
    /// Call it when a drag ends.
    Q_INVOKABLE void endGesture();
    /// Brings the views up to date at once, after a direct call to the workspace.
    void poll();

    /// Clips, characters and sources that are in the project.
    const std::vector<Id>& selection() const { return selection_; }
    /// None unless exactly one thing is selected.
    Id selected() const { return selection_.size() == 1 ? selection_.front() : Id{}; }
    Subject subject() const { return subject_; }
    void select(std::vector<Id> ids);
    /// 0 selects nothing.
    Q_INVOKABLE void selectItem(int id);

    /// -1 for none.
    int selected_agent() const { return selected_agent_; }
    void select_agent(int agent);

Q_SIGNALS:
    /// The project or its problems changed.
    void projectChanged();
    void selectionChanged();
    void selectedAgentChanged();
    void snapshotChanged();
    /// The crowd has taken up a new bake.
    void bundleChanged();
    /// Ten times a second, for read-outs.
    void pulsed();
    /// Files came from outside the window, such as the command line.
    void openRequested(const QList<QUrl>& urls);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    std::unique_ptr<Workspace> workspace_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::uint64_t revision_ = 0;
    int poll_timer_ = 0;
    std::vector<Id> selection_;
    Subject subject_ = Nothing;
    int selected_agent_ = -1;
};

inline Id to_id(int value) {
    return Id{static_cast<std::uint32_t>(value)};
}

inline int to_int(Id id) {
    return static_cast<int>(id.value);
}

}  // namespace throng
