#include "ui/clip/clip_marks.h"

#include <array>

#include "ui/library/items.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

struct KindTraits {
    const char* noun;
    const char* first_name;
    float first_length_s;
};

constexpr std::array<KindTraits, 6> kTraits{
    {{QT_TRANSLATE_NOOP("throng::ClipMarks", "foot marker"), "", 0.3F},
     {QT_TRANSLATE_NOOP("throng::ClipMarks", "trim"), "", 0},
     {QT_TRANSLATE_NOOP("throng::ClipMarks", "tag"), "tag", 0.5F},
     {QT_TRANSLATE_NOOP("throng::ClipMarks", "exclusion"), "", 0.5F},
     {QT_TRANSLATE_NOOP("throng::ClipMarks", "event"), "Event", 0},
     {QT_TRANSLATE_NOOP("throng::ClipMarks", "speed key"), "", 0}}};

/// The lowest level on which each span overlaps no earlier one.
std::vector<int> stack(const std::vector<Mark>& marks) {
    std::vector<int> levels(marks.size());
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Interval time = marks[index].time;
        std::vector<bool> taken(index + 1);
        for (std::size_t other = 0; other < index; ++other) {
            if (marks[other].time.start_s < time.end_s && time.start_s < marks[other].time.end_s) {
                taken[levels[other]] = true;
            }
        }
        levels[index] = static_cast<int>(std::find(taken.begin(), taken.end(), false) - taken.begin());
    }
    return levels;
}

}  // namespace

MarkAddress ClipMarks::address_of(int kind, int lane, int index) const {
    return {static_cast<MarkKind>(kind), kind == Stance && clip()->corrections.mirror ? lane ^ 1 : lane,
            index};
}

std::vector<Mark> ClipMarks::marks_of(int kind, int lane) const {
    const Take take = take_of(project(), *clip());
    std::vector<Mark> marks;
    if (kind == Segment) {
        for (const auto& segment : take.measures.segments) {
            marks.push_back({segment.time, activity_text(segment.activity).toStdString()});
        }
    } else if (kind == Glitch) {
        for (const Interval glitch : take.measures.glitches) {
            marks.push_back({glitch});
        }
    } else {
        const MarkAddress address = address_of(kind, lane, 0);
        marks = list_marks(clip()->corrections, take, address.kind, address.leg);
    }
    return marks;
}

void ClipMarks::fill(Rows& rows, int kind, int lane) const {
    const std::vector<Mark> marks = clip() != nullptr ? marks_of(kind, lane) : std::vector<Mark>();
    const std::vector<int> levels = kind == Tag ? stack(marks) : std::vector<int>(marks.size());
    const int level_count = levels.empty() ? 1 : *std::max_element(levels.begin(), levels.end()) + 1;
    std::vector<QVariantList> values;
    for (int index = 0; index < std::ssize(marks); ++index) {
        const Mark& mark = marks[index];
        values.push_back({mark.time.start_s, mark.time.end_s, to_text(mark.name), mark.value,
                          kind < Segment && picked_ == address_of(kind, lane, index), levels[index],
                          level_count});
    }
    rows.set(std::move(values));
}

Rows* ClipMarks::rows(int kind, int lane) {
    Rows*& found = rows_[{kind, lane}];
    if (found == nullptr) {
        found = new Rows({"start", "end", "name", "value", "picked", "level", "levels"}, this);
        fill(*found, kind, lane);
    }
    return found;
}

void ClipMarks::check_pick() {
    if (std::exchange(shown_, studio()->selected()) != studio()->selected() || clip() == nullptr) {
        picked_.reset();
    }
    if (!picked_) {
        return;
    }
    const MarkAddress address = *picked_;
    const std::vector<Mark> marks =
        list_marks(clip()->corrections, take_of(project(), *clip()), address.kind, address.leg);
    if (marks.size() == picked_among_ && address.index >= 0 && address.index < std::ssize(marks)) {
        picked_mark_ = marks[address.index];
    } else {
        picked_.reset();
    }
}

