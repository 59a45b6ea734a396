#pragma once

#include "engine/document/physics/joint_edits.h"
#include "ui/scene/scene_editor.h"

namespace throng {

/// Joins a prop to another or to the world, or places a preset. What it adds is selected.
class JointTool : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::SceneEditor* editor MEMBER editor_ NOTIFY changed)
    /// An index into `choices`: the sorts of joint, and then the presets.
    Q_PROPERTY(int choice MEMBER choice_ NOTIFY changed)
    Q_PROPERTY(QStringList choices READ choices CONSTANT)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)

public:
    using ViewTool::ViewTool;

    static QStringList choices();
    QString hint() const;

    void show(ViewMarks& marks) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool click(const Pointer& /*pointer*/) override { return active(); }
    bool double_click(const Pointer& /*pointer*/) override { return active(); }
    void hover(const Pointer& pointer) override;

Q_SIGNALS:
    void changed();

private:
    std::optional<JointPreset> preset() const;
    Footprint planned_preset(JointPreset preset) const;
    /// Where the drag has come to: on another prop, or else in the air.
    Vec3 far_end() const;
    JointEnd end_at(Id prop, Vec3 point) const;

    SceneEditor* editor_ = nullptr;
    int choice_ = static_cast<int>(JointSort::hinge);
    std::optional<Pointer> pressed_;
    Pointer pointer_;
    bool dragged_ = false;
};

}  // namespace throng
