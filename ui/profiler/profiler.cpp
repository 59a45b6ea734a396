#include "ui/profiler/profiler.h"

#include <QLocale>

#include "engine/workspace/snapshot.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

struct PhaseWords {
    QString name;
    QString help;
};

PhaseWords words_for_phase(std::size_t phase) {
    switch (static_cast<TickPhase>(phase)) {
        case TickPhase::scene:
            return {Profiler::tr("Scene"),
                    Profiler::tr("Cues, moving props, and agents who enter or leave.")};
        case TickPhase::behaviours:
            return {Profiler::tr("Behaviours"), Profiler::tr("Each agent decides what to do.")};
        case TickPhase::paths:
            return {Profiler::tr("Routes"), Profiler::tr("Each agent finds its way to its goal.")};
        case TickPhase::avoidance:
            return {Profiler::tr("Avoidance"),
                    Profiler::tr("Agents steer round each other and round props.")};
        case TickPhase::search:
            return {Profiler::tr("Clip search"),
                    Profiler::tr("Motion matching looks for the best next pose.")};
        case TickPhase::animation:
            return {Profiler::tr("Animation"),
                    Profiler::tr("Clips are played and blended, and feet are locked.")};
        case TickPhase::physics:
            return {Profiler::tr("Physics"), Profiler::tr("Ragdolls and loose props.")};
    }
    return {Profiler::tr("Device poses"), Profiler::tr("The wait for poses that an OpenCL device makes.")};
}

QString milliseconds_text(float milliseconds, int decimals) {
    return Profiler::tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', decimals));
}

}  // namespace

Profiler::Profiler(QObject* parent) : ViewModel(parent) {
    connect(this, &Profiler::wanted, this, &Profiler::refresh);
}

void Profiler::attach() {
    connect(studio(), &Studio::pulsed, this, &Profiler::record);
}

void Profiler::record() {
    constexpr int kPulsesToReadOut = 5;
    const Snapshot* snapshot = studio()->snapshot().get();
    if (snapshot != nullptr && std::exchange(recorded_tick_, snapshot->tick) != snapshot->tick) {
        history_.add(sample_of(*snapshot));
        fresh_samples_ = true;
    }
    if (++pulses_ % kPulsesToReadOut == 0) {
        refresh();
    }
}

void Profiler::refresh() {
    if (!shown_) {
        return;
    }
    read_frame();
    // A paused crowd repaints nothing.
    if (std::exchange(fresh_samples_, false) || verdict_.isEmpty()) {
        read_tick(history_.samples().empty() ? TickSample{} : history_.samples().back());
        Q_EMIT changed();
    }
}

void Profiler::read_tick(const TickSample& sample) {
    std::vector<QVariantList> rows;
    for (std::size_t phase = 0; phase < kProfiledPhases; ++phase) {
        const PhaseWords words = words_for_phase(phase);
        rows.push_back({words.name, words.help, milliseconds_text(sample.phase_ms[phase], 2)});
    }
    phases_.set(std::move(rows));

    const float load = sample.total_ms() / (1000 * kTickSeconds);
    behind_ = load > 1;
    if (history_.samples().empty()) {
        verdict_ = tr("Play the crowd to see where its time goes.");
        return;
    }
    const QString words =
        behind_ ? tr("A tick takes %1, so the crowd runs at %2% of real time. Try fewer agents.")
                : tr("A tick takes %1, which is %2% of what real time allows.");
    verdict_ =
        words.arg(milliseconds_text(sample.total_ms(), 1)).arg(qRound(100 * (behind_ ? 1 / load : load)));
}

void Profiler::read_frame() {
    if (view_ == nullptr) {
        return;
    }
    const FrameCosts& frame = view_->last_frame();
    const auto number = [](auto count) { return QLocale().toString(count); };
    drawing_.set({
        {tr("Frame time"), tr("From gathering the crowd until the whole window is on the screen."),
         milliseconds_text(1000 * frame.seconds, 0)},
        {tr("Agents in view"), tr("Only these are sent to be drawn. The smallest are drawn as strokes."),
         tr("%1 of %2").arg(number(frame.meshes + frame.specks), number(std::ssize(view_->figures())))},
        {tr("Triangles"), tr("Of agents and props. Distant agents are drawn with fewer."),
         number(frame.triangles)},
        {tr("Draw calls"), tr("They grow with the kinds of character and prop, not with how many there are."),
         number(frame.draw_calls)},
    });
}

}  // namespace throng
