#pragma once

#include "ui/studio/rows.h"
#include "ui/style/line_plot.h"
#include "ui/style/style_page.h"

namespace throng {

/// The open style's noise pyramid in one channel, as lines of seconds and degrees or centimetres. The lines
/// go on past the fitted time, as the noise does.
class NoiseCurves : public throng::StylePage {
    Q_OBJECT
    QML_ELEMENT
    /// Those that are in the mask and have noise, the liveliest first.
    Q_PROPERTY(QStringList channels MEMBER channel_names_ NOTIFY channelsChanged)
    Q_PROPERTY(int channel READ channel WRITE set_channel NOTIFY changed)
    Q_PROPERTY(QVariant signalLine READ signal_line NOTIFY changed)
    /// With the gains.
    Q_PROPERTY(QVariant fitLine READ fit_line NOTIFY changed)
    /// Roles: line, reach (its greatest value before the gain), hertz (0 where this channel lacks it), gain.
    Q_PROPERTY(throng::Rows* octaves MEMBER octaves_ CONSTANT)
    Q_PROPERTY(qreal fittedSeconds MEMBER fitted_s_ NOTIFY changed)
    Q_PROPERTY(qreal shownSeconds MEMBER shown_s_ NOTIFY changed)
    /// The greatest value of the signal and the fit.
    Q_PROPERTY(qreal reach MEMBER reach_ NOTIFY changed)
    Q_PROPERTY(QString unit MEMBER unit_ NOTIFY changed)
    /// What the fit leaves of the signal's RMS, before the gains; negative where there is no signal.
    Q_PROPERTY(qreal residual MEMBER residual_ NOTIFY changed)

public:
    using StylePage::StylePage;

    QVariant signal_line() const { return plot_line(signal_line_); }
    QVariant fit_line() const { return plot_line(fit_line_); }
    int channel() const { return static_cast<int>(channels_.indexOf(channel_)); }
    void set_channel(int index);
    /// For that octave of every channel.
    Q_INVOKABLE void setGain(int level, float gain);

Q_SIGNALS:
    void channelsChanged();
    void changed();

protected:
    void refresh() override;

private:
    void list_channels(const Style& style);
    void trace(const Style& style);

    QList<int> channels_;
    QStringList channel_names_;
    int channel_ = -1;
    QString traced_name_;
    QPolygonF signal_line_;
    QPolygonF fit_line_;
    Rows* octaves_ = new Rows({"line", "reach", "hertz", "gain"}, this);
    qreal fitted_s_ = 0;
    qreal shown_s_ = 1;
    qreal reach_ = 1;
    QString unit_;
    qreal residual_ = -1;
};

}  // namespace throng
