#pragma once

#include <QColor>
#include <QQuickPaintedItem>

#include "ui/profiler/profiler.h"

namespace throng {

/// A profiler's ticks as stacked bands, the newest at the right, from 0 up to its ceiling.
class PhaseChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::Profiler* profiler MEMBER profiler_ NOTIFY changed)
    /// One for each phase.
    Q_PROPERTY(QStringList colors MEMBER colors_ NOTIFY changed)

public:
    explicit PhaseChart(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    Profiler* profiler_ = nullptr;
    QStringList colors_;
    QMetaObject::Connection on_samples_;
};

}  // namespace throng
