#pragma once

#include <QStringList>

#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

struct MatchReport;

/// What the selected agent plays, and why.
class AgentReport : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString character MEMBER character_ NOTIFY changed)
    Q_PROPERTY(QString speed MEMBER speed_ NOTIFY changed)
    Q_PROPERTY(QString clip MEMBER clip_ NOTIFY changed)
    /// The chosen pose first. `shares` has each term's cost as a share of the dearest candidate's total.
    Q_PROPERTY(throng::Rows* candidates MEMBER candidates_ CONSTANT)
    Q_PROPERTY(QStringList terms READ terms CONSTANT)

public:
    using ViewModel::ViewModel;

    static QStringList terms();

Q_SIGNALS:
    void changed();

protected:
    void attach() override;
    void refresh() override;

private:
    void list_candidates(const MatchReport& report);

    QString character_;
    QString speed_;
    QString clip_;
    Rows* candidates_ = new Rows({"clipId", "name", "time", "total", "costs", "shares"}, this);
};

}  // namespace throng
