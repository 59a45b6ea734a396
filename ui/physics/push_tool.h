#pragma once

#include "engine/crowd/physics/push.h"
#include "ui/viewport/view_tool.h"

namespace throng {

/// Pushes an agent or a rigid prop where it is clicked. A click pushes away from the camera with the set
/// strength, and a drag aims the push and scales it. It is no edit.
class PushTool : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Kind kind MEMBER kind_ NOTIFY changed)
    /// Each kind keeps its own, in its own unit.
    Q_PROPERTY(float strength READ strength WRITE set_strength NOTIFY changed)
    Q_PROPERTY(QString unit READ unit NOTIFY changed)
    /// For how long a force or a torque lasts.
    Q_PROPERTY(float seconds MEMBER seconds_ NOTIFY changed)
    /// A force or a torque keeps its direction in the body's axes, as a thruster does.
    Q_PROPERTY(bool relative MEMBER relative_ NOTIFY changed)

public:
    /// In the order of PushOrder::Kind.
    enum Kind { ByImpulse, ByForce, ByTorque };
    Q_ENUM(Kind)

    using ViewTool::ViewTool;

    float strength() const { return strengths_.at(kind_); }
    void set_strength(float strength);
    QString unit() const;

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
    /// A point that moves with an agent or a prop.
    struct Target {
        int agent = -1;
        Id prop;
        Vec3 local;
    };

    std::optional<Target> target_under(const Pointer& pointer) const;
    /// None once it is gone.
    std::optional<Transform> frame_of(const Target& target) const;
    QString caption(const Target& target) const;

    Kind kind_ = ByImpulse;
    std::array<float, 3> strengths_{120, 400, 100};
    float seconds_ = 0.5F;
    bool relative_ = false;
    Pointer hovered_;
    std::optional<Target> held_;
    Pointer pressed_;
    Vec3 pressed_at_;
    Vec3 aim_;  ///< Its length is the share of the strength.
    bool dragged_ = false;
};

}  // namespace throng
