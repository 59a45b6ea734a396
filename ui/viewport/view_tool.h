#pragma once

#include <QPointer>

#include "ui/studio/view_model.h"
#include "ui/viewport/view_marks.h"

Q_MOC_INCLUDE("ui/viewport/crowd_view.h")

namespace throng {

class CrowdView;

/// What is under the mouse.
struct Pointer {
    Pixel pixel;
    Vec3 eye;
    Vec3 ray;                    ///< A unit direction from the eye.
    std::optional<Vec3> ground;  ///< Where something stands if it is put there; none in the sky.
    Id prop;                     ///< The first that the ray meets, if any.
    Vec3 on_prop;                ///< Where it does.
    int agent = -1;              ///< A row of the snapshot, if an agent stands before that.
    Vec3 on_agent;               ///< About where the ray meets the agent.
    Qt::KeyboardModifiers modifiers;
};

/// Adds marks, handles and gestures to the crowd's view. Derive from `throng::ViewTool`, in full, and in QML
/// give it `studio` and `view`. At most one tool is `active`, and then it alone gets the mouse and shows
/// handles. While none is, all do.
class ViewTool : public throng::ViewModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(throng::CrowdView* view READ view WRITE set_view NOTIFY viewChanged)
    Q_PROPERTY(bool active READ active WRITE set_active NOTIFY activeChanged)

public:
    using ViewModel::ViewModel;
    ~ViewTool() override;

    CrowdView* view() const;
    void set_view(CrowdView* view);
    bool active() const { return active_; }
    /// The tool that was active is put down.
    void set_active(bool active);

    /// Called for each frame.
    virtual void show(ViewMarks& /*marks*/) {}
    /// A press of the left button on no handle. True takes the drag, which otherwise turns the camera.
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    virtual void drag(const Pointer& /*pointer*/) {}
    /// The studio's gesture is ended after this.
    virtual void release(const Pointer& /*pointer*/) {}
    /// A press that no tool took, with no drag. True takes it; otherwise it selects an agent.
    virtual bool click(const Pointer& /*pointer*/) { return false; }
    virtual bool double_click(const Pointer& /*pointer*/) { return false; }
    /// Only the active tool is told. The pointer has no ground once the mouse has left the view.
    virtual void hover(const Pointer& /*pointer*/) {}

Q_SIGNALS:
    void viewChanged();
    void activeChanged();

protected:
    void refresh() override { redraw(); }
    /// Asks for a frame.
    void redraw();

private:
    QPointer<QObject> view_;
    bool active_ = false;
};

}  // namespace throng
