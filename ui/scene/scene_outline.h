#pragma once

#include "ui/scene/scene_editor.h"
#include "ui/studio/rows.h"

namespace throng {

/// The scene's items as a list, in groups that fold.
class SceneOutline : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::SceneEditor* editor READ editor WRITE set_editor NOTIFY changed)
    /// `item` (0 for a group), `title`, `detail`, `iconName`, `tint`, `type` and `selected`. The scene is
    /// first.
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    /// Of the first selected item, or -1.
    Q_PROPERTY(int currentRow MEMBER current_row_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    SceneEditor* editor() const { return editor_; }
    void set_editor(SceneEditor* editor);
    Q_INVOKABLE void toggleGroup(const QString& type);
    /// Selects the item so many rows up or down.
    Q_INVOKABLE void step(int rows);

Q_SIGNALS:
    void changed();

protected:
    /// The editor tells when it is up to date.
    void refresh() override {}

private:
    void list();
    void unfold_selection();

    SceneEditor* editor_ = nullptr;
    Rows* rows_ = new Rows({"item", "title", "detail", "iconName", "tint", "type", "selected"}, this);
    std::vector<Id> listed_;
    QSet<QString> unfolded_;
    int current_row_ = -1;
};

/// What a cue does: "Rain on", "Pace = 2".
QString cue_text(const Graph& graph, const SceneCue& cue);

}  // namespace throng
