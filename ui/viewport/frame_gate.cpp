#include "ui/viewport/frame_gate.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace throng {

FrameGate& FrameGate::of(QQuickWindow& window) {
    auto* gate = window.findChild<FrameGate*>(QString(), Qt::FindDirectChildrenOnly);
    return gate != nullptr ? *gate : *new FrameGate(window);
}

FrameGate::FrameGate(QQuickWindow& window) : QObject(&window) {
    const auto close = [this] { drawing_ = true; };
    const auto open = [this] { drawing_ = false; };
    connect(&window, &QQuickWindow::beforeFrameBegin, this, close, Qt::DirectConnection);
    connect(&window, &QQuickWindow::afterFrameEnd, this, open, Qt::DirectConnection);
    connect(&window, &QQuickWindow::afterFrameEnd, this, [this, &window] {
        if (std::exchange(held_, false)) {
            window.requestUpdate();
        }
    });
    window.installEventFilter(this);
}

bool FrameGate::busy_outside(const QQuickItem& item) const {
    return !working_.hasExpired() && !item.contains(item.mapFromScene(worked_at_));
}

bool FrameGate::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr int kLullMs = 300;
    switch (event->type()) {
        case QEvent::UpdateRequest:
            held_ = drawing_;
            return held_;
        case QEvent::MouseButtonPress:
            worked_at_ = static_cast<QMouseEvent*>(event)->position();
            return false;
        case QEvent::MouseMove:
            if (static_cast<QMouseEvent*>(event)->buttons() != Qt::NoButton) {
                working_.setRemainingTime(kLullMs);
            }
            return false;
        case QEvent::Wheel:
            worked_at_ = static_cast<QWheelEvent*>(event)->position();
            working_.setRemainingTime(kLullMs);
            return false;
        default:
            return false;
    }
}

}  // namespace throng
