#include "ui/clip/clip_settings.h"

#include "engine/document/library.h"
#include "engine/graph/nodes/basic_nodes.h"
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

}  // namespace

void ClipSettings::refresh() {
    if (clip() == nullptr) {
        return;
    }
    const ClipCorrections& corrections = clip()->corrections;
    const ClipMeasures& measures = take_of(project(), *clip()).measures;
    const std::vector<Node>& nodes = project().graph.nodes;
    const auto space = std::find_if(nodes.begin(), nodes.end(),
                                    [](const Node& node) { return node.type == node_key::kBlendSpace; });
    clip_id_ = to_int(clip()->id);
    blend_space_ = space != nodes.end() ? to_int(space->id) : 0;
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
    correct(on ? tr("Turn mirroring on") : tr("Turn mirroring off"),
            [&](ClipCorrections& edited) { edited.mirror = on; });
}

void ClipSettings::setLoop(bool on) {
    correct(on ? tr("Turn looping on") : tr("Turn looping off"),
            [&](ClipCorrections& edited) { edited.loop = on; });
}

void ClipSettings::setLockFeet(bool on) {
    correct(on ? tr("Turn foot locking on") : tr("Turn foot locking off"),
            [&](ClipCorrections& edited) { edited.lock_feet = on; });
}

void ClipSettings::setClean(bool on) {
    correct(on ? tr("Turn clean-up on") : tr("Turn clean-up off"),
            [&](ClipCorrections& edited) { edited.clean = on; });
}

void ClipSettings::setStraighten(bool on) {
    correct(on ? tr("Turn straightening on") : tr("Turn straightening off"),
            [&](ClipCorrections& edited) { edited.straighten = on; });
}

void ClipSettings::setSpeedCurve(bool on) {
    const ClipMeasures& measures = take_of(project(), *clip()).measures;
    const Interval kept = kept_time(*clip(), measures);
    const float speed = estimated_travel(*clip(), measures).speed_m_s;
    correct(on ? tr("Turn the speed curve on") : tr("Turn the speed curve off"),
            [&](ClipCorrections& edited) {
                edited.speed_curve.clear();
                if (on) {
                    edited.speed_curve = {{kept.start_s, speed}, {kept.end_s, speed}};
                }
            });
}

void ClipSettings::useBestLoop() {
    if (const std::optional<Loop> best = take_of(project(), *clip()).measures.best_loop) {
        correct(tr("Use the best loop"), [time = best->time](ClipCorrections& edited) {
            edited.trim = time;
            edited.loop = true;
        });
    }
}

void ClipSettings::resetTrim() {
    correct(tr("Reset trim"), [](ClipCorrections& edited) { edited.trim.reset(); });
}

void ClipSettings::resetContacts() {
    correct(tr("Reset foot markers"), [](ClipCorrections& edited) { edited.contacts.reset(); });
}

void ClipSettings::resetAll() {
    correct(tr("Reset corrections"), [](ClipCorrections& edited) { edited = labels_only(edited); });
}

void ClipSettings::split(qreal time) {
    const Take take = take_of(project(), *clip());
    const float time_s = nearest_frame(static_cast<float>(time), take.clip);
    if (can_cut(kept_time(*clip(), take.measures), time_s)) {
        studio()->edit(tr("Split clip"),
                       [&](Project& edited) { split_clip(edited, studio()->selected(), time_s); });
    }
}

void ClipSettings::splitIntoSegments() {
    const std::vector<Segment> segments = kept_segments(*clip(), take_of(project(), *clip()).measures);
    const std::string name = clip()->name;
    studio()->edit(tr("Split into segments"), [&](Project& edited) {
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
