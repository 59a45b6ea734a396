#pragma once

#include "ui/studio/view_model.h"

namespace throng {

/// The span of the run that can be gone back to. Times are seconds from the run's start.
class Rewind : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal earliest MEMBER earliest_ NOTIFY changed)
    Q_PROPERTY(qreal latest MEMBER latest_ NOTIFY changed)
    Q_PROPERTY(qreal now MEMBER now_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    /// Pauses the crowd, and shows it as it was then.
    Q_INVOKABLE void seek(qreal seconds);
    /// The same, so many ticks from what shows.
    Q_INVOKABLE void stepBy(int ticks);

Q_SIGNALS:
    void changed();
    void paused();

protected:
    void attach() override;
    void refresh() override;

private:
    qreal earliest_ = 0;
    qreal latest_ = 0;
    qreal now_ = 0;
};

}  // namespace throng
