#include "ui/window/status.h"

#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {

void Status::attach() {
    connect(studio(), &Studio::pulsed, this, &Status::refresh);
}

void Status::refresh() {
    // Once a second: on a software renderer, any changed text redraws the whole window.
    constexpr int kPulsesToReadANumber = 10;
    if (const auto& snapshot = studio()->snapshot()) {
        const auto present =
            std::count_if(snapshot->agents.begin(), snapshot->agents.end(), std::mem_fn(&AgentView::present));
        agents_ = tr("%n agent(s)", nullptr, static_cast<int>(present));
        if (pulses_++ % kPulsesToReadANumber == 0 || tick_.isEmpty()) {
            tick_ = tr("Tick %1 ms").arg(snapshot->tick_ms, 0, 'f', 1);
        }
        const QString name = to_text(snapshot->device_name);
        const QString kind = snapshot->device == DeviceKind::opencl ? tr("OpenCL") : tr("Native");
        device_ =
            name.startsWith(kind, Qt::CaseInsensitive) ? capitalised(name) : tr("%1: %2").arg(kind, name);
        if (snapshot->pose_device == DeviceKind::opencl) {
            device_ =
                (snapshot->pose_device_name == snapshot->device_name ? tr("Search and poses on %1")
                                                                     : tr("Poses on OpenCL, search on %1"))
                    .arg(device_);
        }
        device_notice_ = to_text(snapshot->device_notice);
    }
    const Progress progress = studio()->workspace().progress().value_or(Progress{});
    activity_ = translated(progress.activity);
    if (progress.total > 1) {
        activity_ = tr("%1 %2/%3", "An activity, and how many files of how many are done")
                        .arg(activity_)
                        .arg(progress.done)
                        .arg(progress.total);
    }
    progress_ = static_cast<qreal>(progress.done) / std::max(progress.total, 1);
    constexpr std::chrono::milliseconds kUnnoticedWait{400};
    if (studio()->workspace().idle() || !activity_.isEmpty()) {
        patience_.setRemainingTime(kUnnoticedWait);
    }
    updating_ = patience_.hasExpired();
    Q_EMIT changed();
}

void Status::cancel() {
    studio()->workspace().cancel_jobs();
    refresh();
}

}  // namespace throng
