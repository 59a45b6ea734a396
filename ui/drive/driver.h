#pragma once

#include <QPointer>
#include <QStringList>

#include <set>

#include "ui/drive/paces.h"
#include "ui/studio/view_model.h"
#include "ui/viewport/crowd_view.h"

class QKeyEvent;

namespace throng {

/// Steers the selected agent by the keyboard. While it does, it takes its keys ahead of the window's
/// shortcuts, but never from a text field or a menu.
class Driver : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// Directions are relative to its camera, which follows the agent.
    Q_PROPERTY(throng::CrowdView* view READ view WRITE set_view NOTIFY viewChanged)
    Q_PROPERTY(bool driving READ driving WRITE set_driving NOTIFY drivingChanged)
    /// The triggers that the number keys fire, from 1.
    Q_PROPERTY(QStringList triggers MEMBER trigger_names_ NOTIFY triggersChanged)

public:
    using ViewModel::ViewModel;

    CrowdView* view() const { return view_; }
    void set_view(CrowdView* view);
    bool driving() const { return agent_ >= 0; }
    /// With no agent selected, it takes the one in the middle of the view.
    void set_driving(bool driving);

Q_SIGNALS:
    void viewChanged();
    void drivingChanged();
    void triggersChanged();

protected:
    void attach() override;
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool exists(int agent) const;
    /// -1 gives the agent back, and takes no other.
    void take_over(int agent);
    void measure_paces();
    bool keys_are_free() const;
    bool handle(const QKeyEvent& key);
    void steer();

    QPointer<CrowdView> view_;
    int agent_ = -1;
    Paces paces_;
    std::set<int> held_;
    bool running_ = false;
    std::int64_t steered_at_ = -1;  ///< A tick.
    std::vector<Id> triggers_;
    QStringList trigger_names_;
};

}  // namespace throng
