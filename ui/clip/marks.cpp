#include "ui/clip/marks.h"

namespace throng {
namespace {

Contacts contacts_of(const ClipCorrections& corrections, const Take& take) {
    Contacts contacts = corrections.contacts.value_or(take.measures.contacts);
    contacts.resize(take.rig.legs.size());
    return contacts;
}

/// Writes back a list that `list_marks` gave.
void store_marks(ClipCorrections& corrections, const Take& take, MarkKind kind, int leg,
                 const std::vector<Mark>& marks) {
    const auto convert = [&](auto& list, auto make) {
        list.clear();
        std::transform(marks.begin(), marks.end(), std::back_inserter(list), make);
    };
    const auto time_of = [](const Mark& mark) { return mark.time; };
    const Interval whole{0, take.clip.duration_s()};
    switch (kind) {
        case MarkKind::stance:
            convert(corrections.contacts.emplace(contacts_of(corrections, take))[leg], time_of);
            break;
        case MarkKind::trim:
            corrections.trim = marks.empty() || marks[0].time == take.measures.usable
                                   ? std::nullopt
                                   : std::optional(marks[0].time);
            break;
        case MarkKind::tag:
            convert(corrections.tags, [&](const Mark& mark) {
                return TagRange{mark.name, mark.time == whole ? std::nullopt : std::optional(mark.time)};
            });
            break;
        case MarkKind::exclusion:
            convert(corrections.exclusions, time_of);
            break;
        case MarkKind::event:
            convert(corrections.events, [](const Mark& mark) { return Event{mark.name, mark.time.start_s}; });
            break;
        case MarkKind::speed_key:
            convert(corrections.speed_curve, [](const Mark& mark) {
                return SpeedKey{mark.time.start_s, mark.value};
            });
            break;
    }
}

bool keeps_order(MarkKind kind) {
    return kind == MarkKind::stance || kind == MarkKind::speed_key;
}

/// The time that a mark may take up, between the marks at `before` and `after` where it must keep order.
Interval room_between(const std::vector<Mark>& marks, int before, int after, MarkKind kind,
                      const Clip& clip) {
    Interval room{0, clip.duration_s()};
    if (keeps_order(kind) && before >= 0) {
        room.start_s = marks[before].time.end_s + 1 / clip.fps;
    }
    if (keeps_order(kind) && after < std::ssize(marks)) {
        room.end_s = marks[after].time.start_s - 1 / clip.fps;
    }
    return room;
}

/// `fallback` where the bounds leave no room.
float bounded(float value, float low, float high, float fallback) {
    return low <= high ? std::clamp(value, low, high) : fallback;
}

}  // namespace

float nearest_frame(float time_s, const Clip& clip) {
    return std::clamp(std::round(time_s * clip.fps) / clip.fps, 0.0F, clip.duration_s());
}

std::vector<Mark> list_marks(const ClipCorrections& corrections, const Take& take, MarkKind kind, int leg) {
    std::vector<Mark> marks;
    const auto convert = [&](const auto& list, auto make) {
        std::transform(list.begin(), list.end(), std::back_inserter(marks), make);
    };
    const auto span = [](Interval time) { return Mark{time}; };
    switch (kind) {
        case MarkKind::stance:
            if (leg < std::ssize(take.rig.legs)) {
                convert(contacts_of(corrections, take)[leg], span);
            }
            break;
        case MarkKind::trim:
            marks.push_back({corrections.trim.value_or(take.measures.usable)});
            break;
        case MarkKind::tag:
            convert(corrections.tags, [&](const TagRange& tag) {
                return Mark{tag.time.value_or(Interval{0, take.clip.duration_s()}), tag.name};
            });
            break;
        case MarkKind::exclusion:
            convert(corrections.exclusions, span);
            break;
        case MarkKind::event:
            convert(corrections.events, [](const Event& event) {
                return Mark{{event.time_s, event.time_s}, event.name};
            });
            break;
        case MarkKind::speed_key:
            convert(corrections.speed_curve, [](SpeedKey key) {
                return Mark{{key.time_s, key.time_s}, {}, key.speed_m_s};
            });
            break;
    }
    return marks;
}

void move_mark(ClipCorrections& corrections, const Take& take, MarkAddress address, Grip grip, float time_s) {
    std::vector<Mark> marks = list_marks(corrections, take, address.kind, address.leg);
    const Interval room = room_between(marks, address.index - 1, address.index + 1, address.kind, take.clip);
    const float shortest = address.kind == MarkKind::trim ? kShortestClipSeconds : 1 / take.clip.fps;
    const float wanted = nearest_frame(time_s, take.clip);
    Interval& time = marks.at(address.index).time;
    const Interval before = time;
    if (grip == Grip::start) {
        time.start_s = bounded(wanted, room.start_s, time.end_s - shortest, time.start_s);
    } else if (grip == Grip::end) {
        time.end_s = bounded(wanted, time.start_s + shortest, room.end_s, time.end_s);
    } else {
        time.start_s = bounded(wanted, room.start_s, room.end_s - before.duration_s(), time.start_s);
        time.end_s = std::min(time.start_s + before.duration_s(), take.clip.duration_s());
    }
    if (time != before) {
        store_marks(corrections, take, address.kind, address.leg, marks);
    }
}

int add_mark(ClipCorrections& corrections, const Take& take, MarkKind kind, int leg, const Mark& mark) {
    std::vector<Mark> marks = list_marks(corrections, take, kind, leg);
    const float length_s = std::min(mark.time.duration_s(), take.clip.duration_s());
    const float time_s = nearest_frame(mark.time.start_s, take.clip);
    const auto place =
        !keeps_order(kind) ? marks.end() : std::find_if(marks.begin(), marks.end(), [&](const Mark& other) {
            return other.time.end_s >= time_s;
        });
    const int index = static_cast<int>(place - marks.begin());
    const Interval room = room_between(marks, index - 1, index, kind, take.clip);
    const bool no_room = mark.time.duration_s() > 0 ? room.duration_s() <= 0 : room.duration_s() < 0;
    if ((place != marks.end() && place->time.contains(time_s)) || no_room) {
        return std::min(index, static_cast<int>(marks.size()) - 1);
    }
    const float start_s = std::max(room.start_s, std::min(time_s, room.end_s - length_s));
    marks.insert(place, {{start_s, std::min(start_s + length_s, room.end_s)}, mark.name, mark.value});
    store_marks(corrections, take, kind, leg, marks);
    return index;
}

void remove_mark(ClipCorrections& corrections, const Take& take, MarkAddress address) {
    std::vector<Mark> marks = list_marks(corrections, take, address.kind, address.leg);
    marks.erase(marks.begin() + address.index);
    store_marks(corrections, take, address.kind, address.leg, marks);
}

}  // namespace throng