void ClipMarks::refresh() {
    check_pick();
    if (clip() != nullptr) {
        const Take take = take_of(project(), *clip());
        trim_start_ = kept_time(*clip(), take.measures).start_s;
        trim_end_ = kept_time(*clip(), take.measures).end_s;
        QStringList lanes;
        for (const Leg& leg : take.rig.legs) {
            lanes.push_back(translated(leg.label));
        }
        if (std::exchange(lanes_, lanes) != lanes) {
            Q_EMIT lanesChanged();
        }
    }
    for (const auto& [key, list] : rows_) {
        fill(*list, key.first, key.second);
    }
    Q_EMIT changed();
}

void ClipMarks::pick(int kind, int lane, int index) {
    picked_ = address_of(kind, lane, index);
    picked_among_ = marks_of(kind, lane).size();
    refresh();
}

void ClipMarks::pickNothing() {
    picked_.reset();
    refresh();
}

void ClipMarks::pickNext(int step) {
    std::vector<std::tuple<int, int, int>> marks;
    std::ptrdiff_t place = step > 0 ? -1 : 0;
    for (int kind = Stance; clip() != nullptr && kind < Segment; ++kind) {
        for (int lane = 0; lane < (kind == Stance ? lanes_.size() : 1); ++lane) {
            const std::ptrdiff_t count = std::ssize(marks_of(kind, lane));
            for (int index = 0; index < count; ++index) {
                place = picked_ == address_of(kind, lane, index) ? std::ssize(marks) : place;
                marks.emplace_back(kind, lane, index);
            }
        }
    }
    if (!marks.empty()) {
        const auto [kind, lane, index] = marks[(place + step + std::ssize(marks)) % std::ssize(marks)];
        pick(kind, lane, index);
    }
}

void ClipMarks::add(int kind, int lane, qreal time, qreal value) {
    const KindTraits& traits = kTraits.at(kind);
    const Take take = take_of(project(), *clip());
    const MarkAddress address = address_of(kind, lane, 0);
    const auto time_s = static_cast<float>(time);
    const Mark mark{{time_s, time_s + traits.first_length_s},
                    traits.first_name,
                    std::clamp(static_cast<float>(value), 0.0F, kFastestKeyMetresASecond)};
    int index = 0;
    correct(tr("Add %1").arg(tr(traits.noun)), [&](ClipCorrections& edited) {
        index = add_mark(edited, take, address.kind, address.leg, mark);
    });
    pick(kind, lane, index);
    if (!mark.name.empty()) {
        Q_EMIT nameWanted();
    }
}

void ClipMarks::edit_picked(const QString& label, const QString& gesture,
                            const std::function<void(ClipCorrections&, const Take&, MarkAddress)>& change) {
    if (!picked_) {
        return;
    }
    const MarkAddress address = *picked_;
    const Take take = take_of(project(), *clip());
    correct(
        label.arg(tr(kTraits.at(picked_kind()).noun)),
        [&](ClipCorrections& edited) { change(edited, take, address); }, gesture);
}

void ClipMarks::remove() {
    edit_picked(tr("Delete %1"), {}, remove_mark);
    pickNothing();
}

void ClipMarks::rename(const QString& name) {
    const std::string wanted = name.trimmed().toStdString();
    edit_picked(tr("Rename %1"), {}, [&](ClipCorrections& edited, const Take&, MarkAddress address) {
        if (!wanted.empty() && address.kind == MarkKind::tag) {
            edited.tags[address.index].name = wanted;
        } else if (!wanted.empty() && address.kind == MarkKind::event) {
            edited.events[address.index].name = wanted;
        }
    });
}

void ClipMarks::move(int part, qreal time) {
    edit_picked(tr("Move %1"), "mark", [&](ClipCorrections& edited, const Take& take, MarkAddress address) {
        move_mark(edited, take, address, static_cast<Grip>(part), static_cast<float>(time));
    });
}

void ClipMarks::setValue(qreal value) {
    edit_picked(tr("Move %1"), "mark", [&](ClipCorrections& edited, const Take&, MarkAddress address) {
        if (address.kind == MarkKind::speed_key) {
            edited.speed_curve[address.index].speed_m_s =
                std::clamp(static_cast<float>(value), 0.0F, kFastestKeyMetresASecond);
        }
    });
}

}  // namespace throng
