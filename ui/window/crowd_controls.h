#pragma once

#include <QStringList>

#include "engine/crowd/crowd_settings.h"
#include "ui/studio/background.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The toolbar. The crowd's settings belong to the project; playing, speed and device do not.
class CrowdControls : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool playing READ playing WRITE set_playing NOTIFY changed)
    Q_PROPERTY(qreal speed READ speed WRITE set_speed NOTIFY changed)
    Q_PROPERTY(int agents READ agents NOTIFY changed)
    Q_PROPERTY(int mostAgents READ most_agents CONSTANT)
    Q_PROPERTY(int scenario READ scenario WRITE set_scenario NOTIFY changed)
    Q_PROPERTY(QStringList scenarios READ scenarios CONSTANT)
    Q_PROPERTY(qreal seed READ seed WRITE set_seed NOTIFY changed)
    Q_PROPERTY(int device READ device WRITE set_device NOTIFY changed)
    Q_PROPERTY(int poseDevice READ pose_device WRITE set_pose_device NOTIFY changed)
    Q_PROPERTY(QStringList devices MEMBER devices_ NOTIFY devicesChanged)

public:
    using ViewModel::ViewModel;

    bool playing() const { return playing_; }
    void set_playing(bool playing);
    qreal speed() const { return speed_; }
    void set_speed(qreal speed);
    Q_INVOKABLE void step();
    Q_INVOKABLE void restart();

    int agents() const { return settings_.agents; }
    static int most_agents() { return kMaxAgents; }
    /// Part of a gesture.
    Q_INVOKABLE void setAgents(int agents);
    int scenario() const { return static_cast<int>(settings_.scenario); }
    void set_scenario(int scenario);
    static QStringList scenarios() { return {tr("Wander"), tr("Crossing"), tr("Circle"), tr("Scene")}; }
    qreal seed() const { return static_cast<qreal>(settings_.seed); }
    void set_seed(qreal seed);

    /// An index into `devices`: the fastest, native, then each OpenCL device. It starts on the first of
    /// those.
    int device() const { return device_; }
    void set_device(int device);
    /// Likewise, for the drawn poses. It starts on the fastest.
    int pose_device() const { return pose_device_; }
    void set_pose_device(int device);

Q_SIGNALS:
    void changed();
    void devicesChanged();

protected:
    void attach() override;
    void refresh() override;

private:
    CrowdSettings settings_;
    bool playing_ = true;
    qreal speed_ = 1;
    int pose_device_ = 0;
    int device_ = 0;
    bool device_chosen_ = false;
    QStringList devices_{tr("Fastest device"), tr("Native")};
    Background background_;
};

}  // namespace throng
