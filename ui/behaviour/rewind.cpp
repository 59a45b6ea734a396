#include "ui/behaviour/rewind.h"

#include "engine/workspace/workspace.h"

namespace throng {
namespace {

constexpr qreal kTicksInASecond = 60;

qreal seconds_at(std::int64_t tick) {
    return static_cast<qreal>(tick) / kTicksInASecond;
}

}  // namespace

void Rewind::attach() {
    connect(studio(), &Studio::pulsed, this, &Rewind::refresh);
}

void Rewind::refresh() {
    if (const auto& snapshot = studio()->snapshot()) {
        const std::tuple times(seconds_at(snapshot->earliest_tick), seconds_at(snapshot->latest_tick),
                               seconds_at(snapshot->tick));
        if (times != std::tie(earliest_, latest_, now_)) {
            std::tie(earliest_, latest_, now_) = times;
            Q_EMIT changed();
        }
    }
}

void Rewind::seek(qreal seconds) {
    Q_EMIT paused();
    studio()->workspace().simulation().seek(qRound64(seconds * kTicksInASecond));
}

void Rewind::stepBy(int ticks) {
    if (const auto& snapshot = studio()->snapshot()) {
        seek(seconds_at(snapshot->tick + ticks));
    }
}

}  // namespace throng
