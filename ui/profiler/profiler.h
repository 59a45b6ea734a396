#pragma once

#include "ui/profiler/tick_history.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

Q_MOC_INCLUDE("ui/viewport/crowd_view.h")

namespace throng {

class CrowdView;

/// Where the time of the crowd's ticks and of the view's frames goes. It always records, so that it has a
/// past to show when it is opened.
class Profiler : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::CrowdView* view MEMBER view_ NOTIFY wanted)
    /// The read-outs are kept up only while it is.
    Q_PROPERTY(bool shown MEMBER shown_ NOTIFY wanted)
    /// `name`, `help` and `time`, in the order of the tick.
    Q_PROPERTY(throng::Rows* phases READ phases CONSTANT)
    /// Of the view's last frame: `name`, `help` and `reading`.
    Q_PROPERTY(throng::Rows* drawing READ drawing CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)
    /// Ticks take longer than the time that they stand for.
    Q_PROPERTY(bool behind MEMBER behind_ NOTIFY changed)
    Q_PROPERTY(qreal ceilingMs READ ceiling_ms NOTIFY changed)

public:
    explicit Profiler(QObject* parent = nullptr);

    Rows* phases() { return &phases_; }
    Rows* drawing() { return &drawing_; }
    const TickHistory& history() const { return history_; }
    qreal ceiling_ms() const { return history_.ceiling_ms(); }

Q_SIGNALS:
    void wanted();
    void changed();

protected:
    void attach() override;
    void refresh() override;

private:
    void record();
    void read_tick(const TickSample& sample);
    void read_frame();

    CrowdView* view_ = nullptr;
    bool shown_ = false;
    TickHistory history_;
    std::int64_t recorded_tick_ = 0;
    bool fresh_samples_ = false;
    int pulses_ = 0;
    Rows phases_{{"name", "help", "time"}, this};
    Rows drawing_{{"name", "help", "reading"}, this};
    QString verdict_;
    bool behind_ = false;
};

}  // namespace throng
