#pragma once

#include "ui/physics/joint_marks.h"
#include "ui/scene/scene_editor.h"

namespace throng {

/// Shows the scene's joints. A click on an anchor selects its joint, whose anchors, axes and limits can
/// then be dragged.
class JointHandles : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::SceneEditor* editor MEMBER editor_ NOTIFY changed)
    /// Whether joints that are not selected show.
    Q_PROPERTY(bool allShown MEMBER all_shown_ NOTIFY changed)

public:
    using ViewTool::ViewTool;

    void show(ViewMarks& marks) override;

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    void add_anchor_handles(ViewMarks& marks, const Node& node, const DrawnJoint& joint);
    static void add_axis_handles(ViewMarks& marks, const Node& node, const DrawnJoint& joint,
                                 Quat prop_at_start);
    static void add_limit_handles(ViewMarks& marks, Id id, const DrawnJoint& joint);

    SceneEditor* editor_ = nullptr;
    bool all_shown_ = true;
    Scene scene_;
    std::vector<PropJoint> joints_;
};

}  // namespace throng
