#include "ui/clip/clip_settings.h"

#include "engine/document/library.h"
#include "ui/clip/marks.h"
#include "ui/library/items.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

bool can_cut(Interval kept, float time_s) {
    return time_s >= kept.start_s + kShortestClipSeconds && time_s <= kept.end_s - kShortestClipSeconds;
}

/// The found segments that fall in the kept part of a clip. The first starts where that does.
std::vector<Segment> kept_segments(const ClipEntry& clip, const ClipMeasures& measures) {
    Interval rest = kept_time(clip, measures);
    std::vector<Segment> kept;
    for (const Segment& segment : measures.segments) {
        if (kept.empty() ? segment.time.end_s >= rest.start_s + kShortestClipSeconds
                         : can_cut(rest, segment.time.start_s)) {
            rest.start_s = std::max(rest.start_s, segment.time.start_s);
            kept.push_back(segment);
        }
    }
    return kept;
}

ClipCorrections labels_only(const ClipCorrections& corrections) {
    return {.locomotion = corrections.locomotion, .events = corrections.events, .tags = corrections.tags};
}

QString switched(const QString& what, bool on) {
    return "Turn " + what + (on ? " on" : " off");
}

}  // namespace

void ClipSettings::refresh() {
    if (clip() == nullptr) {
        return;
    }
    const ClipCorrections& corrections = clip()->corrections;
    const ClipMeasures& measures = take_of(project(), *clip()).measures;
    mirror_ = corrections.mirror;
    loop_ = corrections.loop.value_or(measures.is_cycle && !corrections.trim);
    lock_feet_ = corrections.lock_feet;
    clean_ = corrections.clean;
    straighten_ = corrections.straighten;
    speed_curve_ = !corrections.speed_curve.empty();
    trimmed_ = corrections.trim.has_value();
    contacts_edited_ = corrections.contacts.has_value();
    corrected_ = corrections != labels_only(corrections);
    has_best_loop_ = measures.best_loop.has_value() && !measures.is_cycle;
    has_segments_ = kept_segments(*clip(), measures).size() > 1;
    Q_EMIT changed();
}

void ClipSettings::setMirror(bool on) {
    correct(switched("mirroring", on), [&](ClipCorrections& edited) { edited.mirror = on; });
}

void ClipSettings::setLoop(bool on) {
    correct(switched("looping", on), [&](ClipCorrections& edited) { edited.loop = on; });
}

void ClipSettings::setLockFeet(bool on) {
    correct(switched("foot locking", on), [&](ClipCorrections& edited) { edited.lock_feet = on; });
}

void ClipSettings::setClean(bool on) {
    correct(switched("clean-up", on), [&](ClipCorrections& edited) { edited.clean = on; });
}

void ClipSettings::setStraighten(bool on) {
    correct(switched("straightening", on), [&](ClipCorrections& edited) { edited.straighten = on; });
}

void ClipSettings::setSpeedCurve(bool on) {
    const ClipMeasures& measures = take_of(project(), *clip()).measures;
    const Interval kept = kept_time(*clip(), measures);
    const float speed = estimated_travel(*clip(), measures).speed_m_s;
    correct(switched("the speed curve", on), [&](ClipCorrections& edited) {
        edited.speed_curve.clear();
        if (on) {
            edited.speed_curve = {{kept.start_s, speed}, {kept.end_s, speed}};
        }
    });
}

void ClipSettings::useBestLoop() {
    if (const std::optional<Loop> best = take_of(project(), *clip()).measures.best_loop) {
        correct("Use the best loop", [time = best->time](ClipCorrections& edited) {
            edited.trim = time;
            edited.loop = true;
        });
    }
}

void ClipSettings::resetTrim() {
    correct("Reset trim", [](ClipCorrections& edited) { edited.trim.reset(); });
}

void ClipSettings::resetContacts() {
    correct("Reset foot markers", [](ClipCorrections& edited) { edited.contacts.reset(); });
}

void ClipSettings::resetAll() {
    correct("Reset corrections", [](ClipCorrections& edited) { edited = labels_only(edited); });
}

void ClipSettings::split(qreal time) {
    const Take take = take_of(project(), *clip());
    const float time_s = nearest_frame(static_cast<float>(time), take.clip);
    if (can_cut(kept_time(*clip(), take.measures), time_s)) {
        studio()->edit("Split clip",
                       [&](Project& edited) { split_clip(edited, studio()->selected(), time_s); });
    }
}

void ClipSettings::splitIntoSegments() {
    const std::vector<Segment> segments = kept_segments(*clip(), take_of(project(), *clip()).measures);
    const std::string name = clip()->name;
    studio()->edit("Split into segments", [&](Project& edited) {
        Id part = studio()->selected();
        for (const Segment& segment : segments) {
            if (&segment != &segments.front()) {
                part = split_clip(edited, part, segment.time.start_s);
            }
            const std::string activity = activity_text(segment.activity).toLower().toStdString();
            find_by_id(edited.clips, part)->name = unused_clip_name(edited, name + " " += activity);
        }
    });
}

}  // namespace throng
