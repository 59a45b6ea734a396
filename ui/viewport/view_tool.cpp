#include "ui/viewport/view_tool.h"

#include <QCursor>

#include "ui/viewport/crowd_view.h"

namespace throng {

ViewTool::~ViewTool() {
    if (view() != nullptr) {
        view()->tools().remove(this);
        redraw();
    }
}

CrowdView* ViewTool::view() const {
    return qobject_cast<CrowdView*>(view_.data());
}

void ViewTool::set_view(CrowdView* view) {
    if (!view_ && view != nullptr) {
        view_ = view;
        view->tools().add(this);
        redraw();
        Q_EMIT viewChanged();
    }
}

void ViewTool::set_active(bool active) {
    if (active == active_ || view() == nullptr) {
        return;
    }
    if (ViewTool* other = view()->tools().active(); other != nullptr && other != this) {
        other->set_active(false);
    }
    active_ = active;
    view()->setCursor(active ? Qt::CrossCursor : Qt::ArrowCursor);
    redraw();
    Q_EMIT activeChanged();
    Q_EMIT view()->toolChanged();
}

void ViewTool::redraw() {
    if (view() != nullptr) {
        view()->redraw();
    }
}

}  // namespace throng
