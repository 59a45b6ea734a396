#include "ui/viewport/motion_player.h"

namespace throng {
namespace {

constexpr int kFrameMs = 16;

}  // namespace

MotionPlayer::MotionPlayer(QObject* owner) : QObject(owner) {
    set_playing(true);
}

void MotionPlayer::show(const Character& character, std::shared_ptr<const Motion> motion, float from_s) {
    from_s_ = from_s;
    scene_->set_actors({{character, std::move(motion)}});
    seek(time_s_);
}

void MotionPlayer::clear() {
    scene_->set_actors({});
    seek(0);
}

float MotionPlayer::duration_s() const {
    return scene_->actors().empty() ? 0 : scene_->actors().front().motion->duration_s();
}

void MotionPlayer::set_playing(bool playing) {
    if (playing) {
        since_frame_.start();
        clock_.start(kFrameMs, Qt::PreciseTimer, this);
    } else {
        clock_.stop();
    }
    Q_EMIT playingChanged();
}

void MotionPlayer::seek(qreal time) {
    time_s_ = std::clamp(static_cast<float>(time), 0.0F, duration_s());
    scene_->set_frame(0, time_s_ * kTickHz);
    Q_EMIT timeChanged();
}

void MotionPlayer::timerEvent(QTimerEvent* /*event*/) {
    const float elapsed_s = static_cast<float>(since_frame_.restart()) / 1000;
    if (duration_s() > from_s_) {
        seek(from_s_ + std::fmod(std::max(time_s_ - from_s_, 0.0F) + elapsed_s, duration_s() - from_s_));
    }
}

}  // namespace throng
