#pragma once

#include <QDeadlineTimer>

#include "ui/studio/view_model.h"

namespace throng {

/// The read-outs of the status bar. What does not apply is empty.
class Status : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString agents MEMBER agents_ NOTIFY changed)
    Q_PROPERTY(QString tick MEMBER tick_ NOTIFY changed)
    Q_PROPERTY(QString device MEMBER device_ NOTIFY changed)
    Q_PROPERTY(QString deviceNotice MEMBER device_notice_ NOTIFY changed)
    Q_PROPERTY(QString activity MEMBER activity_ NOTIFY changed)
    /// Whether an edit is taking a while to reach the crowd.
    Q_PROPERTY(bool updating MEMBER updating_ NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER progress_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    Q_INVOKABLE void cancel();

Q_SIGNALS:
    void changed();

protected:
    void attach() override;
    void refresh() override;

private:
    QString agents_;
    QString tick_;
    QString device_;
    QString device_notice_;
    QString activity_;
    qreal progress_ = 0;
    int pulses_ = 0;
    QDeadlineTimer patience_;
    bool updating_ = false;
};

}  // namespace throng
