#pragma once

#include "engine/matching/match_report.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The selected agent's jumps of motion matching, which the window calls transitions. The current one is the
/// last at or before the moment that shows. Times are seconds from the run's start.
class AgentJumps : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// Rows of `time`, `gap` in metres, and `current`.
    Q_PROPERTY(throng::Rows* marks MEMBER marks_ CONSTANT)
    /// These three are -1 where there is none.
    Q_PROPERTY(qreal previousTime MEMBER previous_time_ NOTIFY changed)
    Q_PROPERTY(qreal nextTime MEMBER next_time_ NOTIFY changed)
    Q_PROPERTY(qreal roughestTime MEMBER roughest_time_ NOTIFY changed)
    Q_PROPERTY(bool hasCurrent READ has_current NOTIFY changed)
    /// Rows of `name` and `words`.
    Q_PROPERTY(throng::Rows* facts MEMBER facts_ CONSTANT)
    Q_PROPERTY(QString reason MEMBER reason_ NOTIFY changed)
    /// Rows of `term`, and its cost `before` and `after`: had the agent played on, and as it chose.
    Q_PROPERTY(throng::Rows* costs MEMBER costs_ CONSTANT)
    /// The clip that it jumped to, and the time in that.
    Q_PROPERTY(int clip READ clip NOTIFY changed)
    Q_PROPERTY(qreal clipTime READ clip_time NOTIFY changed)

public:
    using ViewModel::ViewModel;

    bool has_current() const { return current_.has_value(); }
    int clip() const { return current_ ? to_int(current_->to.clip) : 0; }
    qreal clip_time() const { return current_ ? current_->to.time_s : 0; }

    /// Keeps motion matching out of the stretch that the current jump led into. The crowd goes back to just
    /// before it, so that playing shows what is chosen instead.
    Q_INVOKABLE void exclude();

Q_SIGNALS:
    void changed();
    void excluded(const QString& outcome);

protected:
    void attach() override;
    void refresh() override;

private:
    void describe();
    QString place_text(const Jump::End& end) const;

    std::optional<Jump> current_;
    float played_s_ = 0;  ///< From the current jump to the next, or to the end of the record.
    qreal previous_time_ = -1;
    qreal next_time_ = -1;
    qreal roughest_time_ = -1;
    QString reason_;
    Rows* marks_ = new Rows({"time", "gap", "current"}, this);
    Rows* facts_ = new Rows({"name", "words"}, this);
    Rows* costs_ = new Rows({"term", "before", "after"}, this);
};

}  // namespace throng
