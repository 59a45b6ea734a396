#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>

#include "ui/viewport/preview_scene.h"

namespace throng {

/// Plays one motion on one character, over and over.
class MotionPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model owns its player.")
    Q_PROPERTY(throng::PreviewScene* scene MEMBER scene_ CONSTANT)
    Q_PROPERTY(bool playing READ playing WRITE set_playing NOTIFY playingChanged)
    Q_PROPERTY(qreal time READ time NOTIFY timeChanged)

public:
    explicit MotionPlayer(QObject* owner);

    /// The motion is on the character's rig. Each round starts at `from_s`.
    void show(const Character& character, std::shared_ptr<const Motion> motion, float from_s = 0);
    void clear();
    /// 0 with no motion.
    float duration_s() const;

    bool playing() const { return clock_.isActive(); }
    void set_playing(bool playing);
    qreal time() const { return time_s_; }
    Q_INVOKABLE void seek(qreal time);

Q_SIGNALS:
    void playingChanged();
    void timeChanged();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    PreviewScene* scene_ = new PreviewScene(this);
    float from_s_ = 0;
    float time_s_ = 0;
    QBasicTimer clock_;
    QElapsedTimer since_frame_;
};

}  // namespace throng
