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
        agents_ = counted(
            std::count_if(snapshot->agents.begin(), snapshot->agents.end(), std::mem_fn(&AgentView::present)),
            "agent");
        if (pulses_++ % kPulsesToReadANumber == 0 || tick_.isEmpty()) {
            tick_ = "Tick " + QString::number(snapshot->tick_ms, 'f', 1) + " ms";
        }
        const QString name = to_text(snapshot->device_name);
        const QString kind = snapshot->device == DeviceKind::opencl ? "OpenCL" : "Native";
        device_ = name.startsWith(kind, Qt::CaseInsensitive) ? capitalised(name) : kind + ": " + name;
        device_notice_ = to_text(snapshot->device_notice);
    }
    const Progress progress = studio()->workspace().progress().value_or(Progress{});
    activity_ = to_text(progress.activity);
    if (progress.total > 1) {
        activity_ += QString(" %1/%2").arg(progress.done).arg(progress.total);
    }
    progress_ = static_cast<qreal>(progress.done) / std::max(progress.total, 1);
    Q_EMIT changed();
}

void Status::cancel() {
    studio()->workspace().cancel_jobs();
    refresh();
}

}  // namespace throng
