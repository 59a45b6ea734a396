#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QPointF>

#include <atomic>

class QQuickItem;
class QQuickWindow;

namespace throng {

/// Keeps a window that is slow to draw quick to answer. Qt stops the GUI thread whenever a frame is asked
/// for while the last is being drawn; the gate holds such a request back until then, so that input goes on
/// being handled and the next frame shows all of it.
class FrameGate : public QObject {
    Q_OBJECT

public:
    /// The window's one gate, which is made on the first call.
    static FrameGate& of(QQuickWindow& window);

    /// Whether the user is dragging or scrolling something outside an item.
    bool busy_outside(const QQuickItem& item) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit FrameGate(QQuickWindow& window);

    std::atomic<bool> drawing_ = false;  ///< Written by the render thread.
    bool held_ = false;
    QPointF worked_at_;  ///< Where the last drag began, or the wheel turned.
    QDeadlineTimer working_;
};

}  // namespace throng
