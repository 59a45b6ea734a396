#pragma once

#include <QVariant>

#include "ui/studio/background.h"
#include "ui/studio/view_model.h"
#include "ui/transition/transition_preview.h"
#include "ui/viewport/motion_player.h"

namespace throng {

/// One transition on a timeline, in seconds from the start of the state that it leaves.
class TransitionModel : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int linkId READ link_id WRITE set_link_id NOTIFY linkIdChanged)
    /// The states have been timed.
    Q_PROPERTY(bool ready MEMBER ready_ NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QString fromName MEMBER from_name_ NOTIFY changed)
    Q_PROPERTY(QString toName MEMBER to_name_ NOTIFY changed)
    Q_PROPERTY(qreal fromLength READ from_length NOTIFY changed)
    Q_PROPERTY(qreal toLength READ to_length NOTIFY changed)
    Q_PROPERTY(bool fromLoops READ from_loops NOTIFY changed)
    Q_PROPERTY(bool toLoops READ to_loops NOTIFY changed)
    Q_PROPERTY(bool hasExitTime MEMBER has_exit_time_ NOTIFY changed)
    Q_PROPERTY(bool inertialises MEMBER inertialises_ NOTIFY changed)
    Q_PROPERTY(qreal start READ start NOTIFY changed)
    Q_PROPERTY(qreal duration MEMBER duration_s_ NOTIFY changed)
    /// How much of the second state is skipped.
    Q_PROPERTY(qreal offset READ offset NOTIFY changed)
    /// For an Ink: the second state's share of the pose, over the transition. Both go from 0 to 1.
    Q_PROPERTY(QVariant curve READ curve NOTIFY changed)
    Q_PROPERTY(throng::MotionPlayer* player MEMBER player_ CONSTANT)

public:
    using ViewModel::ViewModel;
    ~TransitionModel() override { closing_->request(); }

    int link_id() const { return to_int(link_); }
    void set_link_id(int id);
    qreal from_length() const { return from_.length_s; }
    qreal to_length() const { return to_.length_s; }
    bool from_loops() const { return from_.loops; }
    bool to_loops() const { return to_.loops; }
    qreal start() const { return moment_ * from_length(); }
    qreal offset() const { return offset_ * to_length(); }
    QVariant curve() const;

    /// Each is part of a gesture. Without an exit time, the start is only the preview's.
    Q_INVOKABLE void setStart(qreal seconds);
    Q_INVOKABLE void setDuration(qreal seconds);
    Q_INVOKABLE void setOffset(qreal seconds);

Q_SIGNALS:
    void linkIdChanged();
    void changed();

protected:
    void refresh() override;

private:
    void take_preview(const Result<TransitionPreview>& preview);
    void set_number(const QString& label, const std::string& key, qreal value);

    Id link_;
    bool ready_ = false;
    QString problem_;
    QString from_name_;
    QString to_name_;
    StateTiming from_;
    StateTiming to_;
    bool has_exit_time_ = false;
    bool inertialises_ = false;
    qreal duration_s_ = 0;
    // In lengths of the states.
    float moment_ = 0;
    float offset_ = 0;
    std::optional<float> chosen_moment_;

    MotionPlayer* player_ = new MotionPlayer(this);
    std::optional<std::pair<Project, float>> requested_;
    std::shared_ptr<Baker> baker_ = std::make_shared<Baker>();
    std::shared_ptr<Cancellation> closing_ = std::make_shared<Cancellation>();
    Background background_;
};

}  // namespace throng
